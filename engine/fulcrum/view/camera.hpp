#pragma once

#include <fulcrum/view/pixels.hpp>

#include <glm/mat4x4.hpp>

#include <optional>

namespace fulcrum {

using glm::mat4;

enum class Projection { orthographic, perspective };

/// Looks along its pose's -z, with +y up the picture.
struct Camera {
    Pose pose;
    Projection projection = Projection::perspective;
    float field_of_view = radians(55);  ///< From the bottom of the picture to the top, in perspective.
    float height = 12;                  ///< Metres from the bottom to the top, if orthographic.
    float near_plane = 0.05F;
    float far_plane = 1000;

    /// Orthographic, facing the plane z = 0.
    static Camera side_on(vec2 centre, float height);

    /// In perspective, `distance` back from `target`. Yaw turns left from -z, and pitch looks up; in radians.
    static Camera orbiting(vec3 target, float yaw, float pitch, float distance);

    vec3 forward() const { return pose.rotation * -z_axis; }
    vec3 right() const { return pose.rotation * x_axis; }
    vec3 up() const { return pose.rotation * y_axis; }

    mat4 view_matrix() const;
    mat4 projection_matrix(float aspect) const;

    /// What a pixel sees, when the picture fills `rect`.
    Ray ray_through(vec2 pixel, const PixelRect& rect) const;

    /// Where a point appears, which may be outside `rect`. Nothing if it is behind the camera.
    std::optional<vec2> pixel_of(vec3 point, const PixelRect& rect) const;

    /// The size of a pixel at the depth of a point.
    float metres_per_pixel(vec3 point, const PixelRect& rect) const;
};

}  // namespace fulcrum

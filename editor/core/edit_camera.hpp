#pragma once

#include <fulcrum/view/camera.hpp>

namespace fulcrum::editor {

/// The designer's view: side on in 2D, and round a focus in 3D. Pixels are the window's.
class EditCamera {
public:
    explicit EditCamera(Space space = Space::two_d);

    /// Where the picture appears.
    void set_area(const PixelRect& area) { area_ = area; }
    const PixelRect& area() const { return area_; }

    Camera camera() const;
    vec3 focus() const { return focus_; }

    Ray ray_through(vec2 pixel) const { return camera().ray_through(pixel, area_); }
    std::optional<vec2> pixel_of(vec3 point) const { return camera().pixel_of(point, area_); }
    float metres_per_pixel(vec3 point) const { return camera().metres_per_pixel(point, area_); }

    /// What is at the depth of the focus follows the pointer.
    void pan(vec2 motion);
    /// Does nothing in 2D.
    void orbit(vec2 motion);
    /// Positive notches go closer. What is under `pixel` stays there.
    void zoom(float notches, vec2 pixel);
    /// Fits the box into the picture, from the same direction.
    void frame(const Aabb& box);

private:
    Space space_;
    PixelRect area_{.size = {800, 600}};
    vec3 focus_;
    float span_ = 16;  ///< Metres from the bottom of the picture to the top, at the focus.
    float yaw_ = radians(-20);
    float pitch_ = radians(-30);
};

}  // namespace fulcrum::editor

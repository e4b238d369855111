#include <fulcrum/view/camera.hpp>

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

namespace {

/// How far in front of the plane z = 0 a side camera stands, and how far behind it that camera sees.
constexpr float side_distance = 100;

/// Half the picture's height in metres, at a depth.
float half_height(const Camera& camera, float depth) {
    if (camera.projection == Projection::orthographic) {
        return camera.height / 2;
    }
    return depth * std::tan(camera.field_of_view / 2);
}

float half_height_in_pixels(const PixelRect& rect) {
    return static_cast<float>(std::max(rect.size.y, 1)) / 2;
}

}  // namespace

Camera Camera::side_on(vec2 centre, float height) {
    return {.pose = {vec3{centre, side_distance}},
            .projection = Projection::orthographic,
            .height = height,
            .far_plane = 2 * side_distance};
}

Camera Camera::orbiting(vec3 target, float yaw, float pitch, float distance) {
    const quat rotation = glm::angleAxis(yaw, y_axis) * glm::angleAxis(pitch, x_axis);
    return {.pose = {target + rotation * z_axis * distance, rotation}};
}

mat4 Camera::view_matrix() const {
    return glm::translate(glm::mat4_cast(glm::conjugate(pose.rotation)), -pose.position);
}

mat4 Camera::projection_matrix(float aspect) const {
    if (projection == Projection::perspective) {
        return glm::perspective(field_of_view, aspect, near_plane, far_plane);
    }
    const vec2 half = vec2{aspect, 1} * (height / 2);
    return glm::ortho(-half.x, half.x, -half.y, half.y, near_plane, far_plane);
}

Ray Camera::ray_through(vec2 pixel, const PixelRect& rect) const {
    const vec2 offset = (pixel - rect.centre()) * (half_height(*this, 1) / half_height_in_pixels(rect));
    const vec3 across = right() * offset.x - up() * offset.y;
    if (projection == Projection::orthographic) {
        return {pose.position + across, forward(), far_plane};
    }
    return {pose.position, glm::normalize(forward() + across), far_plane};
}

std::optional<vec2> Camera::pixel_of(vec3 point, const PixelRect& rect) const {
    const vec3 local = pose.to_local(point);
    if (-local.z < near_plane) {
        return std::nullopt;
    }
    return rect.centre() + vec2{local.x, -local.y} / metres_per_pixel(point, rect);
}

float Camera::metres_per_pixel(vec3 point, const PixelRect& rect) const {
    const float depth = std::max(-pose.to_local(point).z, near_plane);
    return half_height(*this, depth) / half_height_in_pixels(rect);
}

}  // namespace fulcrum

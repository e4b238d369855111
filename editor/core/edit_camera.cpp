#include <editor/core/boxes.hpp>
#include <editor/core/edit_camera.hpp>
#include <fulcrum/level/validate.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr float field_of_view = radians(45);
constexpr float least_span = 0.5F;
constexpr float greatest_span = 4000;
constexpr float least_framed_span = 5;
constexpr float framing_margin = 1.1F;
constexpr float zoom_per_notch = 1.15F;
constexpr float turn_per_pixel = radians(0.3F);
constexpr float steepest_pitch = radians(89);
constexpr float focus_height_2d = 4;  ///< Puts a new level's ground low in the picture.

float span_per_distance() {
    return 2 * std::tan(field_of_view / 2);
}

vec3 within_world(vec3 point) {
    const auto limit = static_cast<float>(max_coordinate);
    return glm::clamp(point, -limit, limit);
}

}  // namespace

EditCamera::EditCamera(Space space)
    : space_(space), focus_(space == Space::two_d ? y_axis * focus_height_2d : vec3{0}) {}

Camera EditCamera::camera() const {
    if (space_ == Space::two_d) {
        return Camera::side_on(vec2{focus_}, span_);
    }
    const float distance = span_ / span_per_distance();
    Camera camera = Camera::orbiting(focus_, yaw_, pitch_, distance);
    camera.field_of_view = field_of_view;
    // Both planes draw back with the camera, so that depth is as fine from afar.
    camera.near_plane = std::max(camera.near_plane, distance / 200);
    camera.far_plane = std::max(camera.far_plane, distance * 4);
    return camera;
}

void EditCamera::pan(vec2 motion) {
    const Camera view = camera();
    focus_ =
        within_world(focus_ + (view.up() * motion.y - view.right() * motion.x) * metres_per_pixel(focus_));
}

void EditCamera::orbit(vec2 motion) {
    yaw_ = wrap_angle(yaw_ - motion.x * turn_per_pixel);
    pitch_ = std::clamp(pitch_ - motion.y * turn_per_pixel, -steepest_pitch, steepest_pitch);
}

void EditCamera::zoom(float notches, vec2 pixel) {
    // Bring the point to the centre, scale, and take it back to its pixel.
    const vec2 off_centre = pixel - area_.centre();
    pan(-off_centre);
    span_ = std::clamp(span_ * std::pow(zoom_per_notch, -notches), least_span, greatest_span);
    pan(off_centre);
}

void EditCamera::frame(const Aabb& box) {
    focus_ = within_world(box.centre());
    if (space_ == Space::two_d) {
        focus_.z = 0;
    }
    const quat to_view = glm::conjugate(camera().pose.rotation);
    const float perspective = space_ == Space::three_d ? span_per_distance() : 0;
    float span = least_framed_span;
    for (const vec3 corner : corners_of(box)) {
        const vec3 seen = to_view * (corner - box.centre());
        const float half = std::max(std::abs(seen.y), std::abs(seen.x) / area_.aspect());
        span = std::max(span, 2 * half * framing_margin + seen.z * perspective);
    }
    span_ = std::min(span, greatest_span);
}

}  // namespace fulcrum::editor

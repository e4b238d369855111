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

/// The yaw and the pitch that look along a unit vector. Straight up or down, x is to the right.
vec2 heading_of(vec3 forward) {
    const float yaw = horizontal(forward) == vec3{0} ? 0 : std::atan2(-forward.x, -forward.z);
    return {yaw, std::asin(std::clamp(forward.y, -1.0F, 1.0F))};
}

}  // namespace

EditCamera::EditCamera(Space space)
    : space_(space), focus_(space == Space::two_d ? y_axis * focus_height_2d : vec3{0}) {}

Camera EditCamera::camera() const {
    if (space_ == Space::two_d) {
        return Camera::side_on(vec2{focus_}, span_);
    }
    const float distance = span_ / span_per_distance();
    if (side_) {
        // From well back, so that zooming in cuts nothing off.
        constexpr float least_distance = 200;
        const vec2 heading = heading_of(-*side_);
        Camera flat = Camera::orbiting(focus_, heading.x, heading.y, std::max(distance, least_distance));
        flat.projection = Projection::orthographic;
        flat.field_of_view = field_of_view;
        flat.height = span_;
        flat.far_plane = std::max(flat.far_plane, distance * 4);
        return flat;
    }
    Camera camera = Camera::orbiting(focus_, yaw_, pitch_, distance);
    camera.field_of_view = field_of_view;
    // Both planes draw back with the camera, so that depth is as fine from afar.
    camera.near_plane = std::max(camera.near_plane, distance / 200);
    camera.far_plane = std::max(camera.far_plane, distance * 4);
    return camera;
}

vec3 EditCamera::sight_of(vec3 point) const {
    const Camera view = camera();
    return view.projection == Projection::orthographic
               ? view.forward()
               : direction_or(point - view.pose.position, view.forward());
}

int EditCamera::grid_axis() const {
    if (space_ == Space::two_d || (side_ && side_->z != 0)) {
        return 2;
    }
    return side_ && side_->x != 0 ? 0 : 1;
}

void EditCamera::pan(vec2 motion) {
    const Camera view = camera();
    focus_ =
        within_world(focus_ + (view.up() * motion.y - view.right() * motion.x) * metres_per_pixel(focus_));
}

void EditCamera::leave_axis_view() {
    if (side_) {
        const vec2 heading = heading_of(-*side_);
        yaw_ = heading.x;
        pitch_ = std::clamp(heading.y, -steepest_pitch, steepest_pitch);
        side_.reset();
    }
}

void EditCamera::orbit(vec2 motion) {
    if (motion == vec2{0}) {
        return;
    }
    leave_axis_view();
    yaw_ = wrap_angle(yaw_ - motion.x * turn_per_pixel);
    pitch_ = std::clamp(pitch_ - motion.y * turn_per_pixel, -steepest_pitch, steepest_pitch);
}

void EditCamera::look(vec2 motion) {
    leave_axis_view();
    const vec3 eye = camera().pose.position;
    orbit(motion);
    focus_ = within_world(focus_ + eye - camera().pose.position);
}

void EditCamera::fly(vec3 way, float seconds) {
    constexpr float least_speed = 4;
    constexpr float spans_per_second = 0.7F;
    if (space_ == Space::two_d) {
        return;
    }
    leave_axis_view();
    const Camera view = camera();
    const vec3 heading = view.right() * way.x + y_axis * way.y + view.forward() * way.z;
    focus_ = within_world(focus_ + heading * (std::max(span_ * spans_per_second, least_speed) * seconds));
}

void EditCamera::look_from(std::optional<vec3> side) {
    if (space_ == Space::three_d) {
        side_ = side;
    }
}

void EditCamera::focus_at_depth_of(vec3 point) {
    const Camera view = camera();
    if (view.projection == Projection::perspective) {
        const float depth = glm::dot(point - view.pose.position, view.forward());
        span_ = std::clamp(depth * span_per_distance(), least_span, greatest_span);
        focus_ = within_world(view.pose.position + view.forward() * (span_ / span_per_distance()));
    }
}

void EditCamera::look_as(const Camera& other, vec3 subject) {
    constexpr float least_depth = 3;  // In first person the subject is at the eye.
    if (space_ == Space::two_d) {
        focus_ = within_world({other.pose.position.x, other.pose.position.y, 0});
        span_ = std::clamp(other.height, least_span, greatest_span);
        return;
    }
    const vec2 heading = heading_of(other.forward());
    const float depth = std::max(glm::dot(subject - other.pose.position, other.forward()), least_depth);
    side_.reset();
    yaw_ = heading.x;
    pitch_ = std::clamp(heading.y, -steepest_pitch, steepest_pitch);
    span_ = std::min(depth * span_per_distance(), greatest_span);
    focus_ = within_world(other.pose.position + other.forward() * depth);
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
    const float perspective = space_ == Space::three_d && !side_ ? span_per_distance() : 0;
    float span = least_framed_span;
    for (const vec3 corner : corners_of(box)) {
        const vec3 seen = to_view * (corner - box.centre());
        const float half = std::max(std::abs(seen.y), std::abs(seen.x) / area_.aspect());
        span = std::max(span, 2 * half * framing_margin + seen.z * perspective);
    }
    span_ = std::min(span, greatest_span);
}

}  // namespace fulcrum::editor

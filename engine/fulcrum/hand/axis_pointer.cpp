#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/hand/axis_pointer.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// The sine of the angle to the track below which a line of sight says little about where it meets it.
constexpr float grazing = 0.2F;

/// The hub is where the pointer's bearing from the axis stops counting.
constexpr float hub_share_of_arm = 1.0F / 3;
constexpr float least_hub_radius = 0.02F;

/// How much faster or slower than the pointer the joint turns while it makes up what was missed.
constexpr float catch_up = 0.5F;

float angle_about(vec3 axis, vec3 from, vec3 to) {
    return std::atan2(glm::dot(glm::cross(from, to), axis), glm::dot(from, to));
}

float distance_to_origin(vec3 from, vec3 to) {
    const vec3 direction = direction_or(to - from, x_axis);
    const float along = std::clamp(-glm::dot(from, direction), 0.0F, glm::distance(from, to));
    return glm::length(from + direction * along);
}

}  // namespace

AxisPointer::AxisPointer(const AxisGrip& grip, Space space, vec3 held_point, vec3 eye, vec3 aim)
    : type_(grip.type), space_(space), axis_(direction_or(grip.axis, z_axis)),
      origin_(grip.anchor + off_track(held_point - grip.anchor)),
      arm_(glm::length(glm::cross(held_point - grip.anchor, axis_))), pointer_(locate(eye, aim)),
      handle_(held_point - origin_) {}

float AxisPointer::advance(vec3 eye, vec3 aim) {
    const vec3 from = pointer_;
    pointer_ = locate(eye, aim);
    return type_ == JointType::hinge ? turn(from, pointer_) : glm::dot(pointer_ - from, axis_);
}

void AxisPointer::hash(Hasher& hasher) const {
    fulcrum::hash(hasher, pointer_);
    hasher.add(turned_);
}

vec3 AxisPointer::off_track(vec3 offset) const {
    const vec3 along_axis = axis_ * glm::dot(offset, axis_);
    return type_ == JointType::hinge ? along_axis : offset - along_axis;
}

// In 3D the pointer is where the line of sight comes nearest to the track. That runs off to infinity as the
// two become parallel, so there the aim's own depth smoothly takes over.
vec3 AxisPointer::locate(vec3 eye, vec3 aim) const {
    vec3 pointer = aim - origin_;
    if (space_ == Space::three_d) {
        const vec3 sight = direction_or(aim - eye, vec3{0});
        const vec3 crossing = off_track(sight);
        const float steepness = length_squared(crossing);
        const float softened_inverse = steepness / (steepness * steepness + std::pow(grazing, 4.0F));
        const float further = -glm::dot(off_track(pointer), crossing) * softened_inverse;
        pointer += sight * std::max(further, -glm::distance(eye, aim));
    }
    return pointer - off_track(pointer);
}

// The bearing flips as the pointer crosses the axis, so in the hub it is ignored. What was missed is made up
// only while the pointer goes round, so the joint never moves of its own accord.
float AxisPointer::turn(vec3 from, vec3 to) {
    const float hub_radius = std::max(arm_ * hub_share_of_arm, least_hub_radius);
    const float weight = glm::smoothstep(hub_radius / 2, hub_radius, distance_to_origin(from, to));
    const float counted = angle_about(axis_, from, to) * weight;
    const float missed = wrap_angle(angle_about(axis_, handle_, to) - turned_ - counted);
    // A handle that is itself in the hub has no bearing to restore.
    const float allowance = arm_ > hub_radius ? std::abs(counted) * catch_up : 0;
    const float change = counted + std::clamp(missed, -allowance, allowance);
    turned_ = wrap_angle(turned_ + change);
    return change;
}

}  // namespace fulcrum

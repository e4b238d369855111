#include <editor/core/picking.hpp>
#include <editor/core/pulls.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {

LinePull::LinePull(const Pointer& press, vec3 origin, vec3 direction)
    : origin_(origin), direction_(direction), start_(place_of(press.ray).value_or(0)) {}

std::optional<float> LinePull::place_of(const Ray& ray) const {
    const auto place = along_line(ray, origin_, direction_);
    const bool in_sight = place && std::abs(*place) < ray.length &&
                          glm::dot(origin_ + direction_ * *place - ray.origin, ray.direction) > 0;
    return in_sight ? place : std::nullopt;
}

std::optional<float> LinePull::distance(const Pointer& pointer) const {
    const auto place = place_of(pointer.ray);
    return place ? std::optional(*place - start_) : std::nullopt;
}

PlanePull::PlanePull(const Pointer& press, vec3 origin, vec3 normal)
    : normal_(normal), start_(meet_plane(press.ray, origin, normal).value_or(origin)) {}

std::optional<vec3> PlanePull::offset(const Pointer& pointer) const {
    const auto point = meet_plane(pointer.ray, start_, normal_);
    return point ? std::optional(across_axis(*point - start_, normal_)) : std::nullopt;
}

TurnPull::TurnPull(const Pointer& press, vec3 centre, vec3 axis, vec3 held)
    : centre_(centre), axis_(axis), spoke_(held - centre) {
    constexpr float least_facing = 0.2F;
    const auto point = meet_plane(press.ray, centre, axis);
    if (point && std::abs(glm::dot(press.ray.direction, axis)) > least_facing) {
        spoke_ = *point - centre;
    } else {
        tangent_.emplace(press, held, direction_or(glm::cross(press.ray.direction, axis), x_axis));
    }
}

float TurnPull::turn(const Pointer& pointer) {
    if (tangent_) {
        if (const auto distance = tangent_->distance(pointer)) {
            turned_ = *distance / glm::length(spoke_);
        }
    } else if (const auto point = meet_plane(pointer.ray, centre_, axis_); point && *point != centre_) {
        const vec3 spoke = *point - centre_;
        turned_ += std::atan2(glm::dot(glm::cross(spoke_, spoke), axis_), glm::dot(spoke_, spoke));
        spoke_ = spoke;
    }
    return degrees(turned_);
}

std::vector<vec3> arc_points(vec3 centre, vec3 axis, vec3 arm, float from, float to) {
    constexpr float degrees_per_segment = 5;
    const float sweep = std::clamp(to - from, -360.0F, 360.0F);
    const int segments = std::max(static_cast<int>(std::abs(sweep) / degrees_per_segment), 1);
    std::vector<vec3> points;
    for (int index = 0; index <= segments; ++index) {
        const float angle = from + sweep * static_cast<float>(index) / static_cast<float>(segments);
        points.push_back(centre + glm::angleAxis(radians(angle), axis) * arm);
    }
    return points;
}

int main_axis(vec3 vector) {
    const vec3 share = glm::abs(vector);
    const int level = share.x > share.z ? 0 : 2;
    return share.y >= share[level] * 0.99F ? 1 : level;  // A slope of 45 degrees is still a floor.
}

}  // namespace fulcrum::editor

#include "reference.hpp"

#include <algorithm>
#include <limits>
#include <numbers>

namespace fulcrum::test {
namespace {

constexpr double infinity = std::numeric_limits<double>::infinity();

dvec3 nearest_on_segment(dvec3 point, dvec3 from, dvec3 to) {
    if (from == to) {
        return from;
    }
    const double fraction = glm::dot(point - from, to - from) / glm::dot(to - from, to - from);
    return from + (to - from) * std::clamp(fraction, 0.0, 1.0);
}

}  // namespace

Reference Reference::around(std::span<const vec3> points, double radius, const Pose& pose) {
    Reference solid;
    solid.radius_ = radius;
    const glm::dquat rotation = glm::normalize(glm::dquat{pose.rotation});
    for (const vec3 point : points) {
        solid.points_.push_back(dvec3{pose.position} + rotation * dvec3{point});
    }
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            for (std::size_t k = 0; k < j; ++k) {
                solid.add_if_outermost(solid.points_[i], solid.points_[j], solid.points_[k]);
                solid.add_if_outermost(solid.points_[i], solid.points_[k], solid.points_[j]);
            }
        }
    }
    return solid;
}

Reference Reference::cylinder(const Cylinder& cylinder, const Pose& pose) {
    const vec3 cap = y_axis * (cylinder.height / 2);
    Reference solid = around(std::array{-cap, cap}, 0, pose);
    solid.cylinder_radius_ = cylinder.radius;
    return solid;
}

void Reference::add_if_outermost(dvec3 a, dvec3 b, dvec3 c) {
    const dvec3 normal = glm::normalize(glm::cross(b - a, c - a));
    if (std::ranges::all_of(points_, [&](dvec3 point) { return glm::dot(normal, point - a) < 1e-8; })) {
        faces_.push_back({{a, b, c}, normal});
    }
}

dvec3 Reference::nearest_on_core(dvec3 point) const {
    if (faces_.empty()) {
        const dvec3 on_axis = nearest_on_segment(point, points_.front(), points_.back());
        if (cylinder_radius_ == 0) {
            return on_axis;
        }
        const dvec3 axis = glm::normalize(points_.back() - points_.front());
        const dvec3 outward = point - on_axis - axis * glm::dot(point - on_axis, axis);
        return on_axis + outward * (cylinder_radius_ / std::max(glm::length(outward), cylinder_radius_));
    }

    constexpr double rounding = 1e-9;
    const auto behind = [&](const Face& face) {
        return glm::dot(face.normal, point - face.corners[0]) < rounding;
    };
    if (points_.size() > 3 && std::ranges::all_of(faces_, behind)) {
        return point;
    }

    dvec3 nearest = point;
    double least = infinity;
    const auto offer = [&](dvec3 candidate) {
        if (const double squared = glm::dot(point - candidate, point - candidate); squared < least) {
            least = squared;
            nearest = candidate;
        }
    };
    for (const auto& [corners, normal] : faces_) {
        const double height = glm::dot(normal, point - corners[0]);
        if (height < -rounding) {
            continue;
        }
        bool over_face = true;
        dvec3 from = corners.back();
        for (const dvec3 to : corners) {
            if (glm::dot(glm::cross(to - from, point - from), normal) < 0) {
                over_face = false;
                offer(nearest_on_segment(point, from, to));
            }
            from = to;
        }
        if (over_face) {
            offer(point - normal * height);
        }
    }
    return nearest;
}

double Reference::distance(dvec3 point) const {
    return std::max(glm::distance(point, nearest_on_core(point)) - radius_, 0.0);
}

double Reference::reach(dvec3 direction) const {
    double furthest = -infinity;
    for (const dvec3 point : points_) {
        furthest = std::max(furthest, glm::dot(direction, point));
    }
    if (cylinder_radius_ > 0) {
        const dvec3 axis = glm::normalize(points_.back() - points_.front());
        furthest += cylinder_radius_ * glm::length(glm::cross(axis, direction));
    }
    return furthest + radius_;
}

Reference::Gap Reference::gap(const UprightCapsule& capsule, dvec3 moved) const {
    const double radius = capsule.radius;
    const auto offset_at = [&](double fraction) {
        const double height = radius + (capsule.height - 2 * radius) * fraction;
        const dvec3 point = dvec3{capsule.feet} + moved + dvec3{0, height, 0};
        return point - nearest_on_core(point);
    };
    const dvec3 offset =
        offset_at(least_at([&](double fraction) { return glm::length(offset_at(fraction)); }));
    const double length = glm::length(offset);
    return {length - radius - radius_, length, length > 0 ? offset / length : offset};
}

double Reference::depth_along(const UprightCapsule& capsule, dvec3 direction) const {
    const double radius = capsule.radius;
    const double trailing_centre = direction.y > 0 ? radius : capsule.height - radius;
    return reach(direction) - glm::dot(direction, dvec3{capsule.feet} + dvec3{0, trailing_centre, 0}) +
           radius;
}

double Reference::depth(const UprightCapsule& capsule, Space space) const {
    constexpr int rounds = 16;
    constexpr int steps = 6;
    double least = infinity;
    glm::dvec2 best{0};
    double spacing = std::numbers::pi / steps;
    const int yaw_steps = space == Space::two_d ? 0 : steps;
    for (int round = 0; round < rounds; ++round) {
        const glm::dvec2 centre = best;
        for (int i = -steps; i <= steps; ++i) {
            for (int j = -yaw_steps; j <= yaw_steps; ++j) {
                const glm::dvec2 angles = centre + glm::dvec2{i, j} * spacing;
                const double level = std::cos(angles.x);
                const dvec3 direction{level * std::cos(angles.y), std::sin(angles.x),
                                      level * std::sin(angles.y)};
                if (const double found = depth_along(capsule, direction); found < least) {
                    least = found;
                    best = angles;
                }
            }
        }
        spacing /= 2;
    }
    return least;
}

}  // namespace fulcrum::test

#include <fulcrum/base/fixed_vector.hpp>
#include <fulcrum/character/cling_search.hpp>
#include <fulcrum/geometry/handhold.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::detail {
namespace {

/// How far past its own side a character reaches.
constexpr float arm_reach = 0.15F;

/// The least cosine between the stick and the way to a hold.
constexpr float least_intent = 0.4F;

/// A ledge is within 30° of level, and a pole of upright.
constexpr float cos_of_most_tilt = 0.866F;

constexpr float thickest_pole = 0.25F;
constexpr float shortest_pole = 0.8F;

bool is_holdable(const Obstacle& obstacle) {
    return obstacle.type != BodyType::character && !obstacle.surface.one_way;
}

/// A hand wraps what is round, but the rim of a drum that is too thick for that is a ledge.
std::optional<Handhold> rim_of(const PlacedCylinder& drum, vec3 outward) {
    if (drum.radius <= thickest_pole) {
        return std::nullopt;
    }
    const vec3 up = drum.axis.y > 0 ? drum.axis : -drum.axis;
    const vec3 out = direction_or(outward - up * glm::dot(outward, up), outward);
    const vec3 point = drum.centre + up * drum.half_height + out * drum.radius;
    return Handhold{point, point + glm::cross(up, out), {point}, {up, out}};
}

}  // namespace

std::optional<Cling> ClingSearch::ledge_of(const Convex& solid, vec3 top, float depth) const {
    const bool flat = nearby_.space() == Space::two_d;
    const Separation apart = separation({top - y_axis * depth, 0, depth}, solid, nearby_.space());
    const vec3 side = direction_or(horizontal(apart.normal), vec3{0});
    const float reach = tuning_.radius + arm_reach;
    if (apart.distance > reach || side == vec3{0} || (flat && std::holds_alternative<Triangle>(solid))) {
        return std::nullopt;
    }
    const auto* drum = std::get_if<PlacedCylinder>(&solid);
    const Pose hand{top, hand_rotation(glm::cross(y_axis, side), y_axis)};
    const std::optional<Handhold> hold =
        drum != nullptr ? rim_of(*drum, side)
                        : find_handhold(solid, hand, {.range = std::hypot(reach, depth)});
    if (!hold || hold->radius > 0 || hold->faces[0].y < std::cos(radians(tuning_.max_slope))) {
        return std::nullopt;
    }

    const vec3 point = hold->hand.position;
    const vec3 along = direction_or(hold->to - hold->from, y_axis);
    const vec3 across = direction_or(glm::cross(along, y_axis), side);
    const vec3 outward = glm::dot(across, side) > 0 ? across : -across;
    const vec3 to_character = horizontal(top - point);
    const bool level = glm::length(horizontal(along)) >= cos_of_most_tilt;
    const bool beside =
        glm::length(to_character) <= reach && glm::dot(to_character, outward) > tuning_.radius / 2;
    if (!level || !beside || point.y > top.y || point.y < top.y - depth) {
        return std::nullopt;
    }
    return Cling{.point = point, .along = along, .outward = outward};
}

std::optional<Cling> ClingSearch::ledge(vec3 top, float depth, vec3 toward) {
    const vec3 origin = nearby_.origin();
    const Aabb region = Aabb{top - origin - y_axis * depth, top - origin}.grown(tuning_.radius + arm_reach);
    FixedVector<Cling, 16> edges;
    for (const Obstacle& obstacle : nearby_.covering(region)) {
        if (!is_holdable(obstacle) || !overlaps(obstacle.bounds, region)) {
            continue;
        }
        std::optional<Cling> edge = ledge_of(obstacle.solid, top - origin, depth);
        if (edge && glm::dot(toward, edge->outward) < -least_intent && can_bear(obstacle, *edge)) {
            edges.try_add(*edge);
        }
    }

    // An edge with no room for fingers over it is only a seam in a wall.
    constexpr float fingers = 0.04F;
    const auto merit = [top](const Cling& edge) {
        return edge.point.y - glm::length(horizontal(edge.point - top));
    };
    std::optional<Cling> best;
    for (const Cling& edge : edges) {
        const vec3 over = edge.point + (y_axis * 1.5F - edge.outward / 2.0F) * fingers;
        if ((!best || merit(edge) > merit(*best)) && is_open({over, fingers, 2 * fingers})) {
            best = edge;
        }
    }
    return best;
}

std::optional<Cling> ClingSearch::pole(vec3 hand, vec3 toward) {
    // A pole that leans meets the feet or the head first, and keeps the hands further off.
    const float reach = tuning_.radius + arm_reach + tuning_.height / 2;
    const vec3 local_hand = hand - nearby_.origin();
    const Aabb region = Aabb{local_hand, local_hand}.grown(reach);
    std::optional<Cling> best;
    float nearest = reach;
    for (const Obstacle& obstacle : nearby_.covering(region)) {
        if (!is_holdable(obstacle) || !overlaps(obstacle.bounds, region)) {
            continue;
        }
        const Pose pose{local_hand, hand_rotation(y_axis, -toward)};
        const std::optional<Handhold> hold = find_handhold(obstacle.solid, pose, {.range = nearest});
        if (!hold || hold->radius == 0 || hold->radius > thickest_pole ||
            glm::distance(hold->from, hold->to) < shortest_pole) {
            continue;
        }
        const vec3 up = glm::normalize(hold->to - hold->from);
        const float share = (local_hand.y - hold->from.y) / (hold->to.y - hold->from.y);
        if (up.y < cos_of_most_tilt || share < 0 || share > 1) {
            continue;
        }
        const vec3 point = glm::mix(hold->from, hold->to, share);
        const vec3 outward = direction_or(horizontal(local_hand - point), -toward);
        const float lean = glm::length(horizontal(up)) / up.y * tuning_.height;
        Cling found{.type = Cling::Type::pole,
                    .point = point,
                    .along = up,
                    .outward = outward,
                    .radius = hold->radius};
        if (hold->distance <= tuning_.radius + arm_reach + lean &&
            glm::dot(toward, outward) < -least_intent && can_bear(obstacle, found)) {
            best = found;
            nearest = hold->distance;
        }
    }
    return best;
}

/// Completes the hold, and puts it in the world. What would give way like a light crate bears nobody.
bool ClingSearch::can_bear(const Obstacle& obstacle, Cling& cling) const {
    constexpr float least_share_of_mass = 0.1F;
    const std::optional<BodyState> body = nearby_.surroundings().find_state(obstacle.body);
    cling.point += nearby_.origin();
    cling.body = obstacle.body;
    cling.body_pose = body ? body->pose : Pose{};
    return body && body->inverse_mass_at(cling.point, y_axis) * tuning_.mass * least_share_of_mass <= 1;
}

bool ClingSearch::has_room(vec3 feet, float height) {
    const float scrape = tuning_.radius / 10;
    const float radius = tuning_.radius - scrape;
    return is_open({feet + y_axis * scrape, radius, std::max(height - 2 * scrape, 2 * radius)});
}

bool ClingSearch::is_open(const UprightCapsule& capsule) {
    bool open = true;
    nearby_.within({capsule.feet - nearby_.origin(), capsule.radius, capsule.height}, 0,
                   [&](const Obstacle& obstacle, const Separation& /*contact*/) {
                       open = open && !is_holdable(obstacle);
                   });
    return open;
}

}  // namespace fulcrum::detail

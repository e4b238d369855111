#include <fulcrum/geometry/handhold.hpp>
#include <fulcrum/geometry/hull.hpp>

#include <algorithm>
#include <cmath>
#include <utility>

namespace fulcrum {
namespace {

constexpr float always_along = 0.866F;    // The cosine of 30°.
constexpr float cosine_rounding = 1e-5F;  // Edges whose cosines differ by less are parallel.

using FacePair = std::array<vec3, 2>;

bool is_within_angle(float cosine, float angle) {
    return cosine >= std::cos(angle) - cosine_rounding;
}

vec3 square_to(vec3 axis, vec3 preferred) {
    const vec3 other = std::abs(axis.y) < always_along ? y_axis : x_axis;
    const vec3 across = across_axis(preferred, axis);
    return glm::normalize(length_squared(across) > 1e-10F ? across : across_axis(other, axis));
}

/// Keeps the nearest of the edges that it is offered.
class EdgeChoice {
public:
    EdgeChoice(const Pose& hand, const HandholdLimits& limits)
        : position_(hand.position), axis_(grip_axis(hand)), back_(hand.rotation * y_axis), limits_(limits) {}

    float alignment(vec3 from, vec3 to) const {
        return std::abs(glm::dot(direction_or(to - from, vec3{0}), axis_));
    }

    /// `faces_of()` is called only for an edge that is near enough.
    template <typename Faces>
    void offer(vec3 from, vec3 to, const Faces& faces_of) {
        const vec3 point = nearest_on_segment(from, to, position_);
        const float distance = glm::distance(point, position_);
        if (distance > limits_.range || (best_ && distance >= best_->distance) ||
            !is_within_angle(alignment(from, to), limits_.max_skew)) {
            return;
        }
        FacePair faces = faces_of();
        if (glm::dot(faces[1], back_) > glm::dot(faces[0], back_)) {
            std::swap(faces[0], faces[1]);
        }
        if (!is_within_angle(glm::dot(faces[0], back_), limits_.max_roll)) {
            return;
        }
        if (glm::dot(to - from, axis_) < 0) {
            std::swap(from, to);
        }
        const quat rotation = hand_rotation(direction_or(to - from, axis_), faces[0]);
        best_ = Handhold{from, to, {point, rotation}, faces, 0, distance};
    }

    const std::optional<Handhold>& best() const { return best_; }

private:
    vec3 position_;
    vec3 axis_;
    vec3 back_;
    HandholdLimits limits_;
    std::optional<Handhold> best_;
};

/// The least alignment of an edge that counts as running along the grip axis.
float least_alignment(float best) {
    return std::min(always_along, best - cosine_rounding);
}

std::optional<Handhold> handhold_on(const PlacedBox& box, const Pose& hand, const HandholdLimits& limits) {
    const vec3 alignments = glm::abs(grip_axis(hand) * box.axes);
    int along = alignments.y > alignments.x ? 1 : 0;
    along = alignments.z > alignments[along] ? 2 : along;
    const int first = (along + 1) % 3;
    const int second = (along + 2) % 3;
    const vec3 half_edge = box.axes[along] * box.half_size[along];

    EdgeChoice choice{hand, limits};
    for (const float first_side : {-1.0F, 1.0F}) {
        for (const float second_side : {-1.0F, 1.0F}) {
            const FacePair faces{box.axes[first] * first_side, box.axes[second] * second_side};
            const vec3 middle =
                box.centre + faces[0] * box.half_size[first] + faces[1] * box.half_size[second];
            choice.offer(middle - half_edge, middle + half_edge, [&] { return faces; });
        }
    }
    return choice.best();
}

FacePair faces_at(const Hull& hull, const Hull::Edge& edge) {
    FacePair faces{y_axis, y_axis};
    for (const Hull::Face& face : hull.faces()) {
        std::uint32_t previous = face.corners.back();
        for (const std::uint32_t corner : face.corners) {
            // The two faces run along their shared edge in opposite ways.
            if (previous == edge.from && corner == edge.to) {
                faces[0] = face.normal;
            } else if (previous == edge.to && corner == edge.from) {
                faces[1] = face.normal;
            }
            previous = corner;
        }
    }
    return faces;
}

std::optional<Handhold> handhold_on(const PlacedHull& solid, const Pose& hand, const HandholdLimits& limits) {
    const Hull& hull = *solid.hull;
    const std::vector<vec3>& corners = hull.vertices();
    EdgeChoice choice{inverse(solid.pose) * hand, limits};
    float best = 0;
    for (const Hull::Edge& edge : hull.edges()) {
        best = std::max(best, choice.alignment(corners[edge.from], corners[edge.to]));
    }
    for (const Hull::Edge& edge : hull.edges()) {
        if (choice.alignment(corners[edge.from], corners[edge.to]) >= least_alignment(best)) {
            choice.offer(corners[edge.from], corners[edge.to], [&] { return faces_at(hull, edge); });
        }
    }
    std::optional<Handhold> found = choice.best();
    if (found) {
        found->from = solid.pose.to_world(found->from);
        found->to = solid.pose.to_world(found->to);
        found->hand = solid.pose * found->hand;
        found->faces = {solid.pose.rotation * found->faces[0], solid.pose.rotation * found->faces[1]};
    }
    return found;
}

std::optional<Handhold> handhold_on(const Triangle& triangle, const Pose& hand,
                                    const HandholdLimits& limits) {
    const auto& [a, b, c] = triangle;
    const vec3 normal = direction_or(triangle.doubled_area(), y_axis);
    EdgeChoice choice{hand, limits};
    const float best = std::max({choice.alignment(a, b), choice.alignment(b, c), choice.alignment(c, a)});
    for (const auto& [from, to] : {std::pair{a, b}, std::pair{b, c}, std::pair{c, a}}) {
        if (choice.alignment(from, to) >= least_alignment(best)) {
            choice.offer(from, to, [&] { return FacePair{normal, -normal}; });
        }
    }
    return choice.best();
}

/// `distance` is the hand's from the solid, whose core is given.
std::optional<Handhold> wrap_round(PlacedCapsule core, float distance, const Pose& hand,
                                   const HandholdLimits& limits) {
    if (glm::dot(core.to - core.from, grip_axis(hand)) < 0) {
        std::swap(core.from, core.to);
    }
    const vec3 back = hand.rotation * y_axis;
    const vec3 centre = nearest_on_segment(core.from, core.to, hand.position);
    const vec3 offset = direction_or(hand.position - centre, back);
    const vec3 axis = direction_or(core.to - core.from, square_to(offset, grip_axis(hand)));
    const vec3 outward = square_to(axis, length_squared(across_axis(offset, axis)) > 1e-8F ? offset : back);
    if (distance > limits.range || !is_within_angle(glm::dot(axis, grip_axis(hand)), limits.max_skew) ||
        !is_within_angle(glm::dot(outward, back), limits.max_roll)) {
        return std::nullopt;
    }
    const Pose snapped{centre + outward * core.radius, hand_rotation(axis, outward)};
    return Handhold{core.from, core.to, snapped, {outward, outward}, core.radius, distance};
}

std::optional<Handhold> handhold_on(const PlacedCapsule& capsule, const Pose& hand,
                                    const HandholdLimits& limits) {
    const vec3 centre = nearest_on_segment(capsule.from, capsule.to, hand.position);
    const float distance = std::max(glm::distance(centre, hand.position) - capsule.radius, 0.0F);
    return wrap_round(capsule, distance, hand, limits);
}

std::optional<Handhold> handhold_on(const PlacedCylinder& cylinder, const Pose& hand,
                                    const HandholdLimits& limits) {
    const vec3 offset = hand.position - cylinder.centre;
    const vec2 outside{glm::length(across_axis(offset, cylinder.axis)) - cylinder.radius,
                       std::abs(glm::dot(offset, cylinder.axis)) - cylinder.half_height};
    const vec3 half_axis = cylinder.axis * cylinder.half_height;
    return wrap_round({cylinder.centre - half_axis, cylinder.centre + half_axis, cylinder.radius},
                      glm::length(glm::max(outside, 0.0F)), hand, limits);
}

/// Keeps the direction of the segment that is nearest to a point.
struct AxisChoice {
    vec3 point{0};
    vec3 axis = z_axis;
    float distance = unlimited;

    void offer(vec3 from, vec3 to) {
        if (const float offered = glm::distance(nearest_on_segment(from, to, point), point);
            offered < distance) {
            axis = direction_or(to - from, axis);
            distance = offered;
        }
    }
};

vec3 edge_axis_of(const PlacedBox& box, vec3 point) {
    const vec3 corner = glm::abs((point - box.centre) * box.axes) - box.half_size;
    AxisChoice choice{corner};
    for (const vec3 axis : {x_axis, y_axis, z_axis}) {
        choice.offer(-2.0F * axis * box.half_size, vec3{0});
    }
    return box.axes * choice.axis;
}

vec3 edge_axis_of(const PlacedHull& solid, vec3 point) {
    AxisChoice choice{solid.pose.to_local(point)};
    for (const Hull::Edge& edge : solid.hull->edges()) {
        choice.offer(solid.hull->vertices()[edge.from], solid.hull->vertices()[edge.to]);
    }
    return solid.pose.rotation * choice.axis;
}

vec3 edge_axis_of(const Triangle& triangle, vec3 point) {
    AxisChoice choice{point};
    choice.offer(triangle.a, triangle.b);
    choice.offer(triangle.b, triangle.c);
    choice.offer(triangle.c, triangle.a);
    return choice.axis;
}

vec3 edge_axis_of(const PlacedCapsule& capsule, vec3 /*point*/) {
    return direction_or(capsule.to - capsule.from, y_axis);
}

vec3 edge_axis_of(const PlacedCylinder& cylinder, vec3 /*point*/) {
    return cylinder.axis;
}

}  // namespace

quat hand_rotation(vec3 axis, vec3 back) {
    const vec3 square = square_to(axis, back);
    return glm::normalize(glm::quat_cast(mat3{glm::cross(square, axis), square, axis}));
}

std::optional<Handhold> find_handhold(const Convex& solid, const Pose& hand, const HandholdLimits& limits) {
    return std::visit([&](const auto& placed) { return handhold_on(placed, hand, limits); }, solid);
}

vec3 nearest_edge_axis(const Convex& solid, vec3 point) {
    return std::visit([&](const auto& placed) { return edge_axis_of(placed, point); }, solid);
}

vec3 nearest_on_segment(vec3 from, vec3 to, vec3 point) {
    const vec3 along = to - from;
    const float span = length_squared(along);
    return span > 0 ? from + along * std::clamp(glm::dot(point - from, along) / span, 0.0F, 1.0F) : from;
}

}  // namespace fulcrum

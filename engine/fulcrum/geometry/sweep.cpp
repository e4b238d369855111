#include <fulcrum/geometry/nearest.hpp>
#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/geometry/way_out.hpp>

#include <algorithm>
#include <array>
#include <type_traits>

namespace fulcrum {
namespace {

using detail::Spine;

/// An impact is found to within this many metres.
constexpr float tolerance = 1e-5F;

/// A spine that is nearer than this to a solid may be inside it, for all that rounding can tell.
constexpr float doubtful_distance = 1e-3F;

/// The sines of angles of approach: below the first it is rounding, and below the second a graze.
constexpr float parallel_sine = 2e-6F;
constexpr float grazing_sine = 0.05F;

/// A graze is the slowest to converge: each step leaves a quarter of the distance.
constexpr int most_steps = 40;

Spine spine_of(const UprightCapsule& capsule) {
    return {capsule.lower_centre(), std::max(capsule.height - 2 * capsule.radius, 0.0F)};
}

/// The separation of a spine that is inside a solid, or all but touches it. Rare, so kept out of line.
template <typename Solid>
[[gnu::noinline]] Separation separation_in_doubt(const Spine& spine, const Solid& solid, Space space) {
    // Just off a corner, no face or edge gives the best direction, but the nearest point does.
    const detail::WayOut way = detail::way_out(spine, solid, space, detail::nearest(spine, solid).normal);
    const Spine freed{spine.low + way.direction * (way.depth + doubtful_distance), spine.length};
    return {-way.depth, way.direction, detail::nearest(freed, solid).point};
}

template <typename Solid>
[[gnu::always_inline]] inline Separation measure(const UprightCapsule& capsule, const Solid& solid,
                                                 Space space) {
    const Spine spine = spine_of(capsule);
    Separation found = detail::nearest(spine, solid);
    if (found.distance < doubtful_distance) {
        found = separation_in_doubt(spine, solid, space);
    }
    if (space == Space::two_d) {
        if (found.normal.z != 0) {
            found.normal = direction_or({found.normal.x, found.normal.y, 0}, y_axis);
        }
        found.point.z = 0;
    }
    if constexpr (std::is_same_v<Solid, PlacedCapsule>) {
        found.distance -= solid.radius;
        found.point += found.normal * solid.radius;
    }
    found.distance -= capsule.radius;
    return found;
}

bool approaches(vec3 motion, vec3 normal, float least_sine) {
    const float closing = -glm::dot(motion, normal);
    return closing > 0 && closing * closing > least_sine * least_sine * length_squared(motion);
}

/// Newton's method, onward from `reached`. The distance is convex along the motion, so its tangent never
/// promises more room than there is.
template <typename Solid>
std::optional<Impact> advance(const UprightCapsule& capsule, vec3 motion, const Solid& solid, float gap,
                              Space space, Impact reached) {
    for (int step = 0; step < most_steps; ++step) {
        const float room = reached.contact.distance - gap;
        const float closing = -glm::dot(motion, reached.contact.normal);
        if (room > 0 && room > closing * (1 - reached.fraction)) {
            return std::nullopt;
        }
        if (room <= tolerance) {
            break;
        }
        // Aiming at the middle of the tolerance keeps rounding from making it late.
        const float fraction = std::min(reached.fraction + (room - tolerance / 2) / closing, 1.0F);
        Separation contact =
            measure({capsule.feet + motion * fraction, capsule.radius, capsule.height}, solid, space);
        if (contact.distance + capsule.radius < tolerance && glm::dot(motion, contact.normal) >= 0) {
            contact.normal =
                reached.contact.normal;  // A bare spine on a triangle cannot tell its sides apart.
        }
        reached = {fraction, contact};
    }
    return reached;
}

/// All that it calls is inlined: vectors that pass through memory cost more here than the arithmetic does.
template <typename Solid>
[[gnu::flatten]] std::optional<Impact> sweep(const UprightCapsule& capsule, vec3 motion, const Solid& solid,
                                             float gap, Space space) {
    const Separation start = measure(capsule, solid, space);
    if (start.distance - gap > -glm::dot(motion, start.normal) ||
        !approaches(motion, start.normal, parallel_sine)) {
        return std::nullopt;
    }
    if (start.distance <= gap) {
        return Impact{0, start};
    }

    // With the feet as the origin, small steps are not lost to rounding.
    const UprightCapsule at_origin{vec3{0}, capsule.radius, capsule.height};
    Solid relative = solid;
    translate(relative, -capsule.feet);
    const Impact first{0, {start.distance, start.normal, start.point - capsule.feet}};
    std::optional<Impact> impact = advance(at_origin, motion, relative, gap, space, first);
    if (!impact) {
        return std::nullopt;
    }
    const bool grazes =
        capsule.radius + gap > doubtful_distance && !approaches(motion, impact->contact.normal, grazing_sine);
    if (grazes && !advance(at_origin, motion, relative, gap - 2 * tolerance, space, *impact)) {
        return std::nullopt;
    }
    impact->contact.point += capsule.feet;
    return impact;
}

/// What the plane z = 0 cuts from a triangle: all of it, a segment, or nothing.
std::optional<Convex> section(const Triangle& triangle) {
    const std::array corners{triangle.a, triangle.b, triangle.c};
    std::array<vec3, 3> cuts{};
    std::size_t count = 0;
    vec3 from = corners.back();
    for (const vec3 to : corners) {
        if (std::abs(to.z) <= tolerance) {
            cuts[count++] = {to.x, to.y, 0};
        } else if (std::abs(from.z) > tolerance && (from.z < 0) != (to.z < 0)) {
            cuts[count++] = {vec2{glm::mix(from, to, from.z / (from.z - to.z))}, 0};
        }
        from = to;
    }
    if (count == 0) {
        return std::nullopt;
    }
    if (count == cuts.size()) {
        return Triangle{cuts[0], cuts[1], cuts[2]};
    }
    return PlacedCapsule{cuts[0], cuts[count - 1], 0};
}

/// Calls `measure_to` with the solid as the space sees it. Gives what `absent` does if it sees none of it.
template <typename Measure, typename Absent>
auto in_space(const Convex& solid, Space space, const Measure& measure_to, const Absent& absent) {
    if (const auto* box = std::get_if<PlacedBox>(&solid)) {  // The commonest kind skips the dispatch.
        return measure_to(*box);
    }
    if (space == Space::two_d && std::holds_alternative<Triangle>(solid)) {
        const std::optional<Convex> cut = section(std::get<Triangle>(solid));
        return cut ? std::visit(measure_to, *cut) : absent();
    }
    return std::visit(measure_to, solid);
}

}  // namespace

Separation separation(const UprightCapsule& capsule, const Convex& solid, Space space) {
    return in_space(
        solid, space, [&](const auto& kind) { return measure(capsule, kind, space); },
        [] { return Separation{unlimited}; });
}

std::optional<Impact> time_of_impact(const UprightCapsule& capsule, vec3 motion, const Convex& solid,
                                     float gap, Space space) {
    return in_space(
        solid, space, [&](const auto& kind) { return sweep(capsule, motion, kind, gap, space); },
        [] { return std::optional<Impact>{}; });
}

}  // namespace fulcrum

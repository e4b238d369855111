#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/hand/edge_grip.hpp>
#include <fulcrum/props/hand_places.hpp>
#include <fulcrum/sim/prop.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

std::vector<Part> parts_in_world(const World& world, BodyId body) {
    std::vector<Part> parts;
    for (const Part& part : world.parts(body)) {
        if (!std::holds_alternative<MeshPtr>(part.shape)) {
            parts.push_back({.shape = part.shape, .pose = world.pose(body) * part.pose});
        }
    }
    return parts;
}

/// Of a hand on a surface, with its fingers pointing up and away from the arm as far as they can.
quat laid_on(vec3 normal, vec3 point, vec3 from) {
    const vec3 fingers = direction_or(point - from, x_axis) + 0.7F * y_axis;
    return hand_rotation(direction_or(glm::cross(fingers, normal), glm::cross(normal, x_axis + y_axis)),
                         normal);
}

Separation gap_to(const Part& part, vec3 point) {
    return separation({point, 0, 0}, place(part.shape, part.pose), Space::three_d);
}

const Part& nearest_part(const std::vector<Part>& parts, vec3 point) {
    return *std::ranges::min_element(parts, {},
                                     [&](const Part& part) { return gap_to(part, point).distance; });
}

/// On the side of a round solid that faces the arm.
HandPlace wrapped(std::vector<Part> parts, vec3 point, vec3 from) {
    const Part& part = nearest_part(parts, point);
    const Convex solid = place(part.shape, part.pose);
    const Handhold nearest = find_handhold(solid, {point}, {.range = unlimited}).value();
    const vec3 core = nearest_on_segment(nearest.from, nearest.to, point);
    const vec3 back = direction_or(from - core, y_axis);
    const Pose hand{core + back * nearest.radius, laid_on(back, core, from)};
    Pose hold = find_handhold(solid, hand, {.range = unlimited}).value().hand;
    return {hold, Purchase::round, std::move(parts)};
}

/// Flat on the first surface along a ray.
HandPlace laid_flat(std::vector<Part> parts, const Ray& ray, vec3 from) {
    RayHit first{unlimited, -ray.direction};
    for (const Part& part : parts) {
        const std::optional<RayHit> hit = raycast(ray, part.shape, part.pose);
        first = hit && hit->distance < first.distance ? *hit : first;
    }
    const vec3 point = ray.at(std::min(first.distance, ray.length));
    return {{point, laid_on(first.normal, point, from)}, Purchase::flat, std::move(parts)};
}

/// A ray to a point from outside a body, on the side `outward`.
Ray ray_onto(const World& world, BodyId body, vec3 point, vec3 outward) {
    const float length = glm::length(bounds_of(world.parts(body), world.pose(body)).size());
    return {point + outward * length, -outward, length};
}

}  // namespace

HandPlace place_on_grabbed(const Simulation& sim, BodyId body, vec3 point, vec3 from) {
    constexpr float edge_range = 0.08F;  // m
    const World& world = sim.world();
    const bool side_on = sim.space() == Space::two_d;
    // Seen from the side, a hand shows only if it is on the viewer's side of what it holds.
    const vec3 seen_from = side_on ? from + z_axis * glm::distance(from, point) : from;

    const auto* handled = sim.prop_as<Handled>(sim.owner(body));
    if (handled != nullptr && !handled->handles().empty()) {
        std::vector<Part> handles;
        for (const Solid& handle : handled->handles()) {
            handles.push_back({.shape = handle.shape, .pose = world.pose(body) * handle.pose});
        }
        return wrapped(std::move(handles), point, seen_from);
    }
    std::vector<Part> parts = parts_in_world(world, body);
    if (const std::optional<Handhold> edge = handhold_near(world, {body, point}, from, edge_range)) {
        return edge->radius > 0 ? wrapped(std::move(parts), point, seen_from)
                                : HandPlace{edge->hand, Purchase::edge, std::move(parts)};
    }
    const vec3 outward = side_on || parts.empty() ? z_axis : gap_to(nearest_part(parts, point), point).normal;
    return laid_flat(std::move(parts), ray_onto(world, body, point, outward), from);
}

HandPlace place_on_carried(const World& world, BodyId body, vec3 outward, vec3 from) {
    const vec3 centre = world.state(body).centre_of_mass;
    return laid_flat(parts_in_world(world, body), ray_onto(world, body, centre, outward), from);
}

HandPlace place_on_cling(const Cling& cling, std::size_t side, vec3 feet) {
    constexpr float half_span = 0.22F;  // m
    const vec3 point = feet + cling.point - cling.feet();
    const vec3 aside = glm::cross(y_axis, cling.outward) * (side == right_side ? 1.0F : -1.0F);
    if (cling.type == Cling::Type::pole) {
        // Hand over hand: each goes up and down once in a stride.
        constexpr float stride = 0.9F;
        const float phase = 2 * pi * cling.point.y / stride + (side == right_side ? pi : 0);
        const vec3 core =
            point + cling.along * (0.12F * std::sin(phase) + (side == right_side ? 0.05F : -0.05F));
        const vec3 back = glm::normalize(across_axis(aside + 0.5F * cling.outward, cling.along));
        const vec3 axis =
            glm::dot(glm::cross(back, cling.along), cling.outward) < 0 ? cling.along : -cling.along;
        return {{core + back * cling.radius, hand_rotation(axis, back)},
                Purchase::round,
                {{.shape = Cylinder{cling.radius, 1}, .pose = {core, quat{y_axis, cling.along}}}}};
    }
    const vec3 on_edge = point + cling.along * std::copysign(half_span, glm::dot(cling.along, aside));
    const vec3 axis = glm::cross(cling.along, cling.outward).y < 0 ? cling.along : -cling.along;
    const Pose hold{on_edge, hand_rotation(axis, cling.outward)};
    const Part ledge{.shape = Box{}, .pose = hold * Pose{{-0.5F, -0.5F, 0}}};
    if (cling.type == Cling::Type::mantle) {
        constexpr float inset = 0.05F;
        return {hold * Pose{y_axis * -inset, glm::angleAxis(-pi / 2, z_axis)}, Purchase::flat, {ledge}};
    }
    return {hold, Purchase::edge, {ledge}};
}

void rewind(HandPlace& place, const BodyState& body, float seconds) {
    const Pose earlier{body.centre_of_mass - body.velocity.linear * seconds,
                       rotation_from_vector(body.velocity.angular * -seconds)};
    const Pose change = earlier * Pose{-body.centre_of_mass};
    place.hold = change * place.hold;
    for (Part& part : place.touched) {
        part.pose = change * part.pose;
    }
}

}  // namespace fulcrum

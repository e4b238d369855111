#include <editor/core/play_overlays.hpp>
#include <fulcrum/props/actor.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr Color free_sweep = Color::hex(0x5df29a);
constexpr Color stopped_sweep = Color::hex(0xff6b6b);
constexpr Color contact_ink = Color::hex(0xffc14d);
constexpr Color joint_ink = Color::hex(0x6fd3ff);
constexpr Color limit_ink = Color::hex(0xff8ae2);
constexpr float overlay_head = 7;

/// From `from` to `to` radians, where 0 is along `start` and a quarter turn along `side`.
void append_arc(std::vector<vec3>& points, vec3 centre, vec3 start, vec3 side, float from, float to) {
    const int pieces = std::max(2, static_cast<int>(std::abs(to - from) / radians(12)));
    for (int piece = 0; piece <= pieces; ++piece) {
        const float angle = std::lerp(from, to, static_cast<float>(piece) / static_cast<float>(pieces));
        points.push_back(centre + start * std::cos(angle) + side * std::sin(angle));
    }
}

void sketch_capsule(const UprightCapsule& capsule, const Pen& pen, Sketch& sketch) {
    const vec3 across = direction_or(horizontal(sketch.camera().right()), x_axis) * capsule.radius;
    std::vector<vec3> points;
    append_arc(points, capsule.upper_centre(), across, y_axis * capsule.radius, 0, pi);
    append_arc(points, capsule.lower_centre(), across, y_axis * capsule.radius, pi, 2 * pi);
    points.push_back(points.front());
    sketch.curve(points, pen);
}

void sketch_normal(vec3 point, vec3 arrow, Color color, Sketch& sketch) {
    sketch.line(point, point + arrow, {color, 2, overlay_head});
    sketch.dot(point, 3, color);
}

/// The range through which the frame's `arm` turns toward `side`, and where it is now.
void sketch_turn(vec3 centre, vec3 arm, vec3 side, std::optional<Limits> limits, float angle,
                 Sketch& sketch) {
    const bool has_stops = limits && limits->high - limits->low < 2 * pi;
    std::vector<vec3> points;
    if (has_stops) {
        points.push_back(centre);
        append_arc(points, centre, arm, side, limits->low, limits->high);
        points.push_back(centre);
    } else {
        append_arc(points, centre, arm, side, 0, 2 * pi);
    }
    sketch.curve(points, {has_stops ? limit_ink : joint_ink.faded(0.6F), 1.5F});
    sketch.line(centre, centre + (arm * std::cos(angle) + side * std::sin(angle)) * 1.2F, {joint_ink});
}

/// The frame's axis that a turn is shown from: toward the body, as it would stand at angle 0.
vec3 arm_of(const JointView& joint, vec3 axis, const World& world) {
    const vec3 to_body = joint.on_body.to_local(world.state(joint.body).centre_of_mass);
    const vec3 flat = to_body - axis * glm::dot(to_body, axis);
    constexpr float least_arm = 0.02F;
    const vec3 any = glm::cross(axis, std::abs(axis.y) < 0.5F ? y_axis : z_axis);
    return glm::length(flat) > least_arm ? glm::normalize(flat) : any;
}

void sketch_pivot(const JointView& joint, const World& world, Sketch& sketch) {
    const quat frame = joint.on_base.rotation;
    const auto turn_about = [&](vec3 axis, float radius, std::optional<Limits> limits, float angle) {
        const vec3 arm = arm_of(joint, axis, world) * radius;
        sketch_turn(joint.on_base.position, frame * arm, frame * glm::cross(axis, arm), limits, angle,
                    sketch);
    };
    if (joint.type == JointType::hinge) {
        turn_about(z_axis, 0.6F, joint.limits, joint.position);
        if (world.space() == Space::three_d) {
            const vec3 half = frame * z_axis * 0.7F;
            sketch.line(joint.on_base.position - half, joint.on_base.position + half,
                        {joint_ink, 2, overlay_head});
        }
        return;
    }
    for (int index = world.space() == Space::two_d ? 2 : 0; index < 3; ++index) {
        vec3 axis{0};
        axis[index] = 1;
        if (joint.ball.low[index] < joint.ball.high[index]) {
            turn_about(axis, 0.12F, Limits{joint.ball.low[index], joint.ball.high[index]},
                       joint.angles[index]);
        }
    }
}

void sketch_slide(const JointView& joint, Sketch& sketch) {
    // A ratchet or a latch narrows one side of what is otherwise endless.
    constexpr float longest = 100;
    const Limits limits = joint.limits.value_or(Limits{joint.position - 1, joint.position + 1});
    const vec3 low = joint.on_base.to_world(z_axis * std::max(limits.low, joint.position - longest));
    const vec3 high = joint.on_base.to_world(z_axis * std::min(limits.high, joint.position + longest));
    sketch.line(low, high, {joint_ink, 2, overlay_head});
    if (joint.limits) {
        sketch.dot(low, 3, limit_ink, true);
        sketch.dot(high, 3, limit_ink, true);
    }
}

}  // namespace

void watch_sweeps(const Simulation& sim, bool watching) {
    for (const EntityId entity : sim.characters()) {
        if (auto* actor = sim.prop_as<Actor>(entity)) {
            actor->watch_sweeps(watching);
        }
    }
}

void sketch_sweeps(const Simulation& sim, Sketch& sketch) {
    for (const EntityId entity : sim.characters()) {
        const auto* actor = sim.prop_as<Actor>(entity);
        for (const Sweep& sweep : actor != nullptr ? actor->sweeps() : std::span<const Sweep>{}) {
            const Color color = sweep.touch ? stopped_sweep : free_sweep;
            UprightCapsule end = sweep.capsule;
            end.feet += sweep.motion * sweep.fraction;
            const vec3 start = sweep.capsule.lower_centre();
            sketch_capsule(end, {color.faded(0.8F), 1.5F}, sketch);
            sketch.line(start, start + sweep.motion, {color, 2, overlay_head});
            if (sweep.touch) {
                sketch_normal(sweep.touch->point, sweep.touch->normal * 0.5F, color, sketch);
            }
        }
    }
}

void sketch_contacts(const Simulation& sim, Sketch& sketch, float scale) {
    constexpr std::size_t most_labels = 6;
    const vec2 room = vec2{80, 26} * scale;
    std::vector<Contact> contacts(sim.world().contacts().begin(), sim.world().contacts().end());
    std::stable_sort(contacts.begin(), contacts.end(),
                     [](const Contact& a, const Contact& b) { return a.impulse > b.impulse; });
    std::vector<vec2> labelled;
    for (const Contact& contact : contacts) {
        // Out of the ground, whichever of the two that is.
        const bool flipped = sim.world().type(contact.b) != BodyType::dynamic;
        const float length = 0.2F + 0.15F * std::log1p(std::max(contact.impulse, 0.0F));
        const vec3 arrow = contact.normal * (flipped ? -length : length);
        sketch_normal(contact.point, arrow, contact_ink, sketch);

        const std::optional<vec2> pixel = sketch.camera().pixel_of(contact.point + arrow, sketch.area());
        const auto crowds = [&](vec2 other) {
            return glm::all(glm::lessThan(glm::abs(other - *pixel), room));
        };
        if (pixel && sketch.area().contains(*pixel) && contact.impulse > 0 && labelled.size() < most_labels &&
            std::ranges::none_of(labelled, crowds)) {
            labelled.push_back(*pixel);
            sketch.note(fmt::format("{:.2f} N·s", contact.impulse), contact.point + arrow, contact_ink);
        }
    }
}

void sketch_joints(const Simulation& sim, Sketch& sketch) {
    const World& world = sim.world();
    for (const JointId id : world.joints()) {
        const JointView joint = world.view(id);
        if (joint.type == JointType::slider) {
            sketch_slide(joint, sketch);
        } else if (joint.type == JointType::tether) {
            const bool taut = joint.limits && joint.position >= joint.limits->high - 0.01F;
            sketch.line(joint.on_base.position, joint.on_body.position, {taut ? limit_ink : joint_ink});
            sketch.dot(joint.on_base.position, 4, joint_ink);
        } else if (joint.type != JointType::weld) {
            sketch_pivot(joint, world, sketch);
        }
        sketch.dot(joint.on_body.position, 4, joint_ink, joint.type == JointType::weld);
    }
}

}  // namespace fulcrum::editor

#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/roles.hpp>
#include <fulcrum/solve/handwork.hpp>

#include <algorithm>

namespace fulcrum::solving {
namespace {

/// How often a hand or a foot corrects itself, in seconds. Each correction is a line of the run.
constexpr float reaction_time = 0.1F;

/// A mechanism as it stands now, in the world.
struct Workpiece {
    AxisGrip grip;
    BodyId body;
    vec3 anchor{0};
    vec3 axis{0};
    float position = 0;

    bool turns() const { return grip.type == JointType::hinge; }
    float tolerance() const { return turns() ? radians(2) : 0.02F; }

    /// With no limits, the end is a few turns away.
    float end_for(Errand::Type type) const {
        constexpr float few_turns = 6 * pi;
        const Limits limits = grip.limits.value_or(Limits{position - few_turns, position + few_turns});
        return type == Errand::Type::raise ? limits.high : limits.low;
    }
};

Workpiece workpiece_of(const Simulation& sim, EntityId entity) {
    const auto grip = std::get<AxisGrip>(sim.prop_as<Grabbable>(entity)->grip());
    const Pose base = grip.base ? sim.world().pose(grip.base) : Pose{};
    return {grip, sim.body(entity), base.to_world(grip.anchor), base.rotation * grip.axis,
            sim.world().state(grip.joint).position};
}

/// Points inside the moving part with good leverage, the highest first, as those are the easiest to see.
std::vector<vec3> handles_of(const Simulation& sim, const Workpiece& piece) {
    const Pose pose = sim.world().pose(piece.body);
    std::vector<vec3> points;
    for (const Part& part : sim.world().parts(piece.body)) {
        const Aabb box = bounds(part.shape, {});
        const Pose frame = pose * part.pose;
        points.push_back(frame.to_world(box.centre()));
        for (const vec3 way : {x_axis, -x_axis, y_axis, -y_axis, z_axis, -z_axis}) {
            const vec3 point = frame.to_world(box.centre() + way * box.size() * 0.4F);
            if (piece.turns() && (sim.space() == Space::three_d || std::abs(point.z) < 1e-3F)) {
                points.push_back(point);
            }
        }
    }
    const auto leverage = [&](vec3 point) {
        return glm::length(glm::cross(point - piece.anchor, piece.axis));
    };
    if (piece.turns()) {
        const float best = leverage(std::ranges::max(points, {}, leverage));
        std::erase_if(points, [&](vec3 point) { return leverage(point) < 0.8F * best; });
    }
    std::ranges::stable_sort(points, std::greater{}, [](vec3 point) { return point.y; });
    return points;
}

/// Whether all that it is about is still in the level.
bool is_still_there(const Errand& errand, const Simulation& sim) {
    return sim.contains(errand.entity) && (!errand.cargo || sim.contains(errand.cargo));
}

bool stands_on(const Performer& performer, EntityId entity) {
    const std::optional<Touch>& ground = performer.player().state().ground;
    return ground && ground->body == performer.sim().body(entity);
}

bool take_hold(Performer& performer, EntityId entity) {
    const Simulation& sim = performer.sim();
    for (const vec3 aim : handles_of(sim, workpiece_of(sim, entity))) {
        if (sim.grab_target(performer.id(), aim) == entity) {
            performer.hold({.aim = aim, .grab = true}, reaction_time);
            return sim.view_of(performer.id(), 1).grabbed == entity;
        }
    }
    return false;
}

/// Leads the held point on until the mechanism is at its end, or has stopped for a second.
bool work_to_end(Performer& performer, const Errand& errand) {
    constexpr int most_idle_rounds = 10;
    const Simulation& sim = performer.sim();
    const Workpiece start = workpiece_of(sim, errand.entity);
    const float end = start.end_for(errand.type);
    float least_left = std::abs(end - start.position);
    for (int idle = 0; idle < most_idle_rounds && least_left > start.tolerance() / 4 && !performer.is_over();
         ++idle) {
        const Workpiece piece = workpiece_of(sim, errand.entity);
        const std::optional<vec3> hand = sim.view_of(performer.id(), 1).hand;
        if (!hand) {
            break;
        }
        const float lead = std::copysign(piece.turns() ? radians(50) : 0.4F, end - piece.position);
        const vec3 aim = piece.turns()
                             ? piece.anchor + glm::angleAxis(lead, piece.axis) * (*hand - piece.anchor)
                             : *hand + piece.axis * lead;
        performer.hold({.aim = aim, .grab = true}, reaction_time);
        if (!is_still_there(errand, sim)) {
            return false;
        }
        if (const float left = std::abs(end - workpiece_of(sim, errand.entity).position);
            left < least_left - start.tolerance() / 4) {
            least_left = left;
            idle = 0;
        }
    }
    performer.step({});
    return least_left < std::abs(end - start.position) - start.tolerance();
}

bool pick_up(Performer& performer, EntityId crate) {
    const Simulation& sim = performer.sim();
    const vec3 look = direction_or(horizontal(sim.pose(crate).position - performer.feet()), x_axis);
    performer.hold({.carry = true, .look = look}, reaction_time);
    performer.hold({.look = look}, 0.4F);
    return sim.view_of(performer.id(), 1).carried == crate;
}

/// Faces the place, and steps to and fro until the crate floats still over it.
bool put_down(Performer& performer, const Errand& errand) {
    constexpr int most_rounds = 40;
    constexpr int turning_rounds = 6;
    const Simulation& sim = performer.sim();
    const auto miss = [&] {
        return horizontal(sim.pose(errand.entity).position - sim.pose(errand.cargo).position);
    };
    vec3 look{0};
    for (int round = 0; round < most_rounds && !performer.is_over() && is_still_there(errand, sim); ++round) {
        look = direction_or(horizontal(sim.pose(errand.entity).position - performer.feet()), x_axis);
        if (glm::length(miss()) < 0.12F && glm::length(sim.velocity(errand.cargo)) < 0.4F) {
            break;
        }
        const float stick =
            round < turning_rounds ? 0 : std::clamp(0.3F * glm::dot(miss(), look), -0.25F, 0.25F);
        performer.hold({.move = vec2{look.x, look.z} * stick, .look = look}, reaction_time);
    }
    performer.hold({.carry = true, .look = look}, reaction_time);
    performer.hold({}, 0.8F);
    return sim.contains(errand.cargo) && !sim.view_of(performer.id(), 1).carried;
}

std::optional<Site> fixed_site_of(const Errand& errand, const Performer& performer, bool carrying) {
    const Simulation& sim = performer.sim();
    if (errand.type == Errand::Type::collect || !is_still_there(errand, sim)) {
        return std::nullopt;
    }
    const PlayerView view = sim.view_of(performer.id(), 1);
    const Pose pose = sim.pose(errand.entity);
    Site site{.furthest = 0.7F * view.reach, .eye_height = view.eye.y - view.feet.y};
    if (errand.type == Errand::Type::visit) {
        // Narrower than it is, so that one who touches this is well on the plate.
        const vec3 size =
            Fields{sim.description(errand.entity), sim.kind(errand.entity), sim.setting()}.vector("size");
        return Site{.type = Site::Type::inside,
                    .point = pose.position,
                    .volume = place(Box{size * vec3{0.6F, 1, 0.6F} + y_axis * 0.1F}, pose)};
    }
    if (errand.type == Errand::Type::deliver && carrying) {
        const Fields player{sim.description(performer.id()), sim.kind(performer.id()), sim.setting()};
        const float distance = player.number("carry_distance");
        return Site{Site::Type::before, pose.position + y_axis * 0.5F, 0.6F * distance, 1.15F * distance,
                    site.eye_height};
    }
    if (errand.type == Errand::Type::deliver) {
        site.point = sim.pose(errand.cargo).position;
        site.nearest = 1;
        return site;
    }
    const Workpiece piece = workpiece_of(sim, errand.entity);
    if (errand.type != Errand::Type::press &&
        std::abs(piece.end_for(errand.type) - piece.position) < piece.tolerance()) {
        return std::nullopt;
    }
    site.point = handles_of(sim, piece).front();
    site.nearest = 0.8F;
    return site;
}

}  // namespace

bool Site::holds(const Phantom& phantom, const Rehearsal& rehearsal) const {
    const Simulation& sim = rehearsal.forecast().simulation();
    const CharacterState& state = phantom.state;
    rehearsal.forecast().seek(phantom.tick);
    const std::optional<BodyState> carrier = body ? rehearsal.forecast().find_state(body) : std::nullopt;
    if (body && !carrier) {
        return false;  // It has gone by then.
    }
    const vec3 there = carrier ? carrier->pose.to_world(body_pose.to_local(point)) : point;
    if (type == Type::inside) {
        UprightCapsule capsule = capsule_of(state, rehearsal.tuning());
        capsule.feet -= there - point;
        return separation(capsule, volume, sim.space()).distance < 0;
    }
    const vec3 eye = state.feet + y_axis * eye_height;
    const float across = glm::length(horizontal(there - eye));
    const bool is_near = type == Type::in_reach
                             ? glm::distance(eye, there) <= furthest
                             : across <= furthest && std::abs(there.y - state.feet.y) < eye_height;
    if (!state.ground || state.crouching || !is_near || across < nearest) {
        return false;
    }
    const Ray sight{eye, direction_or(there - eye, -y_axis), glm::distance(eye, there)};
    std::vector<Obstacle> near;
    rehearsal.forecast().gather({glm::min(eye, there), glm::max(eye, there)}, rehearsal.filter(), near);
    return std::ranges::none_of(near, [&](const Obstacle& obstacle) {
        const bool holds_the_point = separation({there, 0, 0}, obstacle.solid, sim.space()).distance < skin;
        return !holds_the_point && !obstacle.surface.one_way && raycast(sight, obstacle.solid).has_value();
    });
}

std::optional<Site> site_of(const Errand& errand, const Performer& performer, bool carrying) {
    const Simulation& sim = performer.sim();
    std::optional<Site> site = fixed_site_of(errand, performer, carrying);
    if (const BodyId body =
            site ? sim.body(errand.cargo && !carrying ? errand.cargo : errand.entity) : BodyId{}) {
        site->body = body;
        site->body_pose = sim.world().pose(body);
    }
    return site;
}

bool do_errand(const Errand& errand, Performer& performer, bool carrying) {
    if (errand.type == Errand::Type::collect) {
        const Simulation& sim = performer.sim();
        return !sim.contains(errand.entity) || !sim.prop_as<Influential>(errand.entity)->influence();
    }
    performer.hold({}, 2 * reaction_time);
    if (!is_still_there(errand, performer.sim())) {
        return false;
    }
    if (errand.type == Errand::Type::visit) {
        // Long enough for a quick gate to open.
        performer.hold({}, 1);
        return true;
    }
    if (errand.type == Errand::Type::deliver) {
        return carrying ? put_down(performer, errand) : pick_up(performer, errand.cargo);
    }
    // A hand cannot take what is underfoot, and there a button is pressed already.
    if (errand.type == Errand::Type::press && stands_on(performer, errand.entity)) {
        return true;
    }
    if (!take_hold(performer, errand.entity)) {
        return false;
    }
    if (errand.type == Errand::Type::press) {
        performer.step({});
        return true;
    }
    return work_to_end(performer, errand);
}

}  // namespace fulcrum::solving

// A character that holds on with its hands: hanging from a ledge, pulling itself over it, and on a pole.

#include <fulcrum/character/cling_search.hpp>
#include <fulcrum/character/step.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::detail {
namespace {

/// Where the hands are above the feet, as shares of the height.
constexpr float ledge_hands = 1.08F;
constexpr float pole_hands = 0.8F;

/// A ledge that is this far under the hands is still hung from. A lower one is climbed at once.
constexpr float hanging_band = 0.3F;

/// After letting go, the hands take nothing for this long.
constexpr float regrab_time = 0.3F;

/// The stick that caught a ledge does not mantle it sooner than this, so that a tap only hangs.
constexpr float hang_before_mantle = 0.2F;

/// What is pushed this far from where it should hang has been scraped off.
constexpr float scraped_off = 0.25F;

constexpr float cling_gap = 2 * skin;
constexpr float stick_means_it = 0.4F;

float pole_standoff(const Cling& pole, const CharacterTuning& tuning) {
    const float lean = glm::dot(pole.along, pole.outward) / pole.along.y;
    const float bulge = std::max(-lean * pole.drop, lean * (tuning.height - pole.drop));
    return (tuning.radius + pole.radius + cling_gap) / pole.along.y + bulge;
}

/// How far in from the edge a mantle ends: on a pole, over its middle.
float mantle_inset(const Cling& mantle, const CharacterTuning& tuning) {
    return mantle.radius > 0 ? mantle.radius : tuning.radius / 2;
}

}  // namespace

void Step::try_cling() {
    if (!tuning_.abilities.climb || state_.cling || state_.ground || state_.climbing || input_.crouch ||
        state_.crouching || is_dashing() || state_.since_cling < regrab_time || heading_ == vec3{0}) {
        return;
    }
    ClingSearch search{mover_.nearby(), tuning_};
    const vec3 feet = mover_.feet();
    std::optional<Cling> cling = search.pole(feet + y_axis * (pole_hands * tuning_.height), heading_);
    if (cling) {
        cling->drop = pole_hands * tuning_.height;
        cling->standoff = pole_standoff(*cling, tuning_);
    } else {
        cling = catch_ledge(search);
    }
    if (!cling || !search.has_room(cling->feet(), tuning_.height)) {
        return;
    }
    state_.cling = cling;
    state_.frame_velocity =
        world_.surroundings.find_state(cling->body).value_or(BodyState{}).velocity_at(cling->point);
    state_.own_velocity = vec3{0};
    state_.flight = Flight::free;
    state_.corrected_for.reset();
    state_.launched = false;
    state_.wall_sliding = false;
    state_.air_jump_ready = true;
    state_.dash_ready = true;
}

std::optional<Cling> Step::catch_ledge(ClingSearch& search) const {
    if (state_.own_velocity.y > 0) {
        return std::nullopt;
    }
    // The hands may have gone by the edge in the last step, so they look back up that far.
    const vec3 feet = mover_.feet();
    const float hands = ledge_hands * tuning_.height;
    const float highest = hands - state_.own_velocity.y * dt_ + skin;
    std::optional<Cling> ledge = search.ledge(feet + y_axis * highest, highest - tuning_.radius, heading_);
    if (!ledge) {
        return std::nullopt;
    }
    ledge->drop = std::min(ledge->point.y - feet.y, hands);
    ledge->standoff = tuning_.radius + cling_gap;
    if (ledge->drop < hands - hanging_band) {
        ledge->type = Cling::Type::mantle;
        return mantle_height(*ledge, search) ? ledge : std::nullopt;
    }
    return ledge;
}

/// How tall the character can be on its way over the edge: standing, or else crouching. None if it cannot go.
std::optional<float> Step::mantle_height(const Cling& ledge, ClingSearch& search) const {
    const vec3 beside = ledge.point + ledge.outward * (tuning_.radius + cling_gap);
    // The lowest part is left out of the test on top, where the floor may slope.
    const vec3 over = ledge.point + (y_axis - ledge.outward / 2.0F) * tuning_.radius;
    for (const bool crouching : {false, true}) {
        const float height = capsule_of({.crouching = crouching}, tuning_).height;
        if (search.has_room(beside, height) && search.has_room(over, height - tuning_.radius)) {
            return height;
        }
    }
    return std::nullopt;
}

void Step::let_go() {
    if (state_.cling) {
        state_.cling.reset();
        state_.since_cling = 0;
        state_.since_ground = 0;  // A jump that comes just too late is forgiven, as off an edge.
        state_.own_velocity = vec3{0};
        leave_ground();
    }
}

/// Off a pole it is a leap: the way of the stick, unless that leads into the pole.
void Step::jump_from_cling() {
    const Cling cling = *state_.cling;
    let_go();
    const float lift = std::max(state_.own_velocity.y, 0.0F);
    take_off();
    state_.own_velocity.y += lift;
    if (cling.type == Cling::Type::pole) {
        const bool steered = heading_ != vec3{0} && glm::dot(heading_, cling.outward) > -stick_means_it;
        state_.own_velocity += (steered ? glm::normalize(heading_) : cling.outward) * tuning_.wall_jump_speed;
        state_.since_wall_jump = 0;
    }
}

/// Goes along with what is held, by the change of its pose. Lets go if that is gone, or jerks or tips over.
void Step::follow_cling() {
    if (!state_.cling) {
        return;
    }
    Cling& cling = *state_.cling;
    const std::optional<BodyState> body = world_.surroundings.find_state(cling.body);
    if (!body || !tuning_.abilities.climb) {
        let_go();
        return;
    }
    const quat turn = body->pose.rotation * glm::conjugate(cling.body_pose.rotation);
    vec3 travel = body->pose.position - cling.body_pose.position;
    if (body->pose.rotation != cling.body_pose.rotation) {
        const vec3 arm = cling.point - cling.body_pose.position;
        travel += turn * arm - arm;
        cling.along = glm::normalize(turn * cling.along);
        cling.outward = direction_or(horizontal(turn * cling.outward), cling.outward);
    }
    cling.point += travel;
    cling.body_pose = body->pose;

    constexpr float hardest_jerk = 3;
    const vec3 velocity = body->velocity_at(cling.point);
    const bool loose = body->inverse_mass > 0;
    if (glm::distance(travel, velocity * dt_) > scraped_off ||
        (loose && glm::distance(velocity, state_.frame_velocity) > hardest_jerk)) {
        let_go();
        return;
    }
    state_.frame_velocity = velocity;
    if (loose) {
        report_.pushes.try_add({cling.body, -y_axis * (tuning_.mass * world_.gravity * dt_), cling.point});
    }
}

void Step::move_clinging() {
    ClingSearch search{mover_.nearby(), tuning_};
    const Cling before = *state_.cling;
    std::optional<Cling> next;
    if (before.type == Cling::Type::mantle) {
        next = mantled(before);
    } else {
        next = before.type == Cling::Type::ledge ? moved_on_ledge(before, search)
                                                 : moved_on_pole(before, search);
    }
    if (!next) {
        let_go();
        move_in_air();
        return;
    }

    vec3 unused{0};
    mover_.fly(next->feet() - mover_.feet(), unused);
    const vec3 missed = next->feet() - mover_.feet();
    const bool mantling = next->type == Cling::Type::mantle;
    if (!mantling && glm::length(missed) > cling_gap) {
        next = before;  // The hands do not go on where the body cannot follow.
    }
    next->time += dt_;
    state_.cling = next;
    state_.own_velocity = (next->feet() - before.feet()) / dt_;
    heading_ = -next->outward;

    const bool over = mantling && next->standoff <= -mantle_inset(*next, tuning_);
    if (over) {
        mover_.settle(2 * tuning_.radius);
    } else if (mantling) {
        mover_.leave_ground();  // A rounded top may be brushed on the way over.
    }
    if (mover_.ground()) {
        state_.cling.reset();
        state_.own_velocity = vec3{0};
    } else if (over || glm::distance(next->feet(), mover_.feet()) > scraped_off) {
        let_go();
    }
}

/// Up is positive. In 3D, where the stick has no up, it is toward the hold.
float Step::cling_input(const Cling& cling) const {
    if (input_.crouch) {
        return -1;
    }
    const float toward = -glm::dot(heading_, cling.outward);
    if (flat_ && (cling.type == Cling::Type::pole || std::abs(move_.y) > stick_means_it)) {
        return move_.y;
    }
    const float sideways = glm::length(heading_ + cling.outward * toward);
    constexpr float diagonal = 0.9F;
    return std::abs(toward) >= diagonal * sideways ? toward : 0;
}

std::optional<Cling> Step::moved_on_ledge(const Cling& ledge, ClingSearch& search) {
    const float climb = cling_input(ledge);
    if (climb < -stick_means_it) {
        return std::nullopt;
    }
    if (climb > stick_means_it && ledge.time + dt_ / 2 >= hang_before_mantle &&
        mantle_height(ledge, search)) {
        Cling mantle = ledge;
        mantle.type = Cling::Type::mantle;
        return mantled(mantle);
    }

    // Looking afresh at each step lets the hands pass from one block to the next, and finds an edge gone.
    const float shuffle = climb == 0 ? glm::dot(heading_, ledge.along) * tuning_.climb_speed / 2 : 0;
    const vec3 wished = ledge.point + ledge.along * (shuffle * dt_) + ledge.outward * ledge.standoff;
    constexpr float band = 0.1F;
    std::optional<Cling> next = search.ledge(wished + y_axis * band, 2 * band, -ledge.outward);
    if (next) {
        next->drop = std::min(ledge.drop + tuning_.climb_speed * dt_, ledge_hands * tuning_.height);
        next->standoff = ledge.standoff;
        next->time = ledge.time;
    }
    return next || shuffle == 0 ? next : ledge;
}

std::optional<Cling> Step::moved_on_pole(const Cling& pole, ClingSearch& search) const {
    const float rise = cling_input(pole) * tuning_.climb_speed * dt_;
    const vec3 wished = pole.point + pole.along * rise + pole.outward * (pole.radius + tuning_.radius);
    if (std::optional<Cling> next = search.pole(wished, -pole.outward)) {
        next->drop = pole.drop;
        next->standoff = pole_standoff(*next, tuning_);
        next->time = pole.time;
        return next;
    }
    if (rise <= 0) {
        return std::nullopt;
    }
    // At its top, which is within this step's climb and may be rounded, the pole is a small ledge.
    Cling top = pole;
    top.type = Cling::Type::mantle;
    const vec3 to_tip = pole.along * (rise + pole.radius);
    top.point += to_tip + pole.outward * pole.radius;
    top.drop += to_tip.y;
    top.standoff -= pole.radius;
    return mantle_height(top, search) ? top : pole;
}

/// Straight up, and then round the edge.
Cling Step::mantled(Cling mantle) {
    constexpr float pace = 1.5F;
    const float stride = pace * tuning_.climb_speed * dt_;
    ClingSearch search{mover_.nearby(), tuning_};
    if (!state_.crouching && mantle_height(mantle, search).value_or(tuning_.height) < tuning_.height) {
        state_.crouching = true;
        mover_.try_height(capsule_of(state_, tuning_).height);
    }
    mantle.drop = std::max(mantle.drop - stride, -cling_gap);
    const float clearance = tuning_.radius + cling_gap;
    const float above_edge = std::max(tuning_.radius - mantle.drop, 0.0F);
    const float least = std::sqrt(std::max(clearance * clearance - above_edge * above_edge, 0.0F));
    mantle.standoff =
        std::max(mantle.standoff - stride, mantle.drop > -cling_gap ? least : -mantle_inset(mantle, tuning_));
    return mantle;
}

}  // namespace fulcrum::detail

// The order of a character's step, and its running and jumping.

#include <fulcrum/character/planes.hpp>
#include <fulcrum/character/steering.hpp>
#include <fulcrum/character/step.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::detail {
namespace {

/// Long enough to fall into a one-way floor, and too short to miss the next one down.
constexpr float drop_time = 0.08F;

/// After a wall jump the stick is ignored for this long, or it would pull straight back to the wall.
constexpr float wall_jump_lock = 0.15F;

/// For this long after a body has run into it, a character brakes with no more than its strength.
constexpr float reeling_time = 0.1F;

/// How quickly the stick wears down a platform's speed that it is held against, in m/s².
constexpr float frame_fade = 10;

/// Full at ordinary friction, and never quite none, so that ice is no trap.
float traction_on(const Surface& surface) {
    constexpr float full_grip = 0.4F;
    constexpr float least = 0.02F;
    return std::clamp(surface.friction / full_grip, least, 1.0F);
}

void clear(StepReport& report) {
    report.jumped = false;
    report.dashed = false;
    report.crushed = false;
    report.landing_speed.reset();
    report.touches.clear();
    report.pushes.clear();
}

vec2 shortened(vec2 stick) {
    return glm::dot(stick, stick) > 1 ? stick / glm::length(stick) : stick;
}

}  // namespace

Step::Step(CharacterState& state, const CharacterInput& input, const CharacterTuning& tuning,
           const CharacterWorld& world, float dt, Mover& mover, StepReport& report)
    : state_(state), input_(input), tuning_(tuning), world_(world), dt_(dt), mover_(mover), report_(report),
      arc_(tuning), flat_(world.surroundings.space() == Space::two_d), move_(shortened(input.move)),
      heading_(move_.x, 0, flat_ ? 0 : move_.y) {}

void Step::run() {
    clear(report_);
    const vec3 ground_travel = follow_ground();
    follow_cling();
    mover_.begin(world_.surroundings, mover_def(state_, tuning_, world_), state_.feet, state_.ground,
                 state_.velocity() * dt_);
    mover_.drop_through_one_ways(state_.since_drop < drop_time || state_.climbing);
    if (ground_travel != vec3{0}) {
        mover_.ride(ground_travel);
        ridden_ = ground_travel;
    }
    report_.crushed = !mover_.recover(dt_);
    land_if_overtaken();

    read_buttons();
    crouch_or_stand();
    grip_or_leave_ladder();
    try_dash();
    try_jump();
    try_cling();

    if (state_.cling) {
        move_clinging();
    } else if (state_.climbing) {
        move_on_ladder();
    } else if (is_dashing()) {
        move_dashing();
    } else if (state_.ground) {
        move_on_ground();
    } else {
        move_in_air();
    }

    adopt_ground();
    weigh_on_ground();
    state_.feet = mover_.feet();
    turn_to_face();
    age_timers();
    for (const Touch& touch : mover_.touches()) {
        report_.touches.try_add(touch);
    }
}

void Step::read_buttons() {
    if (input_.jump && !state_.jump_held) {
        state_.since_jump_press = 0;
    }
    dash_pressed_ = input_.dash && !state_.dash_held;
    state_.jump_held = input_.jump;
    state_.dash_held = input_.dash;
    if (state_.flight == Flight::held && !input_.jump) {
        state_.flight = Flight::cut;
    }
}

void Step::crouch_or_stand() {
    if (state_.cling) {
        return;
    }
    if (const bool wanted = input_.crouch && !state_.climbing; wanted != state_.crouching) {
        state_.crouching = wanted;
        if (!mover_.try_height(capsule_of(state_, tuning_).height)) {
            state_.crouching = !wanted;
        }
    }
    state_.crawling = state_.crouching && (state_.ground || state_.crawling);
}

vec3 Step::wished_velocity() const {
    return heading_ * tuning_.run_speed * (state_.crawling ? tuning_.crouch_pace : 1);
}

void Step::try_jump() {
    constexpr float rounding = 1e-4F;
    if (state_.since_jump_press > tuning_.jump_buffer + rounding) {
        return;
    }
    if (state_.ground && state_.ground->surface.one_way && input_.crouch) {
        state_.since_jump_press = CharacterState::long_ago;
        state_.since_drop = 0;
        mover_.drop_through_one_ways(true);
        leave_ground();
        state_.since_ground = CharacterState::long_ago;
        return;
    }

    // The ground was lost half a step, on average, before the step that counts from zero.
    const bool just_left = state_.since_ground + dt_ / 2 < tuning_.coyote_time;
    if (state_.cling) {
        jump_from_cling();
    } else if (state_.ground || state_.climbing || just_left) {
        const float lift = state_.ground ? state_.frame_velocity.y : state_.own_velocity.y;
        take_off();
        state_.own_velocity.y += state_.climbing ? 0 : std::max(lift, 0.0F);
        state_.climbing = false;
    } else if (try_wall_jump()) {
        take_off();
    } else if (tuning_.abilities.double_jump && state_.air_jump_ready) {
        state_.air_jump_ready = false;
        end_dash();
        const float rising = state_.own_velocity.y;
        take_off();
        state_.own_velocity.y = std::max(state_.own_velocity.y, rising);
    }
}

void Step::take_off() {
    end_dash();
    leave_ground();
    state_.own_velocity.y = arc_.takeoff_speed();
    state_.corrected_for = 0;
    state_.flight = input_.jump ? Flight::held : Flight::cut;
    state_.since_jump_press = CharacterState::long_ago;
    state_.since_ground = CharacterState::long_ago;
    report_.jumped = true;
}

void Step::leave_ground() {
    if (state_.ground) {
        constexpr float rounding = 1.01F;
        const bool overspeed = glm::length(state_.own_velocity) > tuning_.run_speed * rounding;
        state_.launched = overspeed && !is_dashing();
        state_.corrected_for.reset();
    }
    state_.own_velocity.y += state_.frame_velocity.y;
    state_.frame_velocity.y = 0;
    state_.ground.reset();
    mover_.leave_ground();
}

void Step::move_on_ground() {
    const Touch& ground = *state_.ground;
    SteeringRates rates{tuning_.ground, tuning_.run_speed, traction_on(ground.surface)};

    // Feet hold on any walkable slope, unless it is so slippery that they could not even brake against it.
    const vec3 downhill = horizontal(ground.normal) * (ground.normal.y * world_.gravity);
    if (traction_on(ground.surface) < 1 && length_squared(downhill) > rates.brake * rates.brake) {
        state_.own_velocity += downhill * dt_;
    }

    // A tight stop takes several times anyone's strength, which must not be what stops a rolling boulder.
    const vec3 wish = wished_velocity();
    if (state_.since_blow < reeling_time) {
        const float most = std::max(tuning_.strength / tuning_.mass, 1.0F);
        rates.brake = std::min(rates.brake, most);
        rates.turn = std::min(rates.turn, most);
    }

    const Motion<vec3> run = steer(state_.own_velocity, wish, rates, dt_);
    state_.own_velocity = run.velocity;
    walk(run.position);
}

/// `motion` is the character's own, to which a conveyor's is added.
void Step::walk(vec3 motion) {
    const vec3 before = state_.velocity();
    mover_.walk(motion + horizontal(state_.ground->surface.conveyor) * dt_, state_.own_velocity);
    meet_bodies(before);
}

void Step::move_in_air() {
    slide_down_wall();

    const SteeringRates rates{tuning_.air, tuning_.run_speed, 1};
    const vec3 wish = wished_velocity();
    const vec3 drift = horizontal(state_.own_velocity);
    Motion<vec3> run{drift * dt_, drift};
    if (state_.since_wall_jump + dt_ / 2 > wall_jump_lock) {
        run = state_.launched ? steer_launched(drift, wish, rates, dt_) : steer(drift, wish, rates, dt_);
    }
    if (state_.launched && wish != vec3{0} && length_squared(run.velocity - wish) < 1e-4F) {
        state_.launched = false;  // The stick has taken over.
    }
    const float opposed = -glm::dot(state_.frame_velocity, direction_or(heading_, vec3{0}));
    if (opposed > 0) {
        state_.frame_velocity += heading_ * std::min(opposed, frame_fade * dt_);
    }

    Fall fall{state_.own_velocity.y, state_.corrected_for};
    const float top_speed = state_.wall_sliding ? tuning_.wall_slide_speed : tuning_.max_fall_speed;
    if (state_.wall_sliding && fall.speed < -top_speed) {
        fall = {-top_speed};
    }
    const float rise = arc_.advance(fall, state_.flight, top_speed, dt_);
    state_.corrected_for = fall.corrected_for;
    state_.own_velocity = run.velocity + y_axis * fall.speed;
    fly(run.position + y_axis * rise);
}

/// `motion` is the character's own, to which its frame's is added.
void Step::fly(vec3 motion) {
    const vec3 before = state_.velocity();
    vec3 velocity = before;
    mover_.fly(motion + state_.frame_velocity * dt_ - ridden_, velocity);

    FixedVector<vec3, 8> walls;
    for (const Touch& touch : mover_.touches()) {
        constexpr float upright = 0.7F;
        if (touch.type == BodyType::fixed && std::abs(touch.normal.y) < upright) {
            walls.try_add(direction_or(horizontal(touch.normal), x_axis));
        }
        if (touch.normal.y < -upright && touch.type != BodyType::dynamic) {
            state_.flight = Flight::free;  // No hanging under a ceiling.
        }
    }
    state_.frame_velocity = clip_to_planes(state_.frame_velocity, walls);
    state_.own_velocity = velocity - state_.frame_velocity;
    if (mover_.ground()) {
        report_.landing_speed = std::max(-before.y, 0.0F);
    }
    meet_bodies(before);
}

void Step::turn_to_face() {
    if (heading_ == vec3{0}) {
        return;
    }
    float turn = 0;
    if (flat_) {
        turn = (heading_.x > 0 ? 0 : -pi) - state_.facing;  // By way of the viewer, never the back.
    } else {
        turn = wrap_angle(std::atan2(-heading_.z, heading_.x) - state_.facing);
    }
    const float kept = tuning_.facing_time > 0 ? std::exp(-dt_ / tuning_.facing_time) : 0;
    state_.facing += turn * (1 - kept);
    state_.facing = flat_ ? state_.facing : wrap_angle(state_.facing);
}

void Step::age_timers() {
    state_.since_jump_press += dt_;
    state_.since_wall_jump += dt_;
    state_.since_dash += dt_;
    state_.since_drop += dt_;
    state_.since_cling += dt_;
    state_.since_blow += dt_;
}

}  // namespace fulcrum::detail

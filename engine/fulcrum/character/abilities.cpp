// A character's optional moves: the dash, the wall slide and jump, and ladders.

#include <fulcrum/character/step.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::detail {
namespace {

/// From the end of one dash to the start of the next.
constexpr float dash_rest = 0.2F;

/// A wall this near can be jumped from, so that turning away just before the press is forgiven.
constexpr float wall_jump_reach = 0.15F;

/// How far the stick must go to mean a wall or a ladder.
constexpr float firm_push = 0.4F;

}  // namespace

void Step::try_dash() {
    const bool rested = state_.since_dash >= tuning_.dash_time + dash_rest;
    if (!dash_pressed_ || !tuning_.abilities.dash || !state_.dash_ready || !rested) {
        return;
    }
    vec3 aim = flat_ ? vec3{move_, 0} : heading_;
    aim.y = state_.ground ? std::max(aim.y, 0.0F) : aim.y;
    const vec3 facing = state_.facing_direction();
    const vec3 direction = direction_or(aim, flat_ ? x_axis * std::copysign(1.0F, facing.x) : facing);

    let_go();
    state_.since_dash = 0;
    if (direction.y > 0 || state_.climbing) {
        leave_ground();
        state_.since_ground = CharacterState::long_ago;
    }
    state_.own_velocity = direction * (tuning_.dash_distance / tuning_.dash_time);
    state_.flight = Flight::free;
    state_.corrected_for.reset();
    state_.launched = false;
    state_.climbing = false;
    state_.dash_ready = false;
    report_.dashed = true;
}

void Step::end_dash() {
    if (is_dashing()) {
        state_.since_dash = tuning_.dash_time;
        state_.own_velocity = clamp_length(state_.own_velocity, tuning_.run_speed);
    }
}

void Step::move_dashing() {
    // The dash ends partway through a step, so that it is as long at every rate.
    const float dashing = std::min(tuning_.dash_time - state_.since_dash, dt_);
    vec3 motion = state_.own_velocity * dashing;
    if (state_.since_dash + dt_ >= tuning_.dash_time) {
        end_dash();
        motion += state_.own_velocity * (dt_ - dashing);
    }
    if (state_.ground) {
        walk(motion);
    } else {
        fly(motion);
    }
}

bool Step::try_wall_jump() {
    if (!tuning_.abilities.wall_jump) {
        return false;
    }
    const auto wall = mover_.find_wall(wall_jump_reach);
    if (!wall) {
        return false;
    }
    end_dash();
    const vec3 away = direction_or(horizontal(wall->normal), x_axis);
    // Only a run is kept along the wall, or each jump would build on the last one's kick.
    const vec3 along = horizontal(state_.own_velocity) - away * glm::dot(state_.own_velocity, away);
    state_.own_velocity = clamp_length(along, tuning_.run_speed) + away * tuning_.wall_jump_speed;
    if (const auto body = world_.surroundings.find_state(wall->body)) {
        state_.frame_velocity = horizontal(body->velocity_at(wall->point));
    }
    state_.since_wall_jump = 0;
    state_.launched = false;
    return true;
}

void Step::slide_down_wall() {
    state_.wall_sliding = false;
    if (!tuning_.abilities.wall_jump || state_.own_velocity.y > 0) {
        return;
    }
    const auto wall = mover_.find_wall(skin);
    state_.wall_sliding = wall && glm::dot(heading_, wall->normal) < -firm_push;
}

/// Up is positive. In 3D, where the stick has no up, it is toward the ladder.
float Step::climb_input() const {
    if (flat_) {
        return move_.y;
    }
    return input_.crouch ? -1 : -glm::dot(heading_, input_.ladder->front);
}

void Step::grip_or_leave_ladder() {
    if (!input_.ladder || !tuning_.abilities.climb) {
        if (state_.climbing) {
            state_.climbing = false;
            leave_ground();
        }
        return;
    }
    const bool leaping = state_.flight != Flight::free && state_.own_velocity.y > 0;
    if (state_.climbing || state_.cling || leaping || is_dashing()) {
        return;
    }
    constexpr float top_margin = 0.05F;
    const bool below_top = mover_.feet().y < input_.ladder->top.y - top_margin;
    const bool may_descend = !state_.ground || (state_.ground->surface.one_way && !below_top);
    const float climb = climb_input();
    if ((climb > firm_push && below_top) || (climb < -firm_push && may_descend)) {
        leave_ground();
        state_.climbing = true;
        state_.flight = Flight::free;
        state_.corrected_for.reset();
        state_.launched = false;
        state_.air_jump_ready = true;
        state_.dash_ready = true;
    }
}

void Step::move_on_ladder() {
    const Ladder& ladder = *input_.ladder;
    const float climb = climb_input();
    const float to_top = ladder.top.y + 2 * skin - mover_.feet().y;
    const float rise = std::min(climb * tuning_.climb_speed * dt_, std::max(to_top, 0.0F));

    // In 3D the stick leads over the ladder only at its top. Lower down it would lead through the rungs.
    vec3 sideways = heading_;
    if (!flat_ && (to_top > tuning_.radius || climb < 0)) {
        sideways -= ladder.front * glm::dot(heading_, ladder.front);
    }
    state_.frame_velocity = ladder.velocity;
    state_.own_velocity = sideways * tuning_.climb_speed + y_axis * (rise / dt_);
    // The floor at a ladder's top is climbed through, and the one at its foot is stood on.
    mover_.drop_through_one_ways(to_top < tuning_.radius);
    fly(state_.own_velocity * dt_);
    report_.landing_speed.reset();

    if (climb > 0 && rise >= to_top) {
        mover_.drop_through_one_ways(false);
        mover_.settle(tuning_.step_height);
    }
    state_.climbing = !mover_.ground();
}

}  // namespace fulcrum::detail

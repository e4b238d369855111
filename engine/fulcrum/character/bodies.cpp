// A character and the bodies that move: riding them, pushing them, being hit, and weighing on them.

#include <fulcrum/character/step.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::detail {
namespace {

/// Whether a loose body whose velocity changes this much in a step loses its rider: it is jerked from
/// underfoot, or stops under one who flies on. A kick from below presses the feet on, up to that of any sane
/// catapult.
bool shakes_off(vec3 change) {
    constexpr float hardest_jerk = 3;
    constexpr float hardest_kick = 15;
    return change.y < -hardest_jerk || change.y > hardest_kick ||
           glm::length(horizontal(change)) > hardest_jerk + std::max(change.y, 0.0F);
}

}  // namespace

/// How far the ground has carried the character since the last step. It goes by the change of the body's pose
/// rather than by its velocity, which would drift on anything that turns.
vec3 Step::follow_ground() {
    if (!state_.ground) {
        return vec3{0};
    }
    if (state_.ground->type == BodyType::fixed) {
        state_.frame_velocity = state_.ground->surface.conveyor;
        return vec3{0};
    }
    const auto body = world_.surroundings.find_state(state_.ground->body);
    if (!body) {
        leave_ground();
        return vec3{0};
    }
    const Pose& before = state_.ground_pose;
    vec3 travel = body->pose.position - before.position;
    float turned = 0;
    if (body->pose.rotation != before.rotation) {
        const vec3 arm = state_.ground->point - before.position;
        const quat turn = body->pose.rotation * glm::conjugate(before.rotation);
        travel += turn * arm - arm;
        turned = flat_ ? 0 : rotation_vector(turn).y;
    }

    // A body that went further than its speed explains was put there, and takes no rider along.
    constexpr float longest_surprise = 0.5F;
    const vec3 conveyor = state_.ground->surface.conveyor;
    const vec3 velocity = body->velocity_at(state_.ground->point + travel);
    const bool loose = state_.ground->type == BodyType::dynamic;
    if (glm::distance(travel, velocity * dt_) > longest_surprise ||
        (loose && shakes_off(velocity + conveyor - state_.frame_velocity))) {
        leave_ground();
        return vec3{0};
    }
    // A solver also moves bodies out of overlaps, which is no speed to inherit.
    state_.frame_velocity = (loose ? velocity : travel / dt_) + conveyor;
    state_.facing += turned;
    return travel;
}

/// A floor that comes up faster than the character is rising has been landed on.
void Step::land_if_overtaken() {
    if (state_.ground && !mover_.ground()) {
        leave_ground();
    }
    if (state_.ground || state_.climbing || state_.cling) {
        return;
    }
    for (const Touch& touch : mover_.touches()) {
        const auto body = world_.surroundings.find_state(touch.body);
        const float closing = body ? body->velocity_at(touch.point).y - state_.own_velocity.y : 0;
        if (touch.normal.y > 0 && closing > 0 && mover_.settle(skin)) {
            report_.landing_speed = closing;
            adopt_ground();
            ridden_ = state_.frame_velocity * dt_;
            return;
        }
    }
}

/// Brings the state into line with the ground that the mover has now.
void Step::adopt_ground() {
    const std::optional<Touch>& ground = mover_.ground();
    if (!ground) {
        state_.since_ground += state_.ground ? 0 : dt_;
        if (state_.ground) {
            leave_ground();
        }
        return;
    }

    std::optional<BodyState> body;
    if (ground->type != BodyType::fixed) {
        body = world_.surroundings.find_state(ground->body);
    }
    const bool same_part =
        state_.ground && state_.ground->body == ground->body && state_.ground->tag == ground->tag;
    if (!same_part) {
        // Stepping onto something that moves changes no speed by itself: the feet then do that, as they can.
        const vec3 frame = ground->surface.conveyor + (body ? body->velocity_at(ground->point) : vec3{0});
        state_.own_velocity = horizontal(state_.velocity() - frame);
        state_.frame_velocity = frame;
        state_.sink_speed = report_.landing_speed.value_or(0) - frame.y;
    }
    state_.ground = ground;
    state_.flight = Flight::free;
    state_.launched = false;
    state_.wall_sliding = false;
    state_.air_jump_ready = true;
    state_.dash_ready = true;
    state_.since_ground = 0;
    if (body) {
        state_.ground_pose = body->pose;
    }
}

/// The character's weight, as a mass that keeps coming down on the body and is slowed by it. A plain force
/// would fling a light seesaw down faster than anything falls.
void Step::weigh_on_ground() {
    if (!state_.ground || state_.ground->type != BodyType::dynamic) {
        return;
    }
    const auto body = world_.surroundings.find_state(state_.ground->body);
    if (!body) {
        return;
    }
    // More would shoot a pebble out from underfoot.
    constexpr float most_closing_speed = 4;
    const vec3 point = state_.ground->point;
    const float body_rise = body->velocity_at(point).y;
    const float closing =
        std::clamp(state_.sink_speed + world_.gravity * dt_ + body_rise, 0.0F, most_closing_speed);
    const float impulse = closing / (1 / tuning_.mass + body->inverse_mass_at(point, y_axis));
    state_.sink_speed = closing - body_rise - impulse / tuning_.mass;
    report_.pushes.try_add({state_.ground->body, -y_axis * impulse, point});
}

/// The mover stops at a body as at a wall. This gives back the speed that a body in motion leaves room for.
void Step::meet_bodies(vec3 velocity_before) {
    const std::optional<Touch>& ground = mover_.ground();
    const vec3 shove = shove_velocity();
    FixedVector<BodyId, 8> met;
    for (const Touch& touch : mover_.touches()) {
        const bool underfoot = ground && ground->body == touch.body;
        if (touch.type == BodyType::fixed || underfoot || std::ranges::find(met, touch.body) != met.end()) {
            continue;
        }
        met.try_add(touch.body);
        const auto body = world_.surroundings.find_state(touch.body);
        constexpr float overhead = -0.5F;
        if (!body || touch.normal.y > -overhead) {
            continue;
        }
        // What slopes overhead, like a hanging flap, is pushed on by one who walks into it, and otherwise
        // borne.
        constexpr float least_pace = 0.01F;
        const bool walks_into =
            glm::dot(horizontal(velocity_before - state_.frame_velocity), touch.normal) < -least_pace;
        if (ground && touch.normal.y < overhead && !walks_into) {
            if (!can_crush(*body, tuning_.mass)) {
                hold_off(touch, *body, state_.frame_velocity);
            }
            continue;
        }
        if (glm::dot(shove, touch.normal) < 0) {
            hold_off(touch, *body, shove);
            continue;
        }

        const bool sideways = ground || touch.normal.y > overhead;
        const vec3 normal = sideways ? direction_or(horizontal(touch.normal), x_axis) : touch.normal;
        const float before = glm::dot(velocity_before, normal);
        const float now = glm::dot(state_.velocity(), normal);
        const float after =
            touch.type == BodyType::dynamic
                ? exchange(touch, *body, normal, before)
                : std::max(before, std::min(glm::dot(body->velocity_at(touch.point), normal), now));
        state_.own_velocity += normal * (after - now);
    }
}

/// The speed at which platforms are pushing the character along.
vec3 Step::shove_velocity() const {
    vec3 shove{0};
    for (const Touch& touch : mover_.touches()) {
        const auto body =
            touch.type == BodyType::kinematic ? world_.surroundings.find_state(touch.body) : std::nullopt;
        if (body) {
            shove +=
                touch.normal * std::max(glm::dot(body->velocity_at(touch.point) - shove, touch.normal), 0.0F);
        }
    }
    return shove;
}

/// With the ground or a platform behind it, the character does not give: the body must match `velocity`.
void Step::hold_off(const Touch& touch, const BodyState& body, vec3 velocity) {
    const vec3 point = push_point(touch, body, touch.normal);
    // What has come in too far is eased out again, or a little friction would add up to a crush.
    constexpr float easing_time = 0.1F;
    UprightCapsule capsule = capsule_of(state_, tuning_);
    capsule.feet = mover_.feet();
    const vec3 end = touch.normal.y > 0 ? capsule.lower_centre() : capsule.upper_centre();
    const float depth = capsule.radius + skin - glm::dot(end - touch.point, touch.normal);
    const float easing = std::max(depth - lean_depth, 0.0F) / easing_time;
    const float closing = glm::dot(body.velocity_at(point) - velocity, touch.normal) + easing;
    if (touch.type == BodyType::dynamic && closing > 0) {
        const float impulse = closing / body.inverse_mass_at(point, touch.normal);
        report_.pushes.try_add({touch.body, -touch.normal * impulse, point});
    }
}

/// Hands push level with the centre of mass where they can reach it, so crates slide rather than tumble.
vec3 Step::push_point(const Touch& touch, const BodyState& body, vec3 normal) const {
    constexpr float level = 0.1F;
    if (std::abs(normal.y) > level) {
        return touch.point;
    }
    const float feet = mover_.feet().y;
    const float height = std::clamp(body.centre_of_mass.y, feet, feet + capsule_of(state_, tuning_).height);
    return {touch.point.x, height, touch.point.z};
}

/// Trades momentum with a dynamic body, and returns the character's new speed along the normal. What the body
/// brings counts in full; what the character brings is limited by its strength.
float Step::exchange(const Touch& touch, const BodyState& body, vec3 normal, float speed) {
    const vec3 point = push_point(touch, body, normal);
    const float body_speed = glm::dot(body.velocity_at(point), normal);
    if (body_speed <= speed) {
        return speed;
    }
    const float give = body.inverse_mass_at(point, normal);
    const float shared_mass = 1 / (1 / tuning_.mass + give);
    const float standing_speed = glm::dot(state_.frame_velocity, normal);
    const float blow = std::max(body_speed - std::max(speed, standing_speed), 0.0F) * shared_mass;
    const float impulse = std::min((body_speed - speed) * shared_mass, blow + tuning_.strength * dt_);
    report_.pushes.try_add({touch.body, -normal * impulse, point});
    constexpr float least_felt = 0.01F;
    if (blow > least_felt * tuning_.mass) {
        state_.since_blow = 0;
    }
    return body_speed - impulse * give;
}

}  // namespace fulcrum::detail

#include <fulcrum/control/drive.hpp>
#include <fulcrum/hand/axis_pointer.hpp>
#include <fulcrum/hand/hold.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float stretch = 1;                 // How far beyond its reach a hand keeps hold, in metres.
constexpr float max_slack = pi;              // How far the pointer may lead a hinge.
constexpr float max_turn_speed = 10;         // rad/s
constexpr float push_slack = 0.3F;           // How far a push may lead the held point, in metres.
constexpr float most_follow_through = 0.3F;  // In radians or metres.
constexpr float least_arm = 0.1F;            // A hand on the very axis can still twist.
constexpr float least_braking_share = 0.1F;  // Of the effort, however much of it the weight takes.

Pose frame_of(const World& world, BodyId base) {
    return base ? world.pose(base) : Pose{};
}

AxisPointer pointer_for(const World& world, const Pick& pick, const AxisGrip& grip, const Reach& reach) {
    const Pose frame = frame_of(world, grip.base);
    return {grip, world.space(), frame.to_local(pick.point), frame.to_local(reach.eye),
            frame.to_local(reach.aim)};
}

class AxisHold final : public Hold {
public:
    AxisHold(World& world, const Pick& pick, const AxisGrip& grip, const Reach& reach)
        : world_(world), body_(pick.body), grip_(grip), pointer_(pointer_for(world, pick, grip, reach)),
          drive_(grip.joint, {.gains = grip.gains}), local_point_(world.pose(pick.body).to_local(pick.point)),
          wanted_(world.state(grip.joint).position) {
        if (is_hinge()) {
            drive_.tuning().max_speed = max_turn_speed;
        }
    }

    AxisHold(const AxisHold&) = delete;
    AxisHold& operator=(const AxisHold&) = delete;

    ~AxisHold() override {
        if (world_.contains(grip_.joint)) {
            drive_.rest(world_, grip_.friction);
        }
    }

    bool lasts(const Reach& reach, vec3 point) const override {
        return world_.contains(grip_.joint) && glm::distance(reach.eye, point) <= reach.reach + stretch;
    }

    float pull(const Reach& reach, float dt) override {
        const Pose frame = frame_of(world_, grip_.base);
        const float position = world_.state(grip_.joint).position;
        const float before = target();
        if (reach.push) {
            follow_push(reach, position, dt);
        } else {
            follow_pointer(reach, frame, position);
        }

        const float latest = (target() - before) / dt;
        const float speed = steady_velocity(latest, target_speed_, 0.0F);
        target_speed_ = latest;

        fit_effort(frame, reach.strength);
        // Led on past a stop, it does not ease up to it: so a door can be slammed.
        const float follow_through =
            std::clamp(wanted_ - target(), -most_follow_through, most_follow_through);
        drive_.seek(world_, target() + follow_through - speed * dt, speed, dt);

        const float error = std::abs(target() - position);
        return is_hinge() ? 2 * pointer_.arm() * std::sin(error / 2) : error;
    }

    std::optional<Track> track() const override {
        if (grip_.base && !world_.contains(grip_.base)) {
            return Track{};
        }
        const Pose frame = frame_of(world_, grip_.base);
        const vec3 axis = frame.rotation * direction_or(grip_.axis, z_axis);
        if (!is_hinge()) {
            return Track{.way = axis, .mount = grip_.base};
        }
        const vec3 arm = held_point() - frame.to_world(grip_.anchor);
        return Track{direction_or(glm::cross(axis, arm), x_axis), axis, grip_.base};
    }

    std::optional<Pulling> pulling() const override {
        if (!world_.contains(grip_.joint)) {
            return std::nullopt;
        }
        const JointState state = world_.state(grip_.joint);
        return Pulling{grip_.type, x_axis * target(), x_axis * state.position, x_axis * state.effort};
    }

    void regrip(const Grip& grip) override {
        if (const auto* axis = std::get_if<AxisGrip>(&grip); axis != nullptr && axis->joint == grip_.joint) {
            grip_ = *axis;
            drive_.tuning().gains = axis->gains;
        }
    }

    void hash(Hasher& hasher) const override {
        pointer_.hash(hasher);
        drive_.hash(hasher);
        hasher.add(wanted_);
        hasher.add(target_speed_);
    }

private:
    bool is_hinge() const { return grip_.type == JointType::hinge; }

    vec3 held_point() const { return world_.pose(body_).to_world(local_point_); }

    void follow_pointer(const Reach& reach, const Pose& frame, float position) {
        wanted_ += pointer_.advance(frame.to_local(reach.eye), frame.to_local(reach.aim));
        if (is_hinge()) {
            wanted_ = std::clamp(wanted_, position - max_slack, position + max_slack);
        }
    }

    /// With no pointer on the screen to show it, slack would feel like a fault. So a push winds up none at a
    /// limit, and little against a load.
    void follow_push(const Reach& reach, float position, float dt) {
        const float lever = is_hinge() ? std::max(pointer_.arm(), least_arm) : 1;
        const float lead = std::min(push_slack / lever, 1.0F);
        wanted_ += glm::dot(*reach.push, track()->way) * dt / lever;
        wanted_ = std::clamp(wanted_, position - lead, position + lead);
        wanted_ = target();
        // The pointer starts afresh, for when it takes over again.
        pointer_ = pointer_for(world_, {body_, held_point()}, grip_, reach);
    }

    float target() const {
        return grip_.limits ? std::clamp(wanted_, grip_.limits->low, grip_.limits->high) : wanted_;
    }

    /// Turns the holder's strength at the held point into the joint's effort, and finds how well that brakes.
    void fit_effort(const Pose& frame, float strength) {
        const BodyState state = world_.state(body_);
        const vec3 anchor = frame.to_world(grip_.anchor);
        const vec3 axis = frame.rotation * direction_or(grip_.axis, z_axis);
        const float mass = world_.mass(body_);
        const vec3 weight = -y_axis * (mass * world_.gravity());

        const float lever = is_hinge() ? std::max(pointer_.arm(), least_arm) : 1;
        const float inertia = is_hinge() ? moment_about(state, anchor, axis) : mass;
        const vec3 load = is_hinge() ? glm::cross(state.centre_of_mass - anchor, weight) : weight;

        const float effort =
            std::min(strength * lever, inertia * max_drive_acceleration / lever + grip_.resistance);
        const float spare = std::max(effort - std::abs(glm::dot(load, axis)), effort * least_braking_share);
        drive_.tuning().max_effort = effort;
        drive_.tuning().braking = spare / inertia;
    }

    World& world_;
    BodyId body_;
    AxisGrip grip_;
    AxisPointer pointer_;
    JointDrive drive_;
    vec3 local_point_;
    float wanted_;  ///< Where the pointer would have the joint. Beyond a limit, the excess is slack.
    float target_speed_ = 0;
};

}  // namespace

std::unique_ptr<Hold> make_hold(World& world, const Pick& pick, const AxisGrip& grip, const Reach& reach) {
    return std::make_unique<AxisHold>(world, pick, grip, reach);
}

}  // namespace fulcrum

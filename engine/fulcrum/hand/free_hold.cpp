#include <fulcrum/control/drive.hpp>
#include <fulcrum/control/spring.hpp>
#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/hand/hold.hpp>

namespace fulcrum {
namespace {

/// Closes the gap between where a body was taken and where the aim was then.
constexpr Spring gathering = Spring::from_frequency(2);

class FreeHold final : public Hold {
public:
    FreeHold(World& world, const Pick& pick, const FreeGrip& grip, const Reach& reach)
        : world_(world), body_(pick.body), drive_(world, pick.body, pick.point, {.gains = grip.gains}),
          target_(pick.point), turns_with_arm_(grip.edge_range && world.space() == Space::three_d) {
        gap_.value = pick.point - within_reach(reach);
        if (grip.keeps_orientation) {
            orientation_ = world.pose(pick.body).rotation;
        }
    }

    bool lasts(const Reach& /*reach*/, vec3 /*point*/) const override {
        return world_.type(body_) == BodyType::dynamic;
    }

    float pull(const Reach& reach, float dt) override {
        gap_.follow(vec3{0}, gathering, dt);
        const vec3 target = within_reach(reach) + gap_.value;
        const vec3 latest = (target - target_) / dt;
        const vec3 sweep = steady_velocity(latest, target_velocity_, reach.velocity) - reach.velocity;
        const vec3 velocity = reach.velocity + clamp_length(sweep, drive_.tuning().max_speed);
        target_ = target;
        target_velocity_ = latest;

        if (turns_with_arm_) {
            swing_with(target - reach.eye);
        }
        // What has been turned keeps its new orientation, even from a pinch.
        if (reach.turn != vec3{0}) {
            const quat actual = world_.pose(body_).rotation;
            orientation_ = turned(orientation_.value_or(actual), actual, reach.turn * dt);
        }

        // The aim is where to be when the step ends, and the drive wants the target as the step begins.
        drive_.tuning().strength = reach.strength;
        drive_.seek({.point = target - velocity * dt, .velocity = velocity, .orientation = orientation_}, dt);
        return glm::distance(target, drive_.point());
    }

    std::optional<Pulling> pulling() const override {
        return Pulling{.target = target_, .value = drive_.point(), .effort = drive_.force()};
    }

    void regrip(const Grip& grip) override {
        if (const auto* loose = std::get_if<FreeGrip>(&grip)) {
            drive_.tuning().gains = loose->gains;
        }
    }

    void hash(Hasher& hasher) const override {
        drive_.hash(hasher);
        fulcrum::hash(hasher, Pose{target_, orientation_.value_or(no_rotation)});
        fulcrum::hash(hasher, target_velocity_);
        hasher.add(bearing_.value_or(0.0F));
        fulcrum::hash(hasher, gap_.value);
        fulcrum::hash(hasher, gap_.velocity);
    }

private:
    vec3 within_reach(const Reach& reach) const { return aim_within_reach(reach, world_.space()); }

    /// Turns the body as far about the vertical as the arm has swung.
    void swing_with(vec3 arm) {
        constexpr float shortest_arm = 0.5F;  // Nearer to overhead or underfoot, its bearing is erratic.
        if (glm::length(horizontal(arm)) < shortest_arm) {
            bearing_.reset();
            return;
        }
        const float bearing = std::atan2(-arm.z, arm.x);
        const float swing = wrap_angle(bearing - bearing_.value_or(bearing));
        bearing_ = bearing;
        if (orientation_ && swing != 0) {
            orientation_ = glm::normalize(glm::angleAxis(swing, y_axis) * *orientation_);
        }
    }

    const World& world_;
    BodyId body_;
    BodyDrive drive_;
    Smoothed<vec3> gap_;
    vec3 target_;
    bool turns_with_arm_;
    std::optional<float> bearing_;  ///< Of the arm, about y.
    vec3 target_velocity_{0};
    std::optional<quat> orientation_;
};

}  // namespace

std::unique_ptr<Hold> make_hold(World& world, const Pick& pick, const FreeGrip& grip, const Reach& reach) {
    return std::make_unique<FreeHold>(world, pick, grip, reach);
}

}  // namespace fulcrum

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
          target_(pick.point) {
        gap_.value = pick.point - within_reach(reach);
        if (grip.keeps_orientation) {
            orientation_ = world.pose(pick.body).rotation;
        }
    }

    bool lasts(const Reach& /*reach*/, vec3 /*point*/) const override { return true; }

    float pull(const Reach& reach, float dt) override {
        gap_.follow(vec3{0}, gathering, dt);
        const vec3 target = within_reach(reach) + gap_.value;
        const vec3 latest = (target - target_) / dt;
        const vec3 sweep = steady_velocity(latest, target_velocity_, reach.velocity) - reach.velocity;
        const vec3 velocity = reach.velocity + clamp_length(sweep, drive_.tuning().max_speed);
        target_ = target;
        target_velocity_ = latest;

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

    void hash(Hasher& hasher) const override {
        drive_.hash(hasher);
        fulcrum::hash(hasher, Pose{target_, orientation_.value_or(no_rotation)});
        fulcrum::hash(hasher, target_velocity_);
        fulcrum::hash(hasher, gap_.value);
        fulcrum::hash(hasher, gap_.velocity);
    }

private:
    vec3 within_reach(const Reach& reach) const {
        const vec3 axes_in_use{1, 1, world_.space() == Space::two_d ? 0 : 1};
        return reach.eye * axes_in_use + clamp_length((reach.aim - reach.eye) * axes_in_use, reach.reach);
    }

    const World& world_;
    BodyId body_;
    BodyDrive drive_;
    Smoothed<vec3> gap_;
    vec3 target_;
    vec3 target_velocity_{0};
    std::optional<quat> orientation_;
};

}  // namespace

std::unique_ptr<Hold> make_hold(World& world, const Pick& pick, const FreeGrip& grip, const Reach& reach) {
    return std::make_unique<FreeHold>(world, pick, grip, reach);
}

}  // namespace fulcrum

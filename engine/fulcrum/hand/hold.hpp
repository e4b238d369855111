#pragma once

#include <fulcrum/hand/hand.hpp>

#include <memory>

namespace fulcrum {

/// The part of a Hand that differs with the grip. Destroying it lets go.
class Hold {
public:
    virtual ~Hold() = default;

    /// Whether it can go on, with the held point at `point`.
    virtual bool lasts(const Reach& reach, vec3 point) const = 0;

    /// Commands the motor for the coming step. Returns how far the held point is from its target, in metres.
    virtual float pull(const Reach& reach, float dt) = 0;

    virtual std::optional<Track> track() const { return std::nullopt; }
    virtual std::optional<Pulling> pulling() const { return std::nullopt; }
    virtual void regrip(const Grip& /*grip*/) {}

    virtual void hash(Hasher& hasher) const = 0;
};

std::unique_ptr<Hold> make_hold(World& world, const Pick& pick, const FreeGrip& grip, const Reach& reach);
std::unique_ptr<Hold> make_hold(World& world, const Pick& pick, const AxisGrip& grip, const Reach& reach);
std::unique_ptr<Hold> make_hold(World& world, const Pick& pick, const TugGrip& grip, const Reach& reach);

inline vec3 aim_within_reach(const Reach& reach, Space space) {
    const vec3 axes_in_use{1, 1, space == Space::two_d ? 0 : 1};
    return reach.eye * axes_in_use + clamp_length((reach.aim - reach.eye) * axes_in_use, reach.reach);
}

/// The velocity that a target can be trusted to keep: the median, on each axis, of its velocities in this
/// step and the last and of what is expected of it. A pointer that jumps, or that is read less often than
/// the world steps, then flings nothing.
template <typename T>
T steady_velocity(const T& latest, const T& previous, const T& expected) {
    return glm::clamp(expected, glm::min(latest, previous), glm::max(latest, previous));
}

/// A wanted orientation, turned further by a rotation vector. It never gets far ahead of the body's `actual`
/// one, so turning something that is stuck winds nothing up.
inline quat turned(quat wanted, quat actual, vec3 turn) {
    constexpr float longest_lead = 1;  // rad
    if (turn == vec3{0}) {
        return wanted;
    }
    const quat next = rotation_from_vector(clamp_length(turn, longest_lead)) * wanted;
    const vec3 lead = clamp_length(rotation_vector(next * glm::conjugate(actual)), longest_lead);
    return glm::normalize(rotation_from_vector(lead) * actual);
}

}  // namespace fulcrum

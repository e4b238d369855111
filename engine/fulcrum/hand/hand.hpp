#pragma once

#include <fulcrum/hand/grip.hpp>
#include <fulcrum/hand/pick.hpp>
#include <fulcrum/hand/pulling.hpp>

#include <memory>

namespace fulcrum {

class Hold;

/// How a held mechanism can move, in the world's axes.
struct Track {
    vec3 way = x_axis;          ///< Of the held point, as the joint's position grows.
    std::optional<vec3> hinge;  ///< Its axis, if it turns.
    BodyId mount;               ///< Empty for the world.
};

/// Holds one body at a time and leads it after the holder's aim. The World must outlive the hold.
///
/// It lets go by itself when the body or its joint is removed, when the holder stands on the body, after a
/// second at over 2 m from its target, and when a mechanism is left a metre out of reach.
class Hand {
public:
    Hand();
    Hand(Hand&& other) noexcept;
    Hand& operator=(Hand&& other) noexcept;
    /// Lets go.
    ~Hand();

    /// Lets go of what it held before.
    void take(World& world, const Pick& pick, const Grip& grip, const Reach& reach);
    void release();

    /// Call before each step of the world.
    void update(const Reach& reach, float dt);

    /// Empty if nothing is held.
    BodyId held() const;
    /// The held point, in the world.
    std::optional<vec3> point() const;
    /// How far that was from its target in the last update, in metres.
    float miss() const { return miss_; }
    /// Nothing unless a mechanism is held.
    std::optional<Track> track() const;
    /// Nothing unless a motor is leading what is held.
    std::optional<Pulling> pulling() const;

    /// Takes up the gains of what is held, and a mechanism's limits and resistance, without letting go.
    void regrip(const Grip& grip);

    void hash(Hasher& hasher) const;

private:
    World* world_ = nullptr;
    BodyId body_;
    vec3 local_point_{0};
    float miss_ = 0;
    float time_astray_ = 0;
    std::unique_ptr<Hold> hold_;
};

}  // namespace fulcrum

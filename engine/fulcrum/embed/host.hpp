#pragma once

#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/physics/surroundings.hpp>

#include <span>
#include <unordered_map>

namespace fulcrum::detail {

/// The body that stands for a character in a game's own world.
struct StandIn {
    UprightCapsule capsule;
    float mass = 0;
    vec3 velocity{0};
};

/// A game's own physics world, as one embedded character sees it and acts on it.
///
/// A BodyId is the address of the game's body. The game may destroy that between steps without a word, so an
/// address is followed only once the world has given it out again.
class Host : public Surroundings {
public:
    /// Before anything is asked in a step.
    void begin(const UprightCapsule& capsule, float dt);
    /// Before the game has its world back.
    void end() { seen_.clear(); }

    std::optional<BodyState> find_state(BodyId body) const final;
    /// Null if the body is gone.
    void* find_body(BodyId body) const;

    /// Downward, in metres a second squared.
    virtual float gravity() const = 0;
    virtual void push(void* body, vec3 impulse, vec3 point) = 0;
    virtual void place(const StandIn& stand_in) = 0;
    /// The change of velocity that loose bodies gave the stand-in in the world's last step.
    virtual vec3 blow() const = 0;

protected:
    virtual BodyState state_of(void* body) const = 0;
    /// Without following the address.
    virtual bool holds(const void* body) const = 0;

    /// For a body that the world has just given out.
    BodyId name(void* body) const;

    /// Adds the piece if it reaches into the region, or went through it as a platform.
    void offer(Obstacle piece, vec3 velocity, const Aabb& region, std::vector<Obstacle>& found) const;

    /// Good until the next `begin`. Flat points are given a little thickness. Null if they are not finite.
    const Hull* hull_around(std::span<const vec3> points) const;

    /// The middle of the character, as the step began.
    vec3 viewpoint() const { return viewpoint_; }

private:
    vec3 viewpoint_{0};
    float dt_ = 0;
    mutable std::vector<void*> seen_;
    /// By the hash of their points, as the game may change or free a shape.
    mutable std::unordered_map<std::uint64_t, HullPtr> hulls_;
    std::vector<Obstacle> near_;
};

}  // namespace fulcrum::detail

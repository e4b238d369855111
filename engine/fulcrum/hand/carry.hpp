#pragma once

#include <fulcrum/hand/carry_place.hpp>
#include <fulcrum/hand/pulling.hpp>

namespace fulcrum {

/// Floats a body, and what is stacked on it, in front of its carrier on a Spring. The World must outlive it.
class Carry {
public:
    /// Picks the cargo up. See `can_carry`.
    Carry(World& world, std::shared_ptr<Cargo> cargo, const Carrier& carrier, CargoOf cargo_of);
    Carry(const Carry&) = delete;
    Carry& operator=(const Carry&) = delete;
    /// Puts down what it still has.
    ~Carry();

    /// Call before each step. Returns false when the carry is over: the body is gone, has come to bear the
    /// carrier, or has been stuck far away or out of sight for a while.
    bool update(const Carrier& carrier, float dt);

    /// Lets the whole stack fly at one velocity. The carry is then over.
    void hurl(vec3 velocity);

    BodyId body() const { return load_.front().cargo->body(); }
    /// Of the whole stack.
    float mass() const;
    /// Of the lowest body, which must still be there.
    Pulling pulling() const;

    void hash(Hasher& hasher) const;

private:
    struct Piece {
        std::shared_ptr<Cargo> cargo;
        Pose seat;  ///< Of its centre of mass, in the frame of the lowest body's.
    };

    bool has(const Piece& piece) const;
    Pose centred_pose(BodyId body) const;
    Aabb extent(quat attitude) const;
    void square_up(const Carrier& carrier);
    void update_stack(float strength);
    bool is_lost(const Carrier& carrier, float miss, float dt);
    vec3 pull(const Carrier& carrier, vec3 place, float dt);
    void command_stack(const Velocity& velocity, float acceleration, float dt);

    World& world_;
    BodyId carrier_;
    CargoOf cargo_of_;
    std::vector<Piece> load_;  ///< The lowest first.
    CarryPlace place_;
    quat attitude_ = no_rotation;  ///< Of the lowest body, in the axes of the place.
    std::optional<vec3> last_place_;
    vec3 place_velocity_{0};
    float time_lost_ = 0;
};

}  // namespace fulcrum

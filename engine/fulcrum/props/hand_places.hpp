#pragma once

#include <fulcrum/character/cling.hpp>
#include <fulcrum/geometry/handhold.hpp>
#include <fulcrum/rig/grasp.hpp>
#include <fulcrum/sim/simulation.hpp>

/// Where a character's hands are drawn on what they hold. None of this changes play.
namespace fulcrum {

/// A prop that is also this is drawn with handles, and a hand goes to the one nearest to the held point.
class Handled {
public:
    virtual ~Handled() = default;

    /// Balls, capsules and cylinders, in the frame of its body.
    virtual std::span<const Solid> handles() const = 0;
};

/// All in the world.
struct HandPlace {
    Pose hold;
    Purchase purchase = Purchase::flat;
    std::vector<Part> touched;  ///< What the fingers close on.
};

/// For a hand that comes from `from` and has `body` at `point`.
HandPlace place_on_grabbed(const Simulation& sim, BodyId body, vec3 point, vec3 from);

/// For the hand on one side of a carried body. `outward` is a unit vector to that side.
HandPlace place_on_carried(const World& world, BodyId body, vec3 outward, vec3 from);

/// For one hand of a character who holds on to a ledge or a pole, and whose feet are drawn at `feet`.
HandPlace place_on_cling(const Cling& cling, std::size_t side, vec3 feet);

/// Takes a place on a body back to where the body is drawn, `seconds` before now.
void rewind(HandPlace& place, const BodyState& body, float seconds);

}  // namespace fulcrum

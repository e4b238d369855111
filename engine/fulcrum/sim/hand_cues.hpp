#pragma once

#include <fulcrum/geometry/handhold.hpp>
#include <fulcrum/physics/body.hpp>

namespace fulcrum {

/// Where a player stands with the thing in hand, if that can be fixed.
enum class Fixing : std::uint8_t {
    none,     ///< No such thing is in hand.
    apart,    ///< It touches nothing to fix it to.
    blocked,  ///< A character is in its way.
    ready,    ///< A press of `fix` would fix it.
    joined,   ///< It is fixed to other loose things, and a press would part it from them.
    fixed,    ///< It will come off at a press, or if the aim is drawn away.
};

/// What a grab would take.
struct GrabCue {
    BodyId body;
    vec3 point{0};
    std::optional<Handhold> edge;  ///< If it is taken by an edge.
};

/// A player's prop that is also this tells a view what its hands would do.
class HandCues {
public:
    virtual ~HandCues() = default;

    virtual std::optional<GrabCue> grab_cue(vec3 aim) const = 0;
    virtual Fixing fixing() const = 0;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/solve/errands.hpp>
#include <fulcrum/solve/performer.hpp>

// Errands, done in the full simulation by watching what happens, as a person would.
namespace fulcrum::solving {

/// Where a phantom must be for the next part of an errand.
struct Site {
    enum class Type {
        in_reach,  ///< With `point` in sight and within `furthest` of the eye.
        before,    ///< Level with `point`, and from `nearest` to `furthest` short of it.
        inside,    ///< Touching `volume`.
    };

    Type type = Type::in_reach;
    vec3 point{0};
    float nearest = 0;
    float furthest = 0;
    float eye_height = 0;
    Convex volume;
    BodyId body;  ///< That it goes along with.
    Pose body_pose;

    bool holds(const Phantom& phantom, const Rehearsal& rehearsal) const;
};

/// None if there is nothing to do: the lever is over already, say. A prize has none, as the search itself
/// touches it.
std::optional<Site> site_of(const Errand& errand, const Performer& performer, bool carrying);

/// Does what is done at the site. Of a delivery, that is picking up, or if it is `carrying`, putting down.
/// False if it came to nothing.
bool do_errand(const Errand& errand, Performer& performer, bool carrying);

}  // namespace fulcrum::solving

#pragma once

#include <fulcrum/look/draw_list.hpp>

#include <optional>

namespace fulcrum {

/// A golden star over a dais, in a zone that glitters.
class GoalLook {
public:
    /// With no star there is only the glitter, for a prize of the level's own.
    GoalLook(vec3 size, Space space, bool has_star);

    /// What keeps still.
    DrawList dais() const;
    /// The rest, at a time in seconds, and some seconds after it was reached.
    DrawList at(double time, std::optional<float> since_reached) const;

private:
    void add_glitter(DrawList& list, double time) const;

    vec3 size_;
    bool flat_;
    bool has_star_;
    float radius_;  ///< Of the star.
    DrawList star_;
    DrawList rays_;  ///< Behind the star in 2D, and in 3D a shaft that shows from far off.
};

}  // namespace fulcrum

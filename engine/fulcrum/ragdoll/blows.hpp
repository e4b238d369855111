#pragma once

#include <fulcrum/ragdoll/puppet.hpp>

#include <map>

namespace fulcrum {

/// Something moving ran into a figure.
struct Blow {
    vec3 point{0};
    vec3 direction = x_axis;  ///< Of the push.
    float closing_speed = 0;
    /// The speed that it would give the whole figure, if that were free and the two stuck together.
    float severity = 0;
};

/// Measures blows by the speeds before a step. An impulse would not do: it is as large as the muscles' pull.
class Blows {
public:
    /// Call before the world's step.
    void watch(const Puppet& puppet);

    /// For a contact in that step, with its normal toward `other`. To run into a thing is no blow.
    void feel(const Puppet& puppet, BodyId other, vec3 point, vec3 normal);

    /// The hardest since the last call.
    std::optional<Blow> take();

    /// Gives the bones, and those near the blow most, the momentum that the muscles took from it.
    void give_way(const Puppet& puppet, const Blow& blow) const;

private:
    std::map<BodyId, BodyState> neighbours_;
    vec3 velocity_{0};
    std::optional<Blow> hardest_;
    std::vector<Obstacle> near_;
};

}  // namespace fulcrum

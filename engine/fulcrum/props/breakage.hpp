#pragma once

#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/physics/world.hpp>

#include <map>

namespace fulcrum {

/// Measures how hard a body is hit. An impulse would not do: a weight at rest gives one too, and a larger
/// one the longer the step.
class ImpactGauge {
public:
    /// Call before the world's step.
    void watch(const World& world, BodyId body);

    /// For a contact in that step, with its normal toward `other`: the speed into a wall that would be as
    /// hard a blow.
    float impact(const World& world, BodyId other, vec3 point, vec3 normal) const;

private:
    BodyState own_;
    std::map<BodyId, BodyState> neighbours_;
    std::vector<Obstacle> near_;
};

/// What is left of a body that broke. It is only drawn, and touches nothing.
struct Splinters {
    static constexpr float lifetime = 0.8F;  ///< In seconds.

    Aabb box;  ///< Where the body was.
    float gravity = 0;

    void draw(DrawList& list, float age, Color color, Space space) const;
};

}  // namespace fulcrum

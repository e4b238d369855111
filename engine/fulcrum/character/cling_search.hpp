#pragma once

#include <fulcrum/character/cling.hpp>
#include <fulcrum/character/nearby.hpp>
#include <fulcrum/character/tuning.hpp>

namespace fulcrum::detail {

/// Looks for ledges and poles among what is near a character. Points are in the world.
class ClingSearch {
public:
    ClingSearch(Nearby& nearby, const CharacterTuning& tuning) : nearby_(nearby), tuning_(tuning) {}

    /// The highest ledge that is beside the upright line down from `top`, at most `depth` down it, and that
    /// `toward` leads at. It has `drop` and `standoff` of zero.
    std::optional<Cling> ledge(vec3 top, float depth, vec3 toward);

    /// Likewise, the nearest pole within reach of `hand`, which is on the character's axis.
    std::optional<Cling> pole(vec3 hand, vec3 toward);

    /// Whether the character would fit, give or take a scrape.
    bool has_room(vec3 feet, float height);

private:
    std::optional<Cling> ledge_of(const Convex& solid, vec3 top, float depth) const;
    bool can_bear(const Obstacle& obstacle, Cling& cling) const;
    bool is_open(const UprightCapsule& capsule);

    Nearby& nearby_;
    const CharacterTuning& tuning_;
};

}  // namespace fulcrum::detail

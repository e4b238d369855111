#pragma once

#include <fulcrum/character/touch.hpp>
#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/physics/surroundings.hpp>

#include <span>

namespace fulcrum {

/// How far a move may dip into the skin unhindered, so that rounding at a seam is never a hit.
inline constexpr float skin_slack = 0.001F;

/// A free body may lean this far into the skin, where the character's stand-in in the solver holds it off.
/// Giving way any sooner would let a leaning plank push the character across the floor.
inline constexpr float lean_depth = skin + 0.025F;

/// Which obstacles a cast sees.
struct Sight {
    BodyId ignored;
    bool fixed_only = false;
};

struct CastHit {
    float fraction = 0;  ///< Of the motion that is free, leaving the skin.
    Touch touch;
    const Obstacle* obstacle = nullptr;  ///< Good until the next query.
};

/// One cast as it was made, in the world's own frame.
struct Sweep {
    UprightCapsule capsule;
    vec3 motion{0};
    float fraction = 1;  ///< Of the motion that was free.
    std::optional<Touch> touch;
};

/// The obstacles round one character, gathered once for a step, and again only if a query reaches past them.
/// Capsules, rays and regions are relative to `origin()`, which keeps floats exact far from the world's own.
class Nearby {
public:
    /// A one-way floor holds only contacts whose normal rises at least this much.
    struct OneWayRule {
        float min_normal_y = 0.7F;
        bool dropping = false;  ///< Passes through them all.
    };

    Nearby();

    void begin(const Surroundings& surroundings, const QueryFilter& filter, vec3 origin, const Aabb& region);
    void set_rule(OneWayRule rule) { rule_ = rule; }
    OneWayRule rule() const { return rule_; }

    const Surroundings& surroundings() const { return *surroundings_; }
    Space space() const { return space_; }
    vec3 origin() const { return origin_; }

    /// At least those that overlap the region. Good until the next query.
    std::span<const Obstacle> covering(const Aabb& region);

    std::optional<CastHit> cast(const UprightCapsule& capsule, vec3 motion, Sight sight = {}) {
        return sweeps_ == nullptr ? first_hit(capsule, motion, sight) : noted_hit(capsule, motion, sight);
    }
    /// Every cast is appended there from now on, unless it is null.
    void keep_sweeps_in(std::vector<Sweep>* sweeps) { sweeps_ = sweeps; }
    std::optional<RayHit> raycast(const Ray& ray);

    /// Calls `visit(obstacle, separation)` for each obstacle that is nearer than `distance`.
    template <typename Visit>
    void within(const UprightCapsule& capsule, float distance, Visit&& visit) {
        const Aabb region = capsule.bounds().grown(distance);
        for (const Obstacle& obstacle : covering(region)) {
            if (!overlaps(obstacle.bounds, region)) {
                continue;
            }
            const Separation apart = separation(capsule, obstacle.solid, space_);
            if (apart.distance < distance) {
                visit(obstacle, apart);
            }
        }
    }

    /// Whether the obstacle is solid to a capsule that meets it like this.
    bool blocks(const Obstacle& obstacle, const Separation& contact) const;

    Touch touch(const Obstacle& obstacle, const Separation& contact) const;

private:
    void gather(const Aabb& region);
    std::optional<CastHit> first_hit(const UprightCapsule& capsule, vec3 motion, Sight sight);
    std::optional<CastHit> noted_hit(const UprightCapsule& capsule, vec3 motion, Sight sight);

    const Surroundings* surroundings_ = nullptr;
    QueryFilter filter_;
    Space space_ = Space::three_d;
    OneWayRule rule_;
    vec3 origin_{0};
    Aabb region_;
    std::vector<Obstacle> obstacles_;
    std::vector<Sweep>* sweeps_ = nullptr;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/physics/world.hpp>
#include <fulcrum/ragdoll/physique.hpp>

#include <functional>
#include <span>
#include <vector>

namespace fulcrum {

/// One of a puppet's bodies pressing on something else, in the last step.
struct LimbTouch {
    std::size_t bone = 0;
    BodyId other;
    vec3 point{0};
    vec3 normal = y_axis;  ///< Toward the other.
    float impulse = 0;
};

/// A physique's bodies and joints in a world. Whoever `add_body` gives the bodies to removes them.
///
/// A `place` is where the rig's frame is. In 2D it may be turned half round about y, to face left, and the
/// bodies are then a mirror image.
class Puppet {
public:
    using BodyMaker = std::function<BodyId(BodyDef)>;

    /// `filter` needs a `figure` of its own. `poses` are in the rig's frame.
    Puppet(World& world, Physique physique, Filter filter, const BodyMaker& add_body, const Pose& place,
           std::span<const Pose> poses);

    World& world() const { return world_; }
    const Physique& physique() const { return physique_; }
    std::size_t size() const { return bodies_.size(); }
    BodyId body(std::size_t bone) const { return bodies_[bone]; }
    /// For any but the root.
    JointId joint(std::size_t bone) const { return joints_[bone]; }
    /// Sees what the limbs collide with, but for each other.
    QueryFilter query_filter() const;

    /// Where the bodies are, in the world.
    std::vector<Pose> poses() const;
    std::vector<Pose> to_world(const Pose& place, std::span<const Pose> poses) const;
    std::vector<Pose> to_rig(const Pose& place, std::span<const Pose> poses) const;
    bool is_mirrored(const Pose& place) const;
    bool is_mirrored() const { return mirrored_; }

    /// Puts it there at once.
    void put(const Pose& place, std::span<const Pose> poses, vec3 velocity);

    /// Of its centre of mass.
    vec3 velocity() const;
    std::vector<LimbTouch> touches() const;

    /// Bones that muscles hold pass through each other, as a clip may have them do. A loose one collides with
    /// all that it is clear of, except in 2D, where left and right lie in one plane.
    void set_loose(const std::vector<bool>& loose);
    /// A bone passes through one other body, or through none.
    void let_through(std::size_t bone, BodyId other);

private:
    void add_joints();
    void update_ignored(std::size_t bone);

    World& world_;
    Physique physique_;
    bool mirrored_;
    std::vector<BodyId> bodies_;
    std::vector<JointId> joints_;
    std::vector<bool> loose_;
    std::vector<std::vector<BodyId>> spared_;  ///< For each bone, the earlier ones that it passes through.
    std::vector<BodyId> passing_;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/ragdoll/puppet.hpp>

namespace fulcrum {

/// Notices a limb that is caught behind something, and lets it through that one thing until it is clear. It
/// comes back at a muscle's speed, so nothing is flung.
///
/// A strong limb is caught when something keeps it from a target that is itself in the clear. A limp one is
/// caught when something is between it and its parent, or when the figure is hauled against it.
class Snags {
public:
    explicit Snags(std::size_t bones) : snags_(bones) {}

    /// Call after each step. `led` says which bones muscles are leading to `targets`.
    void update(Puppet& puppet, std::span<const LimbTouch> touches, std::span<const Pose> targets,
                const std::vector<bool>& led, float dt);

    void clear(Puppet& puppet);

    void hash(Hasher& hasher) const;

private:
    struct Snag {
        float caught_for = 0;
        BodyId obstacle;  ///< That it is being let through.
        float freed_for = 0;
        bool is_hauled =
            false;  ///< What hauls it takes it through, and may be pulling it away from the hips.
    };

    void share_out(Puppet& puppet) const;

    std::vector<Snag> snags_;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/physics/joint.hpp>
#include <fulcrum/rig/model.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace fulcrum {

/// The parts of a figure that can be given a strength of their own. A tail is of the trunk.
enum class Region : std::uint8_t { trunk, head, left_arm, right_arm, left_leg, right_leg };
inline constexpr std::size_t region_count = 6;

/// One bone that has a body. Poses are in the rig's frame, with the figure in its stance.
struct PhysicalBone {
    std::string name;
    BoneIndex bone = 0;
    std::size_t parent = 0;  ///< In the physique. The first is the root, and has no joint.
    Region region = Region::trunk;

    Capsule shape;
    Pose body;   ///< The capsule's.
    Pose frame;  ///< The bone's own.
    float mass = 1;
    float muscle = 1;

    /// At the bone's origin. Its y runs along the bone, and the bone bends about its z.
    Pose joint;
    /// From the stance: spread in x, twist in y, and bend in z.
    BallLimits limits;
    /// The bend that the solver counts as zero, as its angles behave best near there.
    float middle_bend = 0;
};

/// A rig's physical skeleton. In 2D it lies in the plane z = 0 of the rig's frame.
struct Physique {
    Space space = Space::three_d;
    LocalPose stance;                 ///< What it was fitted in: standing at ease.
    std::vector<PhysicalBone> bones;  ///< Parents first.
    float size = 1;                   ///< Its greatest extent in the stance.

    float mass() const;
    /// True also of the bone itself.
    bool is_within(std::size_t bone, std::size_t ancestor) const;
    /// For any but the root, with no bodies filled in.
    BallJointDef joint_of(std::size_t bone) const;
};

/// What a designer has changed of one bone. Lengths are in metres, and angles in radians.
struct BoneEdit {
    std::string name;
    bool removed = false;
    std::optional<float> radius;
    std::optional<float> length;
    vec3 offset{0};
    std::optional<float> mass;
    float muscle = 1;
    std::array<std::optional<Limits>, 3> limits;  ///< Spread, twist and bend.
};

/// Fits capsules to the skin, shares out `mass`, and gives each joint limits that all of the model's clips
/// keep within. Edits that name no physical bone are ignored. Throws std::invalid_argument if they remove
/// every bone. Recent fits are remembered, so asking again is cheap.
Physique fit_physique(const Rig& rig, Space space, float mass, std::span<const BoneEdit> edits = {});

}  // namespace fulcrum

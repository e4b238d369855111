#pragma once

#include <fulcrum/rig/skeleton.hpp>

#include <array>
#include <optional>
#include <vector>

namespace fulcrum {

/// Upper arm, forearm and hand; or thigh, shin and foot. Each descends from the one before.
struct Limb {
    BoneIndex upper = 0;
    BoneIndex lower = 0;
    BoneIndex end = 0;
};

/// One joint of a finger. The vectors are in the `frame_of` its bone.
struct Knuckle {
    BoneIndex bone = 0;
    vec3 axis = z_axis;   ///< Turning about it by a positive angle closes the finger.
    vec3 along = x_axis;  ///< A unit vector, to the next knuckle or the tip.
    float length = 0;     ///< In the model's units: multiply by `Rig::scale`.
};

struct Arm {
    Limb limb;
    /// The middle of the palm's surface, in the `frame_of` the hand, in the model's units. Its x runs to the
    /// fingers and its y out of the back of the hand, so a bar that is gripped lies along z.
    Pose palm;
    std::vector<std::vector<Knuckle>> fingers;  ///< Each from the palm outward. There may be none.
    std::vector<Knuckle> thumb;
};

inline constexpr std::size_t left_side = 0;
inline constexpr std::size_t right_side = 1;

/// The parts of a figure, as far as they could be found. A four-legged one's front legs are its arms.
struct Anatomy {
    std::optional<BoneIndex> hips;
    std::optional<BoneIndex> chest;  ///< Where the arms meet.
    std::optional<BoneIndex> head;
    std::array<std::optional<Arm>, 2> arms;  ///< By side.
    std::array<std::optional<Limb>, 2> legs;
};

struct Model;

/// From the bones' names and, where those say nothing, from the skeleton's shape.
Anatomy find_anatomy(const Model& model);

}  // namespace fulcrum

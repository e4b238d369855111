#pragma once

#include <fulcrum/geometry/convex.hpp>
#include <fulcrum/rig/model.hpp>

#include <span>

/// Putting a figure's hand on things. Poses of hands follow geometry/handhold.hpp, and all is in the frame of
/// the ModelPose. `side` must be one on which the rig has an arm.
namespace fulcrum {

/// What a hand is laid on, which decides the part of the hand that meets it.
enum class Purchase : std::uint8_t { flat, edge, round };

/// Where the middle of the palm goes, for the hand to hold at `hold`.
Pose palm_for(const Rig& rig, std::size_t side, const Pose& hold, Purchase purchase);

/// Where the middle of the palm is.
Pose palm_of(const Rig& rig, const ModelPose& pose, std::size_t side);

/// Takes the palm `weight` of the way to `palm`, by two-bone IK. What is beyond the arm it points at. Returns
/// how far beyond, in metres.
float reach_for(const Rig& rig, ModelPose& pose, std::size_t side, const Pose& palm, float weight = 1);

/// Puts the palm there and leaves the arm behind, for a hand that is drawn alone.
void place_palm(const Rig& rig, ModelPose& pose, std::size_t side, const Pose& palm);

/// Half the thickness of a finger, in metres. Zero for a hand with none.
float finger_radius(const Rig& rig, std::size_t side);

/// Opens the fingers and the thumb, and closes each joint in turn, from the palm outward, until the finger
/// touches a solid or the joint has gone `most` of the way to a fist.
void close_fingers(const Rig& rig, ModelPose& pose, std::size_t side, std::span<const Convex> solids,
                   float most = 1);

/// Shrinks all of a posed skin into the origin of `bone`, but for that bone and its descendants.
void keep_only(PosedSkin& posed, const Rig& rig, const ModelPose& pose, BoneIndex bone);

}  // namespace fulcrum

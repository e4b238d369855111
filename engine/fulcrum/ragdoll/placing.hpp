#pragma once

#include <fulcrum/ragdoll/physique.hpp>

#include <span>
#include <vector>

/// From a rig's pose to its bodies' poses, and back. All are in the rig's frame.
namespace fulcrum {

/// The part of a rotation that is about the unit vector `axis`.
quat twist_about(quat rotation, vec3 axis);

/// Of a joint, with its two bodies at these poses.
vec3 angles_of(const BallJointDef& joint, const Pose& body, const Pose& base);

/// Each body turned as its bone is, or in 2D as it looks from the side, and all joined up.
std::vector<Pose> body_poses(const Physique& physique, const ModelPose& pose);

/// Moves the root and turns each joint by a fraction of the way, so that limits which both keep are kept.
std::vector<Pose> mix_body_poses(const Physique& physique, std::span<const Pose> from,
                                 std::span<const Pose> to, float fraction);

/// Raises all alike until each is just clear of y = 0.
void lift_off_ground(const Physique& physique, std::vector<Pose>& bodies);

/// Bends a pose by `weight` of the way to where the bodies are. Bones keep their lengths, and those with no
/// body keep their own motion.
void follow_bodies(const Skeleton& skeleton, const Physique& physique, std::span<const Pose> bodies,
                   float weight, ModelPose& pose);

}  // namespace fulcrum

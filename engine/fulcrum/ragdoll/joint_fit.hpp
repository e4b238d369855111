#pragma once

#include <fulcrum/ragdoll/physique.hpp>

namespace fulcrum {

/// From a limb's upper or lower bone to the next joint. Nothing for any other bone.
std::optional<vec3> way_along_limb(const Anatomy& anatomy, const ModelPose& stance, BoneIndex bone);

Region region_of(const Rig& rig, BoneIndex bone);

/// Gives each bone, whose capsule has been fitted, its joint's frame and limits: those of a body where its
/// role can be told, widened to take in every clip.
void fit_joints(const Rig& rig, const ModelPose& stance, Physique& physique);

}  // namespace fulcrum

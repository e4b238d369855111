#pragma once

#include <fulcrum/rig/anatomy.hpp>

namespace fulcrum {

/// Where the middle joint of two rods goes, so that they lead from `root` to `target` or as near as they can.
/// It bulges in the direction `bend`.
vec3 middle_joint(vec3 root, vec3 target, float upper_length, float lower_length, vec3 bend);

/// Turns a limb's upper and lower bones so that the origin of its end is at `target`, or as near as it
/// reaches. The elbow or knee points in the direction `bend`, and stays the hinge that it was. The end keeps
/// its orientation.
void reach_with(const Skeleton& skeleton, ModelPose& pose, const Limb& limb, vec3 target, vec3 bend);

}  // namespace fulcrum

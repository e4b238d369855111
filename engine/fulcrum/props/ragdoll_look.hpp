#pragma once

#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/ragdoll/ragdoll.hpp>

namespace fulcrum {

/// Each bone's capsule, and each joint's limits as arcs, on a figure in this pose.
DrawList physique_guides(const Physique& physique, const ModelPose& pose);

PosedSkin ghost_skin(const Rig& rig, const ModelPose& pose, const Pose& place);

}  // namespace fulcrum

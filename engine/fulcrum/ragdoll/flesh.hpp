#pragma once

#include <fulcrum/rig/model.hpp>

#include <vector>

namespace fulcrum {

/// A bone that is worth a body, and the skin that the body stands for.
struct Flesh {
    BoneIndex bone = 0;
    std::vector<vec3> points;
};

/// Idle, or else at rest, with the arms down.
LocalPose stance_of(const Rig& rig);

/// The greatest extent of the skin in a pose.
float size_of(const Rig& rig, const ModelPose& pose);

/// In the skeleton's order, and at least one. The skin of a finger, a toe, a twist bone or a small part goes
/// to the bone that it hangs from, and that of a thing held in the hand to none.
std::vector<Flesh> choose_flesh(const Rig& rig, const ModelPose& stance);

}  // namespace fulcrum

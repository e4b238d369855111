#pragma once

#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/sim/hand_cues.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/camera_rig.hpp>

namespace fulcrum {

/// What a press would take, by a grab and by a carry.
struct Targets {
    std::optional<GrabCue> grab;
    std::optional<EntityId> carry;
};

/// Adds a glow round each target, or along its edge.
void add_hand_marks(DrawList& list, const Simulation& sim, const Targets& targets, const CameraRig& rig,
                    float blend);

}  // namespace fulcrum

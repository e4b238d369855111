#pragma once

#include <editor/core/boxes.hpp>
#include <editor/core/knob.hpp>

namespace fulcrum::editor {

/// How far a gizmo reaches from its centre, in pixels.
inline constexpr float gizmo_reach = 80;
/// Its arms start this far out, which leaves a small entity's middle free.
inline constexpr float gizmo_gap = 16;

/// The middle of their extents. There must be at least one.
inline vec3 middle_of(const std::vector<StageItem>& items) {
    Aabb all = world_bounds(items.front().look->extent, items.front().pose);
    for (const StageItem& item : items) {
        all = merged(all, world_bounds(item.look->extent, item.pose));
    }
    return all.centre();
}

/// What they are turned and scaled about: one entity's `at`, which then stays as it is, or the middle.
inline vec3 pivot_of(const std::vector<StageItem>& items) {
    return items.size() == 1 ? items.front().pose.position : middle_of(items);
}

/// The world's, or the first entity's.
inline quat gizmo_axes(const Workspace& workspace, const std::vector<StageItem>& items) {
    return workspace.snap.local_axes ? items.front().pose.rotation : no_rotation;
}

/// From 0 for a direction across the picture to 1 for one straight into it.
inline float foreshortening(const EditCamera& camera, vec3 at, vec3 direction) {
    return std::abs(glm::dot(camera.sight_of(at), direction));
}

/// An arm that points at the viewer cannot be dragged along.
inline bool is_end_on(const EditCamera& camera, vec3 at, vec3 direction) {
    return foreshortening(camera, at, direction) > 0.985F;
}

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/knob.hpp>

// Knobs that change `size`, while the opposite face and the entity's children stay where they are.

namespace fulcrum::editor {

/// Edges and corners in 2D. In 3D, a square on each face that is at least `clearance` pixels from the middle.
void add_resize_knobs(const Workspace& workspace, const StageItem& item, float clearance, Knobs& knobs);

/// In 3D, the whole face of the one selected entity that the ray meets.
std::optional<Knob> face_under(const Workspace& workspace, const Ray& ray);

}  // namespace fulcrum::editor

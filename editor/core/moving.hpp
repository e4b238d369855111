#pragma once

#include <editor/core/tool.hpp>

namespace fulcrum::editor {

/// The box, in its own frame, that a thing stands on or leans with: its extent, with any stand under it.
Aabb standing_box(const Appearance& look);

/// Carries things in 3D over what they could stand on: up onto what is in the way, and against walls.
class SurfaceSlide {
public:
    SurfaceSlide(const Workspace& workspace, const std::vector<StageItem>& items);

    /// Whether they began on a surface. What floats is better carried level.
    bool is_grounded() const { return grounded_; }

    /// The snapped offset that takes their foot to where it would appear after a level one.
    vec3 offset(const Workspace& workspace, vec3 level_offset) const;

private:
    Aabb box_;
    Selection ignored_;
    bool grounded_ = false;
};

/// Lets each selected entity fall onto what is below it, the lowest first. One that is sunk less than half
/// way into something rises onto it.
void drop_selection(Workspace& workspace);

/// The selection, a step along the axis that an arrow key or Page Up or Down points along in the picture.
/// None for any other key, or with nothing to move.
std::optional<Change> nudged(const Workspace& workspace, const KeyEvent& key);

}  // namespace fulcrum::editor

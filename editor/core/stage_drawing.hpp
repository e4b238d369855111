#pragma once

#include <editor/core/edit_camera.hpp>
#include <editor/core/stage.hpp>

namespace fulcrum::editor {

/// Adds the bodies and guides that are in sight and not hidden. When there are a great many, those that look
/// smallest become one plain box each, so that a frame costs little however far out the camera is.
void draw_stage(const Stage& stage, const EditCamera& camera, DrawList& list);

/// One item as it would be at the start of play, without its guides.
void draw_body(const Stage& stage, const StageItem& item, DrawList& list);

}  // namespace fulcrum::editor

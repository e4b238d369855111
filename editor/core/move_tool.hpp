#pragma once

#include <editor/core/gizmo_tool.hpp>

namespace fulcrum::editor {

/// Drags the selection by an entity, an arrow or a plane's square. It is the distance that snaps, so what
/// rested on the grid still does. One selected entity also has the knobs that the select tool gives it.
class MoveTool final : public GizmoTool {
    void add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                   Knobs& knobs) const override;
    std::optional<Knob> body_knob(Workspace& workspace, const Pointer& press,
                                  const Pick& pick) const override;
    std::string idle_hint() const override;
};

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/gizmo_tool.hpp>

namespace fulcrum::editor {

/// Multiplies the measures of the selection and of all that hangs from it, and the distances between them.
class ScaleTool final : public GizmoTool {
    void add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                   Knobs& knobs) const override;
    std::string idle_hint() const override;
};

}  // namespace fulcrum::editor

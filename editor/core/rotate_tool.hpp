#pragma once

#include <editor/core/gizmo_tool.hpp>

namespace fulcrum::editor {

/// Turns one entity about its `at`, and several about their middle.
class RotateTool final : public GizmoTool {
    void add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                   Knobs& knobs) const override;
    std::string idle_hint() const override;
};

}  // namespace fulcrum::editor

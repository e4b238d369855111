#pragma once

#include <editor/core/gizmo_tool.hpp>

namespace fulcrum::editor {

/// Every drag away from a knob is a box. One selected entity has its faces and its kind's handles.
class SelectTool final : public GizmoTool {
    void add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                   Knobs& knobs) const override;
    std::string idle_hint() const override;
};

}  // namespace fulcrum::editor

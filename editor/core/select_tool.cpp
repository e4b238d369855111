#include <editor/core/handle_knobs.hpp>
#include <editor/core/resize_knobs.hpp>
#include <editor/core/select_tool.hpp>

namespace fulcrum::editor {

void SelectTool::add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                           Knobs& knobs) const {
    if (workspace.document.selection().size() == 1) {
        add_resize_knobs(workspace, items.front(), 0, knobs);
        add_handle_knobs(workspace, items.front(), knobs);
    }
}

std::string SelectTool::idle_hint() const {
    return "Click an entity, and again for what is behind it, or drag a box. Ctrl or Shift adds.";
}

}  // namespace fulcrum::editor

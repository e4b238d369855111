#include <editor/core/picking.hpp>
#include <editor/core/select_tool.hpp>

namespace fulcrum::editor {

void SelectTool::press(Workspace& /*workspace*/, const Pointer& pointer) {
    gesture_ = Gesture{pointer};
}

void SelectTool::move(Workspace& workspace, const Pointer& pointer) {
    if (!gesture_) {
        const auto pick = pick_entity(workspace.stage(), pointer.ray);
        hovered_ = pick ? pick->item->name() : "";
        return;
    }
    if (!gesture_->corner) {
        if (!is_drag(gesture_->start.pixel, pointer.pixel)) {
            return;
        }
        gesture_->before = workspace.document.selection();
        hovered_.clear();
    }
    gesture_->corner = pointer.pixel;

    const ivec2 low{glm::min(gesture_->start.pixel, pointer.pixel)};
    const PixelRect box{low, ivec2{glm::max(gesture_->start.pixel, pointer.pixel)} - low};
    const Camera camera = workspace.camera.camera();
    Selection selection = gesture_->start.adding() ? gesture_->before : Selection{};
    for (const StageItem& item : workspace.stage().items()) {
        const auto pixel = camera.pixel_of(item.centre(), workspace.camera.area());
        if (pixel && box.contains(*pixel)) {
            selection.insert(item.name());
        }
    }
    workspace.document.select(std::move(selection));
}

void SelectTool::release(Workspace& workspace) {
    if (gesture_ && !gesture_->corner) {
        Selection selection = gesture_->start.adding() ? workspace.document.selection() : Selection{};
        if (const auto pick = pick_entity(workspace.stage(), gesture_->start.ray)) {
            toggle(selection, pick->item->name());
        }
        workspace.document.select(std::move(selection));
    }
    gesture_.reset();
}

void SelectTool::cancel(Workspace& workspace) {
    if (gesture_ && gesture_->corner) {
        workspace.document.select(gesture_->before);
    }
    gesture_.reset();
    hovered_.clear();
}

void SelectTool::sketch(const Workspace& workspace, Sketch& sketch) const {
    const StageItem* item = hovered_.empty() ? nullptr : workspace.stage().find(hovered_);
    if (item != nullptr && !workspace.document.selection().contains(hovered_)) {
        sketch.outline(item->look->extent, item->pose, {colors::hovered, 1});
    }
    if (gesture_ && gesture_->corner) {
        const vec2 from = gesture_->start.pixel;
        const vec2 to = *gesture_->corner;
        for (const vec2 corner : {vec2{from.x, to.y}, vec2{to.x, from.y}}) {
            sketch.strokes.push_back({from, corner, {colors::hovered, 1}});
            sketch.strokes.push_back({corner, to, {colors::hovered, 1}});
        }
    }
}

std::string SelectTool::hint() const {
    return "Click an entity, or drag a box round several. Ctrl or Shift adds to the selection.";
}

}  // namespace fulcrum::editor

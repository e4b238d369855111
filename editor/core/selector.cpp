#include <editor/core/clicking.hpp>
#include <editor/core/selector.hpp>

#include <algorithm>

namespace fulcrum::editor {

bool Selector::repeats_click(const Workspace& workspace, const Pointer& pointer) const {
    return last_click_ && !pointer.adding() && !is_drag(last_click_->pixel, pointer.pixel) &&
           last_click_->eye == workspace.camera.camera().pose &&
           workspace.document.selection() == Selection{last_click_->chosen};
}

std::optional<Pick> Selector::target(const Workspace& workspace, const Pointer& pointer) const {
    const Stage& stage = workspace.stage();
    const Ray ray = forgiving_ray(stage, workspace.camera, pointer.pixel);
    if (repeats_click(workspace, pointer)) {
        for (const Pick& pick : pick_all(stage, ray)) {
            if (is_selected_part(stage, workspace.document.selection(), *pick.item)) {
                return pick;
            }
        }
    }
    return pick_entity(stage, ray);
}

void Selector::hover(const Workspace& workspace, const Pointer& pointer) {
    const auto pick = target(workspace, pointer);
    hovered_ = pick ? pick->item->name() : "";
}

void Selector::click(Workspace& workspace, const Pointer& pointer) {
    Selection selection = pointer.adding() ? workspace.document.selection() : Selection{};
    const Wholes wholes(workspace.stage(), workspace.document.selection());
    const auto pick = target(workspace, pointer);
    const bool again = repeats_click(workspace, pointer);
    last_click_.reset();
    if (pick) {
        std::string chosen =
            pointer.double_click && again ? wholes.inside(*pick->item) : wholes.of(*pick->item);
        if (again && !pointer.double_click) {
            std::vector<std::string> ring;
            const Ray ray = forgiving_ray(workspace.stage(), workspace.camera, pointer.pixel);
            for (const Pick& each : pick_all(workspace.stage(), ray)) {
                if (std::ranges::count(ring, wholes.of(*each.item)) == 0) {
                    ring.push_back(wholes.of(*each.item));
                }
            }
            const auto place = static_cast<std::size_t>(std::ranges::find(ring, chosen) - ring.begin());
            chosen = ring[(place + 1) % ring.size()];
        }
        toggle(selection, chosen);
        last_click_ = Click{pointer.pixel, workspace.camera.camera().pose, chosen};
    }
    workspace.document.select(std::move(selection));
}

void Selector::stretch_box(Workspace& workspace, const Pointer& press, vec2 corner) {
    if (!box_) {
        box_ = Frame{.from = press.pixel, .before = workspace.document.selection()};
        hovered_.clear();
    }
    box_->to = corner;

    const Stage& stage = workspace.stage();
    const ivec2 low{glm::min(box_->from, corner)};
    const PixelRect box{low, ivec2{glm::max(box_->from, corner)} - low};
    const Camera camera = workspace.camera.camera();
    const Wholes wholes(stage, box_->before);
    Selection selection = press.adding() ? box_->before : Selection{};
    for (const StageItem& item : stage.items()) {
        const auto pixel = camera.pixel_of(item.centre(), workspace.camera.area());
        if (pixel && box.contains(*pixel) && item.editing.can_be_picked()) {
            selection.insert(wholes.of(item));
        }
    }
    workspace.document.select(std::move(selection));
}

void Selector::cancel(Workspace& workspace) {
    if (box_) {
        workspace.document.select(box_->before);
    }
    box_.reset();
    hovered_.clear();
}

void Selector::sketch(const Workspace& workspace, Sketch& sketch) const {
    const StageItem* item = hovered_.empty() ? nullptr : workspace.stage().find(hovered_);
    if (item != nullptr && !workspace.document.selection().contains(hovered_)) {
        sketch.outline(item->look->extent, item->pose, {colors::hovered, 1});
    }
    if (box_) {
        const std::vector<vec2> corners{
            box_->from, {box_->to.x, box_->from.y}, box_->to, {box_->from.x, box_->to.y}};
        sketch.fills.push_back({corners, colors::hovered.faded(0.12F)});
        for (std::size_t index = 0; index < corners.size(); ++index) {
            sketch.strokes.push_back(
                {corners[index], corners[(index + 1) % corners.size()], {colors::hovered, 1}});
        }
    }
}

}  // namespace fulcrum::editor

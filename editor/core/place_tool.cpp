#include <editor/core/draft.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/knob.hpp>
#include <editor/core/place_tool.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {

void PlaceTool::press(Workspace& workspace, const Pointer& pointer) {
    pressed_ = pointer;
    move(workspace, pointer);
}

void PlaceTool::draw_box(const Workspace& workspace, const Pointer& pointer) {
    DrawnBox& box = *box_;
    if (!pointer.keys.shift || workspace.space() == Space::two_d) {
        raising_.reset();
        if (!raised_) {
            stretch_footprint(workspace, pointer.ray, box);
        }
        return;
    }
    const float outward = box.faces_back ? -1 : 1;
    if (!raising_) {
        const float height = preview_ ? preview_->extent.size()[box.axis] : 0;
        raising_ = Raising{{pointer, box.start + box.span, unit_axes[box.axis] * outward}, height};
    }
    const auto distance = raising_->pull.distance(pointer);
    raised_ = raised_ || (distance && workspace.snap(*distance) != 0);
    if (distance && raised_) {
        box.span[box.axis] =
            outward * std::max(workspace.snap(raising_->from + *distance), workspace.snap.effective_step());
    }
}

void PlaceTool::move(Workspace& workspace, const Pointer& pointer) {
    cursor_ = pointer.pixel;
    if (pressed_ && !box_ && size_field(kind_) != nullptr && is_drag(pressed_->pixel, pointer.pixel)) {
        box_ = start_box(workspace, pressed_->ray);
    }
    if (box_) {
        draw_box(workspace, pointer);
    }
    const auto entity = box_ ? drawn_entity(workspace, kind_, *box_, fields_)
                             : resting_entity(workspace, kind_, pointer.ray, fields_);
    preview_ = entity ? std::optional(look_of(workspace, *entity)) : std::nullopt;
}

void PlaceTool::release(Workspace& workspace) {
    if (pressed_ && preview_) {
        workspace.document.apply(place(workspace.document.level(), *preview_->entity));
    }
    cancel(workspace);
}

void PlaceTool::cancel(Workspace& /*workspace*/) {
    pressed_.reset();
    box_.reset();
    raising_.reset();
    raised_ = false;
    preview_.reset();
}

void PlaceTool::sketch(const Workspace& workspace, Sketch& sketch) const {
    if (!preview_) {
        return;
    }
    constexpr float ghost_alpha = 0.65F;
    const Pose& pose = preview_->local_pose;
    DrawList ghost = preview_->body();
    fade(ghost, ghost_alpha);
    sketch.world.append(ghost, pose);
    sketch.world.append(preview_->guides(), pose);
    sketch.outline(preview_->extent, pose, {colors::hovered, 1});
    if (box_) {
        const bool offers_height = workspace.space() == Space::three_d && !raised_;
        sketch.cursor_note(describe(preview_->extent.size(), workspace.space(), " × ") +
                               (offers_height ? "   Shift: height" : ""),
                           cursor_);
    }
}

std::string PlaceTool::hint() const {
    if (box_) {
        return "Release to place it. Esc cancels.";
    }
    return fmt::format("Placing {}: click to put one down{}. Esc stops.", kind_.name,
                       size_field(kind_) != nullptr ? ", or drag to draw it to size" : "");
}

}  // namespace fulcrum::editor

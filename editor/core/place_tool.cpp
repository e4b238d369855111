#include <editor/core/edits.hpp>
#include <editor/core/place_tool.hpp>
#include <editor/core/placement.hpp>

#include <fmt/core.h>

namespace fulcrum::editor {

void PlaceTool::press(Workspace& workspace, const Pointer& pointer) {
    pressed_ = pointer;
    move(workspace, pointer);
}

void PlaceTool::move(Workspace& workspace, const Pointer& pointer) {
    drawing_ =
        pressed_ && size_field(kind_) != nullptr && (drawing_ || is_drag(pressed_->pixel, pointer.pixel));
    auto entity = pressed_ && drawing_ ? drawn_entity(workspace, kind_, pressed_->ray, pointer.ray)
                                       : resting_entity(workspace, kind_, pointer.ray);
    if (entity) {
        preview_ = appearance_of(std::make_shared<const Entity>(std::move(*entity)), workspace.kinds(),
                                 workspace.space());
    } else if (!drawing_) {
        preview_.reset();
    }
}

void PlaceTool::release(Workspace& workspace) {
    if (pressed_ && preview_) {
        workspace.document.apply(place(workspace.document.level(), *preview_->entity));
    }
    cancel(workspace);
}

void PlaceTool::cancel(Workspace& /*workspace*/) {
    pressed_.reset();
    drawing_ = false;
    preview_.reset();
}

void PlaceTool::sketch(const Workspace& workspace, Sketch& sketch) const {
    if (!preview_) {
        return;
    }
    constexpr float ghost_alpha = 0.65F;
    const Pose& pose = preview_->local_pose;
    DrawList ghost = preview_->body;
    for (Solid& solid : ghost.solids) {
        solid.material.color.a *= ghost_alpha;
    }
    sketch.world.append(ghost, pose);
    sketch.world.append(preview_->guides, pose);
    sketch.outline(preview_->extent, pose, {colors::hovered, 1});
    if (drawing_) {
        sketch.note(describe(preview_->extent.size(), workspace.space(), " × "),
                    pose.to_world(preview_->extent.centre()));
    }
}

std::string PlaceTool::hint() const {
    if (drawing_) {
        return "Release to place it. Esc cancels.";
    }
    return fmt::format("Placing {}: click to put one down{}. Esc stops.", kind_.name,
                       size_field(kind_) != nullptr ? ", or drag to draw it to size" : "");
}

}  // namespace fulcrum::editor

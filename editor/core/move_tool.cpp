#include <editor/core/edits.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/picking.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

constexpr float arrow_pixels = 80;
/// Arrows start this far out, which leaves a small entity's middle free to be dragged by itself.
constexpr float arrow_gap_pixels = 16;
constexpr float arrow_reach_pixels = 8;
constexpr float arrow_head_pixels = 15;
constexpr std::array<vec3, 3> directions{x_axis, y_axis, z_axis};

/// The point of the arrow's line that the ray passes nearest.
std::optional<vec3> point_on_axis(const Ray& ray, vec3 origin, int axis) {
    const auto distance = along_line(ray, origin, directions[axis]);
    if (!distance || std::abs(*distance) > ray.length) {
        return std::nullopt;
    }
    return origin + directions[axis] * *distance;
}

std::optional<AxisArrow> arrow_under(const Workspace& workspace, const Pointer& pointer) {
    std::optional<AxisArrow> best;
    float best_distance = arrow_reach_pixels;
    for (const AxisArrow& arrow : axis_arrows(workspace)) {
        const auto point = point_on_axis(pointer.ray, arrow.base, arrow.axis);
        const auto pixel =
            point ? workspace.camera.pixel_of(glm::clamp(*point, arrow.base, arrow.tip)) : std::nullopt;
        if (pixel && glm::distance(*pixel, pointer.pixel) < best_distance) {
            best_distance = glm::distance(*pixel, pointer.pixel);
            best = arrow;
        }
    }
    return best;
}

}  // namespace

std::vector<AxisArrow> axis_arrows(const Workspace& workspace) {
    const Selection& selection = workspace.document.selection();
    const auto extent = selection.empty() ? std::nullopt : workspace.stage().extent_of(selection);
    if (!extent) {
        return {};
    }
    const vec3 centre = extent->centre();
    const float pixel = workspace.camera.metres_per_pixel(centre);
    std::vector<AxisArrow> arrows;
    for (int axis = 0; axis < (workspace.space() == Space::two_d ? 2 : 3) && pixel > 0; ++axis) {
        const vec3 step = directions[axis] * pixel;
        arrows.push_back({axis, centre + step * arrow_gap_pixels, centre + step * arrow_pixels});
    }
    return arrows;
}

void MoveTool::press(Workspace& workspace, const Pointer& pointer) {
    const auto arrow = pointer.adding() ? std::nullopt : arrow_under(workspace, pointer);
    const auto pick = pointer.adding() ? std::nullopt : pick_entity(workspace.stage(), pointer.ray);
    if (arrow) {
        const vec3 held = point_on_axis(pointer.ray, arrow->base, arrow->axis).value_or(arrow->base);
        drag_ = Drag{.pressed_at = pointer.pixel, .held = held, .axis = arrow->axis};
    } else if (pick) {
        drag_ = Drag{.pressed_at = pointer.pixel, .held = pick->point, .entity = pick->item->name()};
        if (!workspace.document.selection().contains(drag_->entity)) {
            workspace.document.select({drag_->entity});
        }
    } else {
        select_.press(workspace, pointer);
    }
}

void MoveTool::move(Workspace& workspace, const Pointer& pointer) {
    if (!drag_) {
        const auto arrow = select_.is_busy() ? std::nullopt : arrow_under(workspace, pointer);
        hovered_axis_ = arrow ? std::optional(arrow->axis) : std::nullopt;
        if (arrow) {
            select_.cancel(workspace);
        } else {
            select_.move(workspace, pointer);
        }
        return;
    }
    drag_->started = drag_->started || is_drag(drag_->pressed_at, pointer.pixel);
    const vec3 normal = workspace.space() == Space::two_d ? z_axis : y_axis;
    const auto point = drag_->axis ? point_on_axis(pointer.ray, drag_->held, *drag_->axis)
                                   : meet_plane(pointer.ray, drag_->held, normal);
    if (!drag_->started || !point) {
        return;
    }
    const vec3 offset = workspace.snap(*point - drag_->held);
    if (offset != drag_->offset) {
        drag_->offset = offset;
        Document& document = workspace.document;
        document.preview(editor::move(document.committed(), workspace.kinds(), document.selection(), offset));
    }
}

void MoveTool::release(Workspace& workspace) {
    if (!drag_) {
        select_.release(workspace);
        return;
    }
    // A press on one of several selected entities might have been a drag of them all. It was a click.
    if (!drag_->started && !drag_->entity.empty()) {
        workspace.document.select({drag_->entity});
    }
    workspace.document.commit();
    drag_.reset();
}

void MoveTool::cancel(Workspace& workspace) {
    if (drag_) {
        workspace.document.cancel();
    }
    select_.cancel(workspace);
    drag_.reset();
    hovered_axis_.reset();
}

void MoveTool::sketch(const Workspace& workspace, Sketch& sketch) const {
    if (!drag_) {
        select_.sketch(workspace, sketch);
    } else if (drag_->started) {
        sketch.note(describe(drag_->offset, workspace.space(), ", "), drag_->held + drag_->offset);
    }
    const std::optional<int> lit = drag_ ? drag_->axis : hovered_axis_;
    for (const AxisArrow& arrow : axis_arrows(workspace)) {
        const Color color = lit == arrow.axis ? colors::hovered.faded(1) : colors::axes[arrow.axis];
        sketch.line(arrow.base, arrow.tip, {color, 3, arrow_head_pixels});
    }
}

std::string MoveTool::hint() const {
    return drag_ ? "Release to finish the move. Esc cancels it."
                 : "Drag an entity or one of its arrows. Ctrl or Shift adds to the selection.";
}

}  // namespace fulcrum::editor

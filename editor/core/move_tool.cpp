#include <editor/core/clicking.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/gizmo_frame.hpp>
#include <editor/core/handle_knobs.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/moving.hpp>
#include <editor/core/pulls.hpp>
#include <editor/core/resize_knobs.hpp>

#include <fmt/core.h>

namespace fulcrum::editor {
namespace {

using OffsetOf = std::function<std::optional<vec3>(const Workspace&, const Pointer&)>;

/// Moves the selection by the offset that the pointer means, or copies of it if Alt was held at the press.
Drag moving_drag(const Workspace& at_press, const Pointer& press, OffsetOf offset_of) {
    const Selection names = item_names(movable_items(at_press.stage(), at_press.document.selection()));
    return [names, copying = press.keys.alt, offset_of = std::move(offset_of),
            shown = vec3{0}](Workspace& workspace, const Pointer& pointer) mutable -> std::optional<Reading> {
        Document& document = workspace.document;
        if (copying) {
            document.cancel();  // Or the copies would climb onto themselves.
        }
        const auto offset = offset_of(workspace, pointer);
        shown = offset.value_or(shown);
        if (shown == vec3{0}) {
            document.cancel();  // A copy that is brought back to its original would never be noticed.
        } else {
            document.preview(copying ? duplicate(document.committed(), workspace.kinds(), names, shown)
                                     : move(document.committed(), workspace.kinds(), names, shown));
        }
        return Reading{(copying ? "Copy by " : "") + describe(shown, workspace.space(), ", ")};
    };
}

Knob arrow_knob(const Pose& frame, int axis, float unit) {
    const vec3 direction = frame.rotation * unit_axes[axis];
    const auto take = [=](Workspace& at_press, const Pointer& press) {
        const LinePull pull(press, frame.position, direction);
        return moving_drag(at_press, press, [=](const Workspace& workspace, const Pointer& pointer) {
            const auto distance = pull.distance(pointer);
            return distance ? std::optional(direction * workspace.snap(*distance)) : std::nullopt;
        });
    };
    return {
        fmt::format("move/{}", axis_names[axis]),
        Knob::Form::arrow,
        {frame.position + direction * (unit * gizmo_gap), frame.position + direction * (unit * gizmo_reach)},
        colors::axes[axis],
        fmt::format("Drag to move along {}. With Alt it makes a copy.", axis_names[axis]),
        take};
}

/// Snapped along the frame's own axes. With Shift it keeps to the one that it has gone furthest along.
std::optional<vec3> offset_in_plane(const Workspace& workspace, const Pointer& pointer, const PlanePull& pull,
                                    quat axes) {
    const auto offset = pull.offset(pointer);
    if (!offset) {
        return std::nullopt;
    }
    const vec3 local = glm::conjugate(axes) * *offset;
    return axes * workspace.snap(pointer.keys.shift ? local * unit_axes[main_axis(local)] : local);
}

Knob plane_knob(const Pose& frame, int normal, float unit) {
    constexpr float inner = 22;
    constexpr float outer = 40;
    const int first = normal == 0 ? 1 : 0;
    const int second = normal == 2 ? 1 : 2;
    const auto corner = [&](float along, float across) {
        return frame.to_world((unit_axes[first] * along + unit_axes[second] * across) * unit);
    };
    const auto take = [=](Workspace& at_press, const Pointer& press) {
        const PlanePull pull(press, frame.position, frame.rotation * unit_axes[normal]);
        return moving_drag(at_press, press, [=](const Workspace& workspace, const Pointer& pointer) {
            return offset_in_plane(workspace, pointer, pull, frame.rotation);
        });
    };
    return {fmt::format("move/{}{}", axis_names[first], axis_names[second]),
            Knob::Form::panel,
            {corner(inner, inner), corner(outer, inner), corner(outer, outer), corner(inner, outer)},
            colors::axes[normal],
            fmt::format("Drag to move in {} and {}. With Alt it makes a copy.", axis_names[first],
                        axis_names[second]),
            take};
}

/// In the plane of the grid. On the ground in 3D, what began on a surface follows the surfaces.
Drag body_drag(const Workspace& at_press, const Pointer& press, vec3 held) {
    const int normal = at_press.camera.grid_axis();
    const PlanePull pull(press, held, unit_axes[normal]);
    std::optional<SurfaceSlide> slide;
    if (normal == 1) {
        slide.emplace(at_press, movable_items(at_press.stage(), at_press.document.selection()));
    }
    if (!slide || !slide->is_grounded()) {
        return moving_drag(at_press, press, [=](const Workspace& workspace, const Pointer& pointer) {
            return offset_in_plane(workspace, pointer, pull, no_rotation);
        });
    }
    return moving_drag(at_press, press, [=](const Workspace& workspace, const Pointer& pointer) {
        const auto level = pull.offset(pointer);
        return level && !pointer.keys.shift ? slide->offset(workspace, *level)
                                            : offset_in_plane(workspace, pointer, pull, no_rotation);
    });
}

}  // namespace

void MoveTool::add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                         Knobs& knobs) const {
    constexpr float least_facing = 0.25F;
    const EditCamera& camera = workspace.camera;
    const Pose frame{middle_of(items), gizmo_axes(workspace, items)};
    const float unit = camera.knob_unit(frame.position);
    const bool deep = workspace.space() == Space::three_d;
    for (int axis = 0; axis < axis_count(workspace.space()); ++axis) {
        const vec3 direction = frame.rotation * unit_axes[axis];
        if (!is_end_on(camera, frame.position, direction)) {
            knobs.push_back(arrow_knob(frame, axis, unit));
        }
        if (deep && foreshortening(camera, frame.position, direction) > least_facing) {
            knobs.push_back(plane_knob(frame, axis, unit));
        }
    }
    if (!deep) {
        knobs.push_back(plane_knob(frame, 2, unit));
    }
    if (workspace.document.selection().size() == 1) {
        Knobs own;
        add_resize_knobs(workspace, items.front(), gizmo_reach + gizmo_gap, own);
        add_handle_knobs(workspace, items.front(), own);
        // Paths often run along an arrow, where a drag should not add a point.
        std::erase_if(own, [&](const Knob& knob) {
            const auto pixel = knob.form == Knob::Form::plus ? camera.pixel_of(knob.grip()) : std::nullopt;
            return pixel && knob_under(knobs, camera, *pixel) != nullptr;
        });
        knobs.insert(knobs.end(), own.begin(), own.end());
    }
}

std::optional<Knob> MoveTool::body_knob(Workspace& workspace, const Pointer& press, const Pick& pick) const {
    const Selection& selection = workspace.document.selection();
    if (!is_selected_part(workspace.stage(), selection, *pick.item)) {
        if (press.adding()) {
            return std::nullopt;
        }
        workspace.document.select({Wholes(workspace.stage(), selection).of(*pick.item)});
    }
    return Knob{.hint = "Shift keeps to one axis.",
                .take = [held = pick.point](Workspace& at_press, const Pointer& pointer) {
                    return body_drag(at_press, pointer, held);
                }};
}

std::string MoveTool::idle_hint() const {
    return "Drag an entity or an arrow; with Alt it makes a copy. Ctrl or Shift adds to the selection.";
}

}  // namespace fulcrum::editor

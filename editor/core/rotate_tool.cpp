#include <editor/core/clicking.hpp>
#include <editor/core/draft.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/gizmo_frame.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/pulls.hpp>
#include <editor/core/rotate_tool.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// A slide turns with its entity. A path does so only when a whole arrangement is turned.
void turn_parent_offsets(Draft& draft, const StageItem& item, const Fields& fields, quat turn,
                         bool paths_too) {
    for (const FieldSpec& spec : fields.table().fields) {
        if (spec.in_parent_axes && spec.type == FieldType::vector) {
            draft.write(item, spec.name, turn * fields.vector(spec.name));
        } else if (spec.in_parent_axes && paths_too) {
            Value::List points;
            for (const vec3 point : fields.points(spec.name)) {
                points.push_back(tidy_value(turn * point, fields.space()));
            }
            draft.write(item, spec.name, points);
        }
    }
}

std::optional<std::string> preview_turn(Workspace& workspace, const std::vector<StageItem>& items, vec3 pivot,
                                        quat turn) {
    Draft draft(workspace);
    for (const StageItem& item : items) {
        const Pose parent = parent_frame(item);
        const Pose turned{pivot + turn * (item.pose.position - pivot), turn * item.pose.rotation};
        const Pose local = inverse(parent) * turned;
        if (items.size() > 1) {
            draft.write(item, "at", local.position);
        }
        draft.write(item, "rotation", rotation_value(local.rotation, workspace.space()));
        if (const auto fields = fields_of(workspace, *item.look->entity)) {
            const quat local_turn = glm::conjugate(parent.rotation) * turn * parent.rotation;
            turn_parent_offsets(draft, item, *fields, local_turn, items.size() > 1);
        }
    }
    return draft.preview(label_for("Rotate", item_names(items)));
}

Drag turning_drag(const Workspace& at_press, const Pointer& press, vec3 axis, const std::vector<vec3>& ring) {
    const std::vector<StageItem> items = movable_items(at_press.stage(), at_press.document.selection());
    const vec3 pivot = pivot_of(items);
    const vec3 held = *std::ranges::min_element(ring, {}, [&](vec3 point) {
        return length_squared(across_axis(point - press.ray.origin, press.ray.direction));
    });
    return
        [=, pull = TurnPull(press, pivot, axis, held)](Workspace& workspace, const Pointer& pointer) mutable {
            const float angle = workspace.snap.angle(pull.turn(pointer));
            Reading reading{.figure = fmt::format("{}°", tidy(angle)),
                            .trace = arc_points(pivot, axis, held - pivot, 0, 360),
                            .sector = arc_points(pivot, axis, held - pivot, 0, angle)};
            reading.spot = reading.sector.back();
            reading.sector.insert(reading.sector.begin(), pivot);
            if (std::remainder(angle, 360.0F) == 0) {
                workspace.document.cancel();
            } else {
                reading.refusal = preview_turn(workspace, items, pivot, glm::angleAxis(radians(angle), axis));
            }
            return std::optional(reading);
        };
}

/// Unless it is seen nearly face on, only its near half, so that three rings can be told apart.
std::vector<vec3> ring_points(const EditCamera& camera, vec3 centre, vec3 axis) {
    constexpr float face_on = 0.95F;
    const float radius = gizmo_reach * camera.knob_unit(centre);
    const vec3 sight = camera.sight_of(centre);
    if (foreshortening(camera, centre, axis) > face_on) {
        return arc_points(centre, axis, glm::normalize(across_axis(camera.camera().right(), axis)) * radius,
                          0, 360);
    }
    constexpr float half_sweep = 100;
    return arc_points(centre, axis, glm::normalize(across_axis(-sight, axis)) * radius, -half_sweep,
                      half_sweep);
}

}  // namespace

void RotateTool::add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                           Knobs& knobs) const {
    const vec3 pivot = pivot_of(items);
    const bool flat = workspace.space() == Space::two_d;
    knobs.push_back({.points = {pivot}, .color = colors::hovered});
    for (int index = flat ? 2 : 0; index < 3; ++index) {
        const vec3 axis = flat ? z_axis : gizmo_axes(workspace, items) * unit_axes[index];
        const std::vector<vec3> ring = ring_points(workspace.camera, pivot, axis);
        knobs.push_back({fmt::format("rotate/{}", axis_names[index]), Knob::Form::line, ring,
                         colors::axes[index], fmt::format("Drag to turn about {}.", axis_names[index]),
                         [=](Workspace& at_press, const Pointer& press) {
                             return turning_drag(at_press, press, axis, ring);
                         }});
    }
}

std::string RotateTool::idle_hint() const {
    return "Select something, and drag a ring to turn it.";
}

}  // namespace fulcrum::editor

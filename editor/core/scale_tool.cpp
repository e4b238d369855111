#include <editor/core/clicking.hpp>
#include <editor/core/draft.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/gizmo_frame.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/pulls.hpp>
#include <editor/core/scale_tool.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

constexpr int all_axes = -1;

/// A stretch of the world, along three axes and about their origin.
struct Stretching {
    Pose frame;
    vec3 factors{1};

    vec3 of_offset(vec3 offset) const {
        return frame.rotation * (factors * (glm::conjugate(frame.rotation) * offset));
    }

    /// The same for an offset that is given in other axes.
    vec3 of_offset(vec3 offset, quat axes) const { return glm::conjugate(axes) * of_offset(axes * offset); }

    /// How much longer each of these axes becomes. A box cannot be sheared.
    vec3 along(quat axes) const {
        return {glm::length(of_offset(axes * x_axis)), glm::length(of_offset(axes * y_axis)),
                glm::length(of_offset(axes * z_axis))};
    }
};

float strongest_factor(vec3 factors, glm::bvec3 axes) {
    float strongest = 1;
    for (int axis = 0; axis < 3; ++axis) {
        if (axes[axis] && std::abs(std::log(factors[axis])) > std::abs(std::log(strongest))) {
            strongest = factors[axis];
        }
    }
    return strongest;
}

/// A point keeps as many numbers as it had.
Value scaled_points(const Value& points, const std::function<vec3(vec3)>& scaled) {
    Value::List all;
    for (const Value& point : *points.get_if<Value::List>()) {
        const bool flat = point.get_if<Value::List>()->size() == 2;
        all.push_back(tidy_value(scaled(to_vector(point)), flat ? Space::two_d : Space::three_d));
    }
    return all;
}

void scale_measures(Draft& draft, const StageItem& item, const Fields& fields, const Handles& handles,
                    const Stretching& stretch, bool paths_too) {
    const vec3 factors = stretch.along(item.pose.rotation * item.look->seat.rotation);
    if (const FieldSpec* size = size_field(fields.table())) {
        draft.write(item, size->name,
                    fields.vector(size->name) * glm::mix(vec3{1}, factors, handles.size_axes));
    }
    std::vector<Handles::Measure> measures = handles.measures;
    for (const std::string& path : paths_too ? handles.paths : std::vector<std::string>{}) {
        measures.push_back({path});
    }
    for (const auto& [field, axes] : measures) {
        const FieldSpec& spec = *fields.table().find_field(field);
        const quat frame = spec.in_parent_axes ? parent_frame(item).rotation : item.pose.rotation;
        const auto scaled = [&](vec3 offset) { return stretch.of_offset(offset, frame); };
        if (spec.type == FieldType::number) {
            draft.write(item, field, tidy(fields.number(field) * strongest_factor(factors, axes)));
        } else if (spec.type == FieldType::vector) {
            draft.write(item, field, scaled(fields.vector(field)));
        } else {
            draft.write(item, field, scaled_points(fields.value(field), scaled));
        }
    }
}

/// What a drag scales, as it stood at the press.
struct Scaled {
    Selection tops;
    std::vector<StageItem> items;  ///< With all that hangs from them.
};

std::optional<std::string> preview_scale(Workspace& workspace, const Scaled& scaled,
                                         const Stretching& stretch) {
    Draft draft(workspace);
    for (const StageItem& item : scaled.items) {
        const Pose parent = parent_frame(item);
        if (!scaled.tops.contains(item.name())) {
            draft.write(item, "at", stretch.of_offset(item.look->local_pose.position, parent.rotation));
        } else if (scaled.tops.size() > 1) {
            const vec3 origin = stretch.frame.position;
            draft.write(item, "at", parent.to_local(origin + stretch.of_offset(item.pose.position - origin)));
        }
        if (const auto fields = fields_of(workspace, *item.look->entity)) {
            const bool alone = scaled.tops.size() == 1 && scaled.tops.contains(item.name());
            scale_measures(draft, item, *fields, handles_of(workspace, *fields), stretch, !alone);
        }
    }
    return draft.preview(label_for("Scale", scaled.tops));
}

Drag scaling_drag(const Workspace& at_press, const Pointer& press, const Pose& frame, int axis) {
    const std::vector<StageItem> tops = movable_items(at_press.stage(), at_press.document.selection());
    Scaled scaled{item_names(tops)};
    for (const std::string& name : with_carried(at_press.stage(), tops)) {
        scaled.items.push_back(*at_press.stage().find(name));
    }
    const LinePull pull(press, frame.position, frame.rotation * unit_axes[std::max(axis, 0)]);
    const float arm = gizmo_reach * at_press.camera.knob_unit(frame.position);
    return [=](Workspace& workspace, const Pointer& pointer) -> std::optional<Reading> {
        const vec2 travel = (pointer.pixel - press.pixel) / (gizmo_reach * workspace.camera.ui_scale);
        const auto distance = axis == all_axes ? (travel.x - travel.y) * arm / 2 : pull.distance(pointer);
        if (!distance) {
            return std::nullopt;
        }
        const float factor = workspace.snap.factor(1 + *distance / arm);
        vec3 factors{axis == all_axes ? factor : 1};
        factors[std::max(axis, 0)] = factor;
        return Reading{fmt::format("× {}", tidy(factor)), preview_scale(workspace, scaled, {frame, factors})};
    };
}

}  // namespace

void ScaleTool::add_knobs(const Workspace& workspace, const std::vector<StageItem>& items,
                          Knobs& knobs) const {
    // One entity's measures lie along its own axes, whichever the other tools use.
    const quat own_axes = items.front().pose.rotation * items.front().look->seat.rotation;
    const Pose frame{pivot_of(items), items.size() == 1 ? own_axes : gizmo_axes(workspace, items)};
    const float unit = workspace.camera.knob_unit(frame.position);
    const auto taker = [&frame](int axis) {
        return [=](Workspace& at_press, const Pointer& press) {
            return scaling_drag(at_press, press, frame, axis);
        };
    };
    for (int axis = 0; axis < axis_count(workspace.space()); ++axis) {
        const vec3 step = frame.rotation * unit_axes[axis];
        if (!is_end_on(workspace.camera, frame.position, step)) {
            knobs.push_back(
                {fmt::format("scale/{}", axis_names[axis]),
                 Knob::Form::stalk,
                 {frame.position + step * (unit * gizmo_gap), frame.position + step * (unit * gizmo_reach)},
                 colors::axes[axis],
                 fmt::format("Drag to scale along {}.", axis_names[axis]),
                 taker(axis)});
        }
    }
    knobs.push_back({"scale/all",
                     Knob::Form::square,
                     {frame.position},
                     colors::note,
                     "Drag right or up to scale it all up.",
                     taker(all_axes)});
}

std::string ScaleTool::idle_hint() const {
    return "Select something, and drag an arm to stretch it, or the middle square to scale it evenly.";
}

}  // namespace fulcrum::editor

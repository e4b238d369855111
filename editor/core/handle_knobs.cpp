#include <editor/core/draft.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/gizmo_frame.hpp>
#include <editor/core/handle_knobs.hpp>
#include <editor/core/point_knobs.hpp>
#include <editor/core/pulls.hpp>
#include <editor/core/wire_knob.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

// In pixels. Angles stand beyond the arm's tip and the move tool's arrows, and limits beyond the start.
constexpr float angle_clearance = 16;
constexpr float axis_overhang = 60;

Knob length_knob(const StageItem& item, const Fields& fields, const Handles::Length& length) {
    const Pose frame = item.pose * item.look->seat;
    const float was = fields.number(length.field);
    const vec3 point = frame.to_world(length.from + length.direction * was);
    const auto take = [=](Workspace&, const Pointer& press) -> Drag {
        const LinePull pull(press, point, frame.rotation * length.direction);
        return [=](Workspace& workspace, const Pointer& pointer) -> std::optional<Reading> {
            const auto distance = pull.distance(pointer);
            if (!distance) {
                return std::nullopt;
            }
            // A radius is often smaller than the grid.
            Snap snap = workspace.snap;
            snap.step /= 5;
            Draft draft(workspace);
            draft.write(item, length.field, tidy(std::max(snap(was + *distance), snap.effective_step())));
            const Entity edited = draft.edited(item);
            return Reading{fmt::format("{} {} m", length.field,
                                       tidy(fields_of(workspace, edited)->number(length.field))),
                           draft.preview(fmt::format("Set {}.{}", item.name(), length.field))};
        };
    };
    return {length.field,
            Knob::Form::square,
            {point},
            colors::selected,
            fmt::format("Drag to set its {}.", length.field),
            take};
}

/// One angle that can be dragged round a circle in the world.
struct Dial {
    vec3 centre{0};
    vec3 axis = z_axis;
    vec3 arm = x_axis;
    float angle = 0;
    Range within{-unlimited, unlimited};
    /// The field's value, with the angle at another.
    std::function<Value(double)> value_at;

    vec3 tip() const { return centre + glm::angleAxis(radians(angle), axis) * arm; }
};

Knob dial_knob(const StageItem& item, const std::string& field, const std::string& name, const Dial& dial) {
    const auto take = [=](Workspace&, const Pointer& press) -> Drag {
        return [=, pull = TurnPull(press, dial.centre, dial.axis, dial.tip())](
                   Workspace& workspace, const Pointer& pointer) mutable {
            const double angle = tidy(std::clamp(workspace.snap.angle(dial.angle + pull.turn(pointer)),
                                                 dial.within.low, dial.within.high));
            Draft draft(workspace);
            draft.write(item, field, dial.value_at(angle));
            return std::optional(Reading{fmt::format("{} {}°", field, angle),
                                         draft.preview(fmt::format("Set {}.{}", item.name(), field))});
        };
    };
    return {name,
            Knob::Form::dot,
            {dial.tip()},
            name == field ? colors::note : colors::handle,
            fmt::format("Drag to set its {}.", field),
            take};
}

void add_range_knobs(const StageItem& item, const std::string& field, Range range, Dial dial, Knobs& knobs) {
    const std::vector<vec3> arc = arc_points(dial.centre, dial.axis, dial.arm, range.low, range.high);
    std::vector<vec3> rim{dial.centre};
    rim.insert(rim.end(), arc.begin(), arc.end());
    rim.push_back(dial.centre);
    // In convex pieces.
    constexpr std::size_t piece = 36;
    for (std::size_t first = 0; first + 1 < arc.size(); first += piece) {
        std::vector<vec3> fan{dial.centre};
        for (std::size_t index = first; index <= first + piece && index < arc.size(); ++index) {
            fan.push_back(arc[index]);
        }
        knobs.push_back({.form = Knob::Form::panel, .points = fan, .color = colors::handle.faded(0.16F)});
    }
    knobs.push_back({.form = Knob::Form::line, .points = rim});

    dial.angle = range.low;
    dial.within = {-unlimited, range.high};
    dial.value_at = [range](double low) { return Value::List{low, range.high}; };
    knobs.push_back(dial_knob(item, field, field + "/low", dial));
    dial.angle = range.high;
    dial.within = {range.low, unlimited};
    dial.value_at = [range](double high) { return Value::List{range.low, high}; };
    knobs.push_back(dial_knob(item, field, field + "/high", dial));
}

/// For a hinge that turns freely. Its range will run from zero to wherever this is dragged.
Knob first_range_knob(const StageItem& item, const std::string& field, Dial dial) {
    dial.angle = -45;  // Clear of the arrows.
    dial.value_at = [](double end) { return Value::List{std::min(end, 0.0), std::max(end, 0.0)}; };
    Knob knob = dial_knob(item, field, field + "/add", dial);
    knob.form = Knob::Form::plus;
    knob.hint = fmt::format("Click or drag to give it {}.", field);
    return knob;
}

void add_angle_knobs(const Workspace& workspace, const StageItem& item, const Fields& fields,
                     const Handles::Angle& handle, Knobs& knobs) {
    const bool is_range = fields.table().find_field(handle.field)->type == FieldType::range;
    const float unit = workspace.camera.knob_unit(item.pose.position);
    const float radius = std::max(glm::length(handle.arm), gizmo_reach * unit) +
                         angle_clearance * unit * (is_range ? 2.0F : 1.0F);
    Dial dial{item.pose.position, item.pose.rotation * handle.axis,
              item.pose.rotation * direction_or(handle.arm, x_axis) * radius};
    if (is_range) {
        if (const auto range = fields.range(handle.field)) {
            add_range_knobs(item, handle.field, *range, dial, knobs);
        } else {
            knobs.push_back(first_range_knob(item, handle.field, dial));
        }
        return;
    }
    dial.within = handle.within.value_or(dial.within);
    dial.angle = std::clamp(fields.number(handle.field), dial.within.low, dial.within.high);
    dial.value_at = [](double angle) { return angle; };
    knobs.push_back(
        {.form = Knob::Form::line, .points = {dial.centre, dial.tip()}, .color = colors::hovered});
    knobs.push_back(dial_knob(item, handle.field, handle.field, dial));

    const float half_depth = glm::dot(glm::abs(handle.axis), item.look->extent.size()) / 2;
    const vec3 reach = dial.axis * (half_depth + axis_overhang * unit);
    if (workspace.space() == Space::three_d) {
        knobs.push_back({.form = Knob::Form::line, .points = {dial.centre - reach, dial.centre + reach}});
    }
    knobs.push_back({.points = {dial.centre}});
}

}  // namespace

void add_handle_knobs(const Workspace& workspace, const StageItem& item, Knobs& knobs) {
    const auto fields = fields_of(workspace, *item.look->entity);
    if (!fields) {
        return;
    }
    const Handles handles = handles_of(workspace, *fields);
    for (const Handles::Length& length : handles.lengths) {
        knobs.push_back(length_knob(item, *fields, length));
    }
    for (const Handles::Angle& angle : handles.angles) {
        add_angle_knobs(workspace, item, *fields, angle, knobs);
    }
    add_point_knobs(workspace, item, *fields, handles, knobs);
    add_wire_knob(workspace, item, knobs);
}

}  // namespace fulcrum::editor

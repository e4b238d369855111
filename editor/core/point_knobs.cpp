#include <editor/core/draft.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/gizmo_frame.hpp>
#include <editor/core/point_knobs.hpp>
#include <editor/core/pulls.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// In pixels. A shorter side has no room for a plus.
constexpr float least_side_for_plus = 36;
constexpr float plus_clearance = 28;

/// A field's points, as they are written and where they are.
struct Chain {
    enum class Form { offset, path, outline };

    StageItem item;
    std::string field;
    Form form = Form::offset;
    Pose frame;
    Value::List points;

    vec3 at(std::size_t index) const { return frame.to_world(to_vector(points[index % points.size()])); }

    Space space(const Workspace& workspace) const {
        return form == Form::outline ? Space::two_d : workspace.space();
    }

    std::vector<vec3> line() const {
        std::vector<vec3> all;
        if (form == Form::offset) {
            all.push_back(frame.position);
        }
        for (std::size_t index = 0; index < points.size() + (form == Form::outline ? 1 : 0); ++index) {
            all.push_back(at(index));
        }
        return all;
    }

    /// Returns why it cannot.
    std::optional<std::string> preview(Workspace& workspace) const {
        Draft draft(workspace);
        draft.write(item, field, form == Form::offset ? points.front() : Value(points));
        return draft.preview(fmt::format("Edit {}.{}", item.name(), field));
    }
};

Chain chain_of(const StageItem& item, const Fields& fields, const std::string& field, Chain::Form form) {
    Chain chain{item, field, form, item.pose};
    if (fields.table().find_field(field)->in_parent_axes) {
        chain.frame.rotation = parent_frame(item).rotation;
    }
    if (form == Chain::Form::outline) {
        chain.frame = chain.frame * item.look->seat;
    }
    const Value value = fields.value(field);
    chain.points = form == Chain::Form::offset ? Value::List{value} : *value.get_if<Value::List>();
    return chain;
}

/// The axis of the chain's frame that a point does not move along: in 3D the one that points at the viewer,
/// or with Shift the upright one.
int fixed_axis(const Workspace& workspace, const Chain& chain, const Pointer& press) {
    if (chain.space(workspace) == Space::two_d) {
        return 2;
    }
    const vec3 sight = press.keys.shift ? y_axis : press.ray.direction;
    return main_axis(glm::conjugate(chain.frame.rotation) * sight);
}

Drag point_drag(const Workspace& at_press, const Pointer& press, const Chain& start, std::size_t index) {
    const int fixed = fixed_axis(at_press, start, press);
    const PlanePull pull(press, start.at(index), start.frame.rotation * unit_axes[fixed]);
    return [=](Workspace& workspace, const Pointer& pointer) -> std::optional<Reading> {
        const auto offset = pull.offset(pointer);
        if (!offset) {
            return std::nullopt;
        }
        Chain chain = start;
        const vec3 was = to_vector(start.points[index]);
        vec3 point = was;
        if (pointer.pixel != press.pixel) {
            point = workspace.snap(was + glm::conjugate(chain.frame.rotation) * *offset);
            point[fixed] = was[fixed];
            chain.points[index] = tidy_value(point, chain.space(workspace));
        }
        return Reading{.figure = describe(point, chain.space(workspace), ", "),
                       .refusal = chain.preview(workspace),
                       .trace = chain.line(),
                       .spot = chain.at(index)};
    };
}

std::optional<std::string> remove_point(Workspace& workspace, Chain chain, std::size_t index) {
    chain.points.erase(chain.points.begin() + static_cast<std::ptrdiff_t>(index));
    if (chain.form == Chain::Form::path && chain.points.size() == 1 &&
        to_vector(chain.points[0]) == vec3{0}) {
        chain.points.clear();
    }
    return chain.preview(workspace);
}

/// Knobs are made each frame, so they share their chain.
using SharedChain = std::shared_ptr<const Chain>;

Knob point_knob(const Workspace& workspace, const SharedChain& chain, std::size_t index) {
    Knob knob{.name = chain->field,
              .points = {chain->at(index)},
              .hint = fmt::format("Drag to set its {}.", chain->field),
              .take = [=](Workspace& at_press, const Pointer& press) {
                  return point_drag(at_press, press, *chain, index);
              }};
    if (chain->form != Chain::Form::offset) {
        knob.name += fmt::format("/{}", index + 1);
        knob.hint = "Drag the point, or press Delete to remove it.";
        knob.remove = [=](Workspace& at_press) { return remove_point(at_press, *chain, index); };
    }
    if (chain->space(workspace) == Space::three_d) {
        knob.hint += " With Shift it moves over the ground.";
    }
    return knob;
}

/// Adds a point that will have this index.
Knob plus_knob(const SharedChain& chain, std::size_t index, vec3 at) {
    const auto take = [=](Workspace& at_press, const Pointer& press) {
        Chain grown = *chain;
        const Space space = grown.space(at_press);
        if (grown.points.empty()) {
            grown.points.push_back(tidy_value(vec3{0}, space));
        }
        vec3 point = grown.frame.to_local(at);
        if (grown.form == Chain::Form::path && index == grown.points.size()) {
            point = at_press.snap(point);
        }
        grown.points.insert(grown.points.begin() + static_cast<std::ptrdiff_t>(index),
                            tidy_value(point, space));
        return point_drag(at_press, press, grown, index);
    };
    return {fmt::format("{}/add/{}", chain->field, index + 1),
            Knob::Form::plus,
            {at},
            colors::handle,
            fmt::format("Click or drag to add a point to its {}.", chain->field),
            take};
}

/// Beyond a path's end, or beside an entity that has none yet; and clear of the move tool's arrows.
vec3 place_to_extend(const Workspace& workspace, const Chain& chain) {
    const std::size_t count = chain.points.size();
    const vec3 end = count > 0 ? chain.at(count - 1) : chain.frame.position;
    const float unit = workspace.camera.knob_unit(end);
    const vec3 sideways = chain.frame.rotation * x_axis;
    if (count > 1) {
        return end + direction_or(end - chain.at(count - 2), sideways) * (plus_clearance * unit);
    }
    const float half_width = chain.item.look->extent.size().x / 2;
    return end + sideways * (std::max(half_width, gizmo_reach * unit) + plus_clearance * unit);
}

void add_chain_knobs(const Workspace& workspace, Chain made, Knobs& knobs) {
    const auto chain = std::make_shared<const Chain>(std::move(made));
    const std::size_t count = chain->points.size();
    const bool is_path = chain->form == Chain::Form::path;
    if (count > 0) {
        knobs.push_back({.form = Knob::Form::line, .points = chain->line()});
    }
    for (std::size_t index = 0; index < count; ++index) {
        knobs.push_back(point_knob(workspace, chain, index));
    }
    if (chain->form == Chain::Form::offset) {
        return;
    }
    for (std::size_t index = 1; index < count + (is_path ? 0 : 1); ++index) {
        const vec3 middle = (chain->at(index - 1) + chain->at(index)) / 2.0F;
        const float side = glm::distance(chain->at(index - 1), chain->at(index));
        if (side >= least_side_for_plus * workspace.camera.knob_unit(middle)) {
            knobs.push_back(plus_knob(chain, index, middle));
        }
    }
    if (is_path) {
        knobs.push_back(
            plus_knob(chain, std::max<std::size_t>(count, 1), place_to_extend(workspace, *chain)));
    }
}

}  // namespace

void add_point_knobs(const Workspace& workspace, const StageItem& item, const Fields& fields,
                     const Handles& handles, Knobs& knobs) {
    const auto add = [&](const std::vector<std::string>& names, Chain::Form form) {
        for (const std::string& field : names) {
            add_chain_knobs(workspace, chain_of(item, fields, field, form), knobs);
        }
    };
    add(handles.offsets, Chain::Form::offset);
    add(handles.paths, Chain::Form::path);
    add(handles.outlines, Chain::Form::outline);
}

}  // namespace fulcrum::editor

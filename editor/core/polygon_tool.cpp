#include <editor/core/edits.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/placement.hpp>
#include <editor/core/polygon_tool.hpp>
#include <fulcrum/geometry/polygon.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// In pixels from the first corner.
constexpr float closing_reach = 9;

const FieldSpec* outline_field(const KindTable& kind) {
    const auto found = std::ranges::find(kind.fields, FieldType::outline, &FieldSpec::type);
    return found != kind.fields.end() ? &*found : nullptr;
}

Entity polygon_entity(const Workspace& workspace, const KindTable& kind, const Pose& plane,
                      const std::vector<vec2>& corners) {
    const Space space = workspace.space();
    // Its `at` is near its middle, to turn it about, and on the grid if its corners are.
    Aabb box;
    for (const vec2 corner : corners) {
        box = merged(box, {vec3{corner, 0}, vec3{corner, 0}});
    }
    const vec3 middle = workspace.snap(box.centre());
    Entity entity{"unnamed", kind.name, {{"at", tidy_value(plane.to_world(middle), space)}}};
    if (plane.rotation != no_rotation) {
        entity.set("rotation", tidy_value(degrees_from_rotation(plane.rotation), space));
    }
    const FieldSpec& outline = *outline_field(kind);
    if (outline.only_when) {
        entity.set(outline.only_when->field, outline.only_when->values.front());
    }
    if (const FieldSpec* size = size_field(kind); size != nullptr && space == Space::three_d) {
        const float depth = Fields(entity, kind, workspace.document.level().setting()).vector(size->name).y;
        entity.set(size->name, tidy_value(vec3{depth}, space));
        entity.set("at", tidy_value(plane.to_world(middle + z_axis * (depth / 2)), space));
    }
    Value::List points;
    for (const vec2 corner : corners) {
        points.push_back(tidy_value(vec3{corner, 0} - middle, Space::two_d));
    }
    entity.set(outline.name, std::move(points));
    return entity;
}

}  // namespace

const KindTable* polygon_kind(const Schema& schema) {
    const auto found = std::ranges::find_if(
        schema.tables(), [](const auto& table) { return outline_field(*table) != nullptr; });
    return found != schema.tables().end() ? found->get() : nullptr;
}

void PolygonTool::move(Workspace& workspace, const Pointer& pointer) {
    if (pointer.pixel != cursor_) {
        refusal_.reset();
    }
    cursor_ = pointer.pixel;
    if (corners_.empty()) {
        const auto plane = drawing_plane(workspace, pointer.ray);
        plane_ = plane.value_or(Pose{});
        next_ = plane ? std::optional(vec2{0}) : std::nullopt;
        return;
    }
    const auto point = meet_plane(pointer.ray, plane_.position, plane_.rotation * z_axis);
    const auto first = workspace.camera.pixel_of(plane_.position);
    if (first && glm::distance(*first, pointer.pixel) < closing_reach * workspace.camera.ui_scale) {
        next_ = vec2{0};
    } else if (point) {
        next_ = vec2{workspace.snap(plane_.to_local(*point))};
    }
}

void PolygonTool::press(Workspace& workspace, const Pointer& pointer) {
    move(workspace, pointer);
    if (!next_) {
        return;
    }
    const bool repeats = !corners_.empty() && (*next_ == corners_.front() || *next_ == corners_.back());
    if (!repeats) {
        corners_.push_back(*next_);
    } else if (corners_.size() > 1) {
        finish(workspace);
    }
}

void PolygonTool::finish(Workspace& workspace) {
    refusal_ = polygon_fault(corners_);
    if (!refusal_) {
        workspace.document.apply(
            place(workspace.document.level(), polygon_entity(workspace, kind_, plane_, corners_)));
        cancel(workspace);
    }
}

void PolygonTool::cancel(Workspace& /*workspace*/) {
    corners_.clear();
    next_.reset();
    refusal_.reset();
}

bool PolygonTool::key(Workspace& workspace, const KeyEvent& key) {
    const bool steps_back =
        key.key == Key::backspace || key.key == Key::del || (key.key == Key::z && key.modifiers.control);
    if (corners_.empty() || (key.key != Key::enter && !steps_back)) {
        return false;
    }
    if (steps_back) {
        corners_.pop_back();
        refusal_.reset();
    } else {
        finish(workspace);
    }
    return true;
}

void PolygonTool::sketch(const Workspace& /*workspace*/, Sketch& sketch) const {
    if (!next_) {
        return;
    }
    const auto in_world = [&](const std::vector<vec2>& corners) {
        std::vector<vec3> points;
        points.reserve(corners.size());
        for (const vec2 corner : corners) {
            points.push_back(plane_.to_world({corner, 0}));
        }
        return points;
    };
    std::vector<vec2> outline = corners_;
    outline.push_back(*next_);
    const bool sound = !polygon_fault(outline);
    for (const std::vector<vec2>& piece : sound ? convex_pieces(outline) : std::vector<std::vector<vec2>>{}) {
        sketch.fill(in_world(piece), colors::handle.faded(0.3F));
    }
    const std::vector<vec3> points = in_world(outline);
    const Color color = sound || corners_.size() < 3 ? colors::handle : colors::mistake;
    sketch.curve(points, {color});
    sketch.line(points.back(), points.front(), {color.faded(0.5F), 1});
    for (const vec3 point : points) {
        sketch.dot(point, point == points.back() ? 5.5F : 4, color);
    }
    if (refusal_) {
        sketch.cursor_note(*refusal_, cursor_, colors::refusal);
    } else if (!corners_.empty() && *next_ != corners_.back()) {
        const bool closes = *next_ == corners_.front();
        sketch.cursor_note(closes ? "Close" : describe(vec3{*next_ - corners_.back(), 0}, Space::two_d, ", "),
                           cursor_);
    }
}

std::string PolygonTool::hint() const {
    if (corners_.empty()) {
        return fmt::format("Click the corners of a polygon {}.", kind_.name);
    }
    return "Enter, or a click on the first or the last corner, finishes. Backspace steps back, and Esc "
           "cancels.";
}

}  // namespace fulcrum::editor

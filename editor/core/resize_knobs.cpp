#include <editor/core/draft.hpp>
#include <editor/core/gizmo_frame.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/pulls.hpp>
#include <editor/core/resize_knobs.hpp>
#include <fulcrum/geometry/raycast.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

/// Knobs stand at least this many pixels from the middle, so that a thin thing can still be dragged by it.
constexpr float least_half_pixels = 12;

/// The box that an entity's `size` describes.
struct SizedBox {
    StageItem item;
    vec3 size{1};
    Pose frame;  ///< Of its centre, in the world.
    glm::bvec3 axes{true};
    float least = 0;
};

/// In the entity's frame. A door's leaf is neither centred on `at` nor square to it, so the solid is looked
/// for.
Pose sized_frame(const Appearance& look, vec3 size, Space space) {
    const vec3 counted{1, 1, space == Space::two_d ? 0 : 1};
    for (const Solid& solid : look.body().solids) {
        const auto* box = std::get_if<Box>(&solid.shape);
        if (box != nullptr && glm::length((box->size - size) * counted) < 1e-4F) {
            return {solid.pose.position * counted, solid.pose.rotation};
        }
    }
    return look.seat;
}

std::optional<SizedBox> sized_box(const Workspace& workspace, const StageItem& item) {
    const auto fields = item.look->is_marker ? std::nullopt : fields_of(workspace, *item.look->entity);
    const FieldSpec* spec = fields ? size_field(fields->table()) : nullptr;
    if (spec == nullptr || !fields->matters(spec->name)) {
        return std::nullopt;
    }
    const vec3 size = fields->vector(spec->name);
    return SizedBox{item, size, item.pose * sized_frame(*item.look, size, workspace.space()),
                    handles_of(workspace, *fields).size_axes, static_cast<float>(spec->min)};
}

/// The box as it is shown: along an axis that `size` does not govern, that is the figure's own extent.
Aabb shown_box(const SizedBox& box) {
    const Aabb figure = box.item.look->bounds.moved(-box.item.look->seat.position);
    return {glm::mix(figure.low, box.size / -2.0F, box.axes),
            glm::mix(figure.high, box.size / 2.0F, box.axes)};
}

/// `side` has -1 or 1 for each axis whose low or high face is dragged, and `pull` is in the box's axes.
vec3 pulled_size(const SizedBox& box, vec3 side, vec3 pull, const Snap& snap) {
    const float step = snap.effective_step();
    vec3 size = box.size;
    for (int axis = 0; axis < 3; ++axis) {
        const float most_steps_in = std::floor((size[axis] - std::max(box.least, step / 10)) / step);
        size[axis] += std::max(snap(pull[axis] * side[axis]), -std::max(most_steps_in, 0.0F) * step);
    }
    return size;
}

Reading preview_size(Workspace& workspace, const SizedBox& box, const std::vector<StageItem>& children,
                     vec3 side, vec3 wanted) {
    const StageItem& item = box.item;
    Draft draft(workspace);
    draft.write(item, "size", wanted);
    const Appearance look = look_of(workspace, draft.edited(item));
    const vec3 size = fields_of(workspace, *look.entity)->vector("size");

    const Pose frame = item.pose * sized_frame(look, size, workspace.space());
    const vec3 shift = box.frame.to_world(-side * box.size / 2.0F) - frame.to_world(-side * size / 2.0F);
    draft.write(item, "at",
                item.look->local_pose.position + glm::conjugate(parent_frame(item).rotation) * shift);
    for (const StageItem& child : children) {
        const vec3 back = glm::conjugate(parent_frame(child).rotation) * -shift;
        draft.write(child, "at", child.look->local_pose.position + back);
    }
    return {describe(size, workspace.space(), " × "), draft.preview("Resize " + item.name())};
}

Drag resizing_drag(const Workspace& at_press, const Pointer& press, const SizedBox& box, vec3 side,
                   vec3 held) {
    std::vector<StageItem> children;
    for (const StageItem& item : at_press.stage().items()) {
        if (parent_of(*item.look->entity) == box.item.name()) {
            children.push_back(item);
        }
    }
    const PlanePull corner(press, held, z_axis);
    const LinePull face(press, held, box.frame.rotation * glm::normalize(side));
    const bool is_corner = length_squared(side) > 1;
    return [=](Workspace& workspace, const Pointer& pointer) -> std::optional<Reading> {
        std::optional<vec3> pull;
        if (const auto offset = is_corner ? corner.offset(pointer) : std::nullopt) {
            pull = glm::conjugate(box.frame.rotation) * *offset;
        } else if (const auto distance = face.distance(pointer)) {
            pull = side * *distance;
        }
        if (!pull) {
            return std::nullopt;
        }
        return preview_size(workspace, box, children, side, pulled_size(box, side, *pull, workspace.snap));
    };
}

Knob side_knob(const SizedBox& box, vec3 side, Knob::Form form, std::vector<vec3> points, vec3 held) {
    std::string name = "size/";
    for (int axis = 0; axis < 3; ++axis) {
        if (side[axis] != 0) {
            name += fmt::format("{}{}", side[axis] > 0 ? '+' : '-', axis_names[axis]);
        }
    }
    return {name,
            form,
            std::move(points),
            colors::selected,
            "Drag to resize it.",
            [=](Workspace& at_press, const Pointer& press) {
                return resizing_drag(at_press, press, box, side, held);
            }};
}

void add_edges_and_corners(const SizedBox& box, vec3 half, Knobs& knobs) {
    const auto at = [&](vec3 side) { return box.frame.to_world(side * half); };
    for (const float x : {-1.0F, 0.0F, 1.0F}) {
        for (const float y : {-1.0F, 0.0F, 1.0F}) {
            const vec3 side{x, y, 0};
            const vec3 across{y, x, 0};
            if (x != 0 && y != 0) {
                knobs.push_back(side_knob(box, side, Knob::Form::square, {at(side)}, at(side)));
            } else if (x != y) {
                knobs.push_back(
                    side_knob(box, side, Knob::Form::edge, {at(side - across), at(side + across)}, at(side)));
            }
        }
    }
}

}  // namespace

void add_resize_knobs(const Workspace& workspace, const StageItem& item, float clearance, Knobs& knobs) {
    const auto box = sized_box(workspace, item);
    if (!box) {
        return;
    }
    const Aabb shown = shown_box(*box);
    const float unit = workspace.camera.knob_unit(box->frame.to_world(shown.centre()));
    const vec3 half = glm::max(shown.size() / 2.0F, least_half_pixels * unit);
    if (workspace.space() == Space::two_d) {
        if (box->axes.x && box->axes.y) {
            add_edges_and_corners(*box, half, knobs);
        }
        return;
    }
    for (int axis = 0; axis < 3; ++axis) {
        for (const vec3 side : {-unit_axes[axis], unit_axes[axis]}) {
            const vec3 point = box->frame.to_world(shown.centre() + side * half);
            if (box->axes[axis] && half[axis] >= clearance * unit &&
                !is_end_on(workspace.camera, point, box->frame.rotation * side)) {
                knobs.push_back(side_knob(*box, side, Knob::Form::square, {point}, point));
            }
        }
    }
}

std::optional<Knob> face_under(const Workspace& workspace, const Ray& ray) {
    const Selection& selection = workspace.document.selection();
    if (workspace.space() == Space::two_d || selection.size() != 1) {
        return std::nullopt;
    }
    const auto pick = pick_entity(workspace.stage(), ray);
    const auto box =
        pick && selection.contains(pick->item->name()) ? sized_box(workspace, *pick->item) : std::nullopt;
    if (!box) {
        return std::nullopt;
    }
    const Aabb shown = shown_box(*box);
    const Pose frame = box->frame * Pose{shown.centre()};
    const auto hit = raycast(ray, Box{shown.size()}, frame);
    const vec3 side = hit ? glm::round(glm::conjugate(frame.rotation) * hit->normal) : vec3{0};
    const int axis = main_axis(side);
    if (!hit || hit->distance <= 0 || !box->axes[axis]) {
        return std::nullopt;
    }
    std::vector<vec3> corners;
    for (const vec2 corner : {vec2{-1, -1}, vec2{1, -1}, vec2{1, 1}, vec2{-1, 1}}) {
        const vec3 across = unit_axes[(axis + 1) % 3] * corner.x + unit_axes[(axis + 2) % 3] * corner.y;
        corners.push_back(frame.to_world((side + across) * shown.size() / 2.0F));
    }
    Knob knob = side_knob(*box, side, Knob::Form::panel, std::move(corners), ray.at(hit->distance));
    knob.name += "/face";
    return knob;
}

}  // namespace fulcrum::editor

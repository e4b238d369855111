#include <editor/core/boxes.hpp>
#include <editor/core/clicking.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/knob.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/moving.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/pulls.hpp>
#include <fulcrum/level/validate.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

/// Things that are nearer than this are touching.
constexpr float touching_gap = 0.03F;

/// In the world. What has no body, such as a group, counts only if none of them has.
Aabb standing_bounds(const Stage& stage, const Selection& names) {
    std::optional<Aabb> bodies;
    std::optional<Aabb> others;
    for (const std::string& name : names) {
        const StageItem& item = *stage.find(name);
        const Aabb box = world_bounds(standing_box(*item.look), item.pose);
        auto& all = item.look->body().solids.empty() && item.look->body().skins.empty() ? others : bodies;
        all = all ? merged(*all, box) : box;
    }
    return bodies.value_or(others.value_or(Aabb{}));
}

/// The height of the highest surface under a box's footprint that is below `from`.
std::optional<float> ground_under(const Stage& stage, Aabb box, float from, const Selection& ignored) {
    // A wall that it only touches is no ground.
    const vec3 inset = glm::min(box.size() / 4.0F, vec3{0.002F});
    box = {box.low + inset, box.high - inset};
    box.low.y = -unlimited;
    box.high.y = from;
    std::optional<float> highest;
    for (const StageItem& item : stage.items()) {
        if (!overlaps(box, item.bounds) || ignored.contains(item.name()) || item.editing.hidden) {
            continue;
        }
        const vec3 low = glm::max(box.low, item.bounds.low + inset);
        const vec3 high = glm::min(box.high, item.bounds.high - inset);
        for (const float x : {low.x, (low.x + high.x) / 2, high.x}) {
            for (const float z : {low.z, (low.z + high.z) / 2, high.z}) {
                const Ray down{{x, from, z}, -y_axis, 2 * static_cast<float>(max_coordinate)};
                if (const auto hit = surface_of(item, down)) {
                    highest = std::max(highest.value_or(hit->point.y), hit->point.y);
                }
            }
        }
    }
    return highest;
}

vec3 foot_of(const Aabb& box) {
    return {box.centre().x, box.low.y, box.centre().z};
}

Ray ray_to(const EditCamera& camera, vec3 point) {
    return camera.ray_through(camera.pixel_of(point).value_or(camera.area().centre()));
}

vec3 nearest_unit_axis(vec3 direction) {
    const int axis = main_axis(direction);
    return unit_axes[axis] * std::copysign(1.0F, direction[axis]);
}

std::optional<vec3> nudge_direction(const Workspace& workspace, Key key) {
    const Camera view = workspace.camera.camera();
    const vec3 right = nearest_unit_axis(view.right());
    const vec3 ahead = glm::cross(y_axis, right);
    const bool side_on = workspace.camera.grid_axis() != 1;
    const vec3 up = side_on ? y_axis : ahead;
    switch (key) {
    case Key::left:
        return -right;
    case Key::right:
        return right;
    case Key::up:
        return up;
    case Key::down:
        return -up;
    case Key::page_up:
        return y_axis;
    case Key::page_down:
        return -y_axis;
    default:
        return std::nullopt;
    }
}

}  // namespace

Aabb standing_box(const Appearance& look) {
    // Trim may sink into the ground, but a stand, like a seesaw's, is what the thing rests on.
    constexpr float deepest_trim = 0.25F;
    // A figure that ends nearer than this to its `at` is meant to stand on it, though a boot may dip below.
    constexpr float least_overhang = 0.02F;
    Aabb box = look.extent;
    if (box.low.y - look.bounds.low.y > deepest_trim) {
        box.low.y = look.bounds.low.y;
    }
    if (std::abs(box.low.y) <= least_overhang && box.high.y > 2 * least_overhang) {
        box.low.y = 0;
    }
    return box;
}

SurfaceSlide::SurfaceSlide(const Workspace& workspace, const std::vector<StageItem>& items)
    : ignored_(with_carried(workspace.stage(), items)) {
    const Stage& stage = workspace.stage();
    box_ = standing_bounds(stage, ignored_);
    const auto ground = ground_under(stage, box_, box_.low.y + touching_gap, ignored_);
    grounded_ = ground && box_.low.y - *ground < touching_gap;

    // A wall does not climb onto a crate, and nothing leaps onto what hides its foot at the start.
    const float breadth = glm::length(horizontal(box_.size()));
    const Ray sight = ray_to(workspace.camera, foot_of(box_));
    for (const StageItem& item : stage.items()) {
        const auto hit = grounded_ ? surface_of(item, sight) : std::nullopt;
        if ((hit && hit->point.y > box_.low.y + touching_gap) ||
            (grounded_ && glm::length(horizontal(item.bounds.size())) < breadth / 2 &&
             std::abs(item.bounds.high.y - box_.low.y) > touching_gap)) {
            ignored_.insert(item.name());
        }
    }
}

vec3 SurfaceSlide::offset(const Workspace& workspace, vec3 level_offset) const {
    const vec3 foot = foot_of(box_);
    const auto hit = pick_surface(workspace.stage(), ray_to(workspace.camera, foot + level_offset), ignored_);
    if (!hit) {
        return workspace.snap(level_offset);
    }
    vec3 offset = workspace.snap(horizontal(hit->point - foot));
    float from = hit->point.y + touching_gap;
    if (main_axis(hit->normal) == 1) {
        // Uphill, a slope is higher than where it was met.
        from += glm::length(horizontal(hit->normal)) * (glm::length(box_.size()) + workspace.snap.step);
    } else {
        const vec3 out = glm::normalize(horizontal(hit->normal));
        const float gap = glm::dot(foot + offset - hit->point, out);
        offset += out * (glm::dot(glm::abs(out), box_.size()) / 2 - gap);
    }
    const auto ground = ground_under(workspace.stage(), box_.moved(offset), from, ignored_);
    offset.y = ground.value_or(foot.y) - foot.y;
    if (std::abs(offset.y) < touching_gap) {
        offset.y = 0;
    }
    return offset;
}

void drop_selection(Workspace& workspace) {
    Document& document = workspace.document;
    std::vector<StageItem> items = movable_items(workspace.stage(), document.selection());
    std::ranges::stable_sort(items, {}, [](const StageItem& item) { return item.bounds.low.y; });
    const std::string label = label_for("Drop", item_names(items));
    for (const StageItem& item : items) {
        const Stage& stage = workspace.stage();
        const Selection carried = with_carried(stage, {item});
        const Aabb box = standing_bounds(stage, carried);
        const float fall = box.low.y - ground_under(stage, box, box.centre().y, carried).value_or(box.low.y);
        if (tidy(fall) != 0) {
            document.preview(
                {label, move(document.level(), workspace.kinds(), {item.name()}, -y_axis * fall).level});
        }
    }
    document.commit();
}

std::optional<Change> nudged(const Workspace& workspace, const KeyEvent& key) {
    const auto direction = nudge_direction(workspace, key.key);
    if (!direction || key.modifiers.alt) {
        return std::nullopt;
    }
    const Selection names = item_names(movable_items(workspace.stage(), workspace.document.selection()));
    if (names.empty()) {
        return std::nullopt;
    }
    Snap snap = workspace.snap;
    snap.inverted = key.modifiers.control;
    return move(workspace.document.level(), workspace.kinds(), names, *direction * snap.effective_step());
}

}  // namespace fulcrum::editor

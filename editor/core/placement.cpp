#include <editor/core/edits.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/placement.hpp>

#include <cmath>

namespace fulcrum::editor {
namespace {

/// In 2D, a surface takes hold from this far above the pointer, or below the bottom of what is placed.
constexpr float pull_distance = 0.45F;

/// A figure that ends nearer than this to its `at` is meant to stand on it, though a boot may dip below.
constexpr float least_overhang = 0.02F;

/// Where something new would go.
struct Spot {
    vec3 point{0};            ///< On the surface, and on the grid along it.
    int axis = 1;             ///< The one that the surface is nearest to facing along.
    bool faces_back = false;  ///< It faces down that axis, as a ceiling does.
};

Spot spot_on(const Workspace& workspace, vec3 point, vec3 normal) {
    const vec3 share = glm::abs(normal);
    int axis = share.x > share.z ? 0 : 2;
    if (share.y >= share[axis] * 0.99F) {
        axis = 1;  // A slope of 45 degrees is still a floor.
    }
    // Back onto the surface's plane, which on a slope the snap has left.
    vec3 snapped = workspace.snap(point);
    snapped[axis] -= glm::dot(snapped - point, normal) / normal[axis];
    return {snapped, axis, normal[axis] < 0};
}

std::optional<Spot> spot_in_2d(const Workspace& workspace, const Ray& ray, float height) {
    const auto point = meet_plane(ray, vec3{0}, z_axis);
    if (!point) {
        return std::nullopt;
    }
    const vec3 above{point->x, point->y + pull_distance, 0};
    const auto floor = pick_surface(workspace.stage(), {above, -y_axis, 2 * pull_distance + height / 2});
    if (floor) {
        return spot_on(workspace, floor->point, floor->normal);
    }
    return Spot{workspace.snap(vec3{point->x, point->y - height / 2, 0})};
}

std::optional<Spot> spot_for(const Workspace& workspace, const Ray& ray, float height) {
    if (workspace.space() == Space::two_d) {
        return spot_in_2d(workspace, ray, height);
    }
    if (const auto surface = pick_surface(workspace.stage(), ray)) {
        return spot_on(workspace, surface->point, surface->normal);
    }
    const auto ground = meet_plane(ray, vec3{0}, y_axis);
    return ground ? std::optional(spot_on(workspace, *ground, y_axis)) : std::nullopt;
}

Appearance look_of(const Workspace& workspace, const Entity& entity) {
    return appearance_of(std::make_shared<const Entity>(entity), workspace.kinds(), workspace.space());
}

/// What has a `start` between `limits` is placed at the lower one, so that what it comes to drive starts off.
/// It is left alone if that would swing it into the ground, as it would one end of a balanced plank.
Entity at_lower_limit(const Workspace& workspace, const KindTable& kind, const Entity& entity) {
    const FieldSpec* start = kind.find_field("start");
    const FieldSpec* limits = kind.find_field("limits");
    if (start == nullptr || start->type != FieldType::number || limits == nullptr ||
        limits->type != FieldType::range) {
        return entity;
    }
    const Fields fields(entity, kind, workspace.space());
    const std::optional<Range> range = fields.range(limits->name);
    if (!range || fields.number(start->name) <= range->low) {
        return entity;
    }
    Entity lowered = entity;
    lowered.set(start->name, tidy(range->low));
    const float dip = look_of(workspace, entity).bounds.low.y - look_of(workspace, lowered).bounds.low.y;
    return dip > least_overhang ? entity : lowered;
}

/// It is named when it is placed.
Entity blank_entity(const Workspace& workspace, const KindTable& kind) {
    return at_lower_limit(workspace, kind,
                          {"unnamed", kind.name, {{"at", tidy_value(vec3{0}, workspace.space())}}});
}

}  // namespace

std::optional<Entity> resting_entity(const Workspace& workspace, const KindTable& kind, const Ray& ray) {
    Entity entity = blank_entity(workspace, kind);
    const Appearance look = look_of(workspace, entity);
    // Trim may sink into the ground, but a stand, like a seesaw's, is what the thing rests on.
    constexpr float deepest_trim = 0.25F;
    Aabb extent = look.extent;
    if (extent.low.y - look.bounds.low.y > deepest_trim) {
        extent.low.y = look.bounds.low.y;
    }
    const auto spot = spot_for(workspace, ray, extent.size().y);
    if (!spot) {
        return std::nullopt;
    }
    vec3 at = spot->point;
    const float overhang = (spot->faces_back ? extent.high : extent.low)[spot->axis];
    if (std::abs(overhang) > least_overhang) {
        at[spot->axis] -= overhang;
    }
    entity.set("at", tidy_value(at, workspace.space()));
    return entity;
}

std::optional<Entity> drawn_entity(const Workspace& workspace, const KindTable& kind, const Ray& from,
                                   const Ray& to) {
    const Space space = workspace.space();
    const auto start = spot_for(workspace, from, 0);
    if (!start) {
        return std::nullopt;
    }
    vec3 normal{0};
    normal[space == Space::two_d ? 2 : start->axis] = 1;
    const auto end = meet_plane(to, start->point, normal);
    if (!end) {
        return std::nullopt;
    }

    Entity entity = blank_entity(workspace, kind);
    const FieldSpec& spec = *size_field(kind);
    vec3 size = Fields(entity, kind, space).vector(spec.name);
    vec3 centre = start->point;
    const vec3 span = workspace.snap(*end) - start->point;
    for (int axis = 0; axis < 3; ++axis) {
        if (normal[axis] == 0 && std::abs(span[axis]) > workspace.snap.effective_step() / 2) {
            size[axis] =
                glm::clamp(std::abs(span[axis]), static_cast<float>(spec.min), static_cast<float>(spec.max));
            centre[axis] += std::copysign(size[axis] / 2, span[axis]);
        } else if (axis == start->axis) {
            centre[axis] += start->faces_back ? -size[axis] / 2 : size[axis] / 2;
        }
    }
    entity.set(spec.name, tidy_value(size, space));
    entity.set("at", tidy_value(centre - look_of(workspace, entity).extent.centre(), space));
    return entity;
}

}  // namespace fulcrum::editor

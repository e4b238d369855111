#include <editor/core/draft.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/knob.hpp>
#include <editor/core/moving.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/placement.hpp>
#include <editor/core/pulls.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::editor {
namespace {

/// In 2D, a surface takes hold from this far above the pointer, or below the bottom of what is placed.
constexpr float pull_distance = 0.45F;

/// A thing that dips less than this into the ground is still resting on it.
constexpr float least_dip = 0.02F;

/// Where something new would go.
struct Spot {
    vec3 point{0};            ///< On the surface, and on the grid along it.
    int axis = 1;             ///< The one that the surface is nearest to facing along.
    bool faces_back = false;  ///< It faces down that axis, as a ceiling does.
    vec3 normal = y_axis;
    std::optional<vec3> in_air;  ///< Where the pointer is, if in 2D no surface is near it.
};

Spot spot_on(const Workspace& workspace, vec3 point, vec3 normal) {
    const int axis = main_axis(normal);
    // Back onto the surface's plane, which on a slope the snap has left.
    vec3 snapped = workspace.snap(point);
    snapped[axis] -= glm::dot(snapped - point, normal) / normal[axis];
    return {snapped, axis, normal[axis] < 0, normal};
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
    return Spot{.point = workspace.snap(vec3{point->x, point->y - height / 2, 0}), .in_air = point};
}

std::optional<Spot> spot_for(const Workspace& workspace, const Ray& ray, float height) {
    if (workspace.space() == Space::two_d) {
        return spot_in_2d(workspace, ray, height);
    }
    if (const auto surface = pick_surface(workspace.stage(), ray)) {
        return spot_on(workspace, surface->point, surface->normal);
    }
    const vec3 normal = unit_axes[workspace.camera.grid_axis()];
    const auto point = meet_plane(ray, vec3{0}, normal);
    // Seen from the side, the grid is no wall.
    return point ? std::optional(Spot{workspace.snap(*point)}) : std::nullopt;
}

/// In 2D, the wall or the ceiling that is nearer to the pointer than any floor is.
std::optional<Spot> wall_in_2d(const Workspace& workspace, const Ray& ray) {
    const auto point = meet_plane(ray, vec3{0}, z_axis);
    std::optional<Pick> nearest;
    for (const vec3 way : {-y_axis, x_axis, -x_axis, y_axis}) {
        // From a little way back, for a pointer that is just inside.
        const auto hit = point ? pick_surface(workspace.stage(),
                                              {*point - way * (pull_distance / 2), way, 1.5F * pull_distance})
                               : std::nullopt;
        if (hit && (!nearest || glm::distance(hit->point, *point) < glm::distance(nearest->point, *point))) {
            nearest = hit;
        }
    }
    return nearest ? std::optional(spot_on(workspace, nearest->point, nearest->normal)) : std::nullopt;
}

/// Turns z to a direction, and keeps x level.
quat facing_along(vec3 normal) {
    const float yaw = glm::length(horizontal(normal)) > 1e-4F ? std::atan2(normal.x, normal.z) : 0;
    return glm::angleAxis(yaw, y_axis) *
           glm::angleAxis(-std::asin(glm::clamp(normal.y, -1.0F, 1.0F)), x_axis);
}

/// None where it simply stands: on level ground, or on any ground if it is z that points out of a wall.
std::optional<Pose> pose_on_wall(const Workspace& workspace, const Appearance& look, vec3 out,
                                 const Ray& ray) {
    const bool flat = workspace.space() == Space::two_d;
    const auto spot = flat ? wall_in_2d(workspace, ray) : spot_for(workspace, ray, 0);
    const bool by_z = out == z_axis;
    if (!spot || spot->normal.y > 0.9999F || (by_z && (flat || spot->axis == 1))) {
        return std::nullopt;
    }
    const float in_plane = std::atan2(-spot->normal.x, spot->normal.y);
    const quat by_y = flat || std::abs(spot->normal.z) < 1e-4F
                          ? glm::angleAxis(in_plane, z_axis)
                          : facing_along(spot->normal) * glm::angleAxis(pi / 2, x_axis);
    return Pose{spot->point - spot->normal * glm::dot(look.extent.low, out),
                by_z ? facing_along(spot->normal) : by_y};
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
    const Fields fields(entity, kind, workspace.document.level().setting());
    const std::optional<Range> range = fields.range(limits->name);
    if (!range || fields.number(start->name) <= range->low) {
        return entity;
    }
    Entity lowered = entity;
    lowered.set(start->name, tidy(range->low));
    const float dip = look_of(workspace, entity).bounds.low.y - look_of(workspace, lowered).bounds.low.y;
    return dip > least_dip ? entity : lowered;
}

/// Whether it is hinged at one end and reaches out level, as a door does.
bool is_leaf(const Handles& handles, const Appearance& look) {
    const auto lies_level = [](const Handles::Angle& angle) { return angle.arm.x > 0 && angle.arm.y == 0; };
    return std::ranges::any_of(handles.angles, lies_level) && std::abs(look.extent.low.x) < least_dip;
}

/// In 2D a leaf would lie on the floor, where it shuts nothing off. So it is hung from above.
std::optional<Entity> hung_leaf(const Workspace& workspace, Entity entity, const Appearance& look,
                                const Ray& ray) {
    constexpr float clearance = 0.05F;  // For its corner, as it swings.
    const float height = look.extent.high.x + clearance;
    const auto spot = spot_for(workspace, ray, height);
    if (!spot) {
        return std::nullopt;
    }
    entity.set("at", tidy_value(spot->point + y_axis * height, Space::two_d));
    entity.set("rotation", -90);
    return entity;
}

/// It is named when it is placed.
Entity blank_entity(const Workspace& workspace, const KindTable& kind, const std::vector<Field>& fields) {
    Entity entity{"unnamed", kind.name, {{"at", tidy_value(vec3{0}, workspace.space())}}};
    for (const Field& field : fields) {
        entity.set(field.name, field.value);
    }
    return at_lower_limit(workspace, kind, entity);
}

}  // namespace

std::optional<Entity> resting_entity(const Workspace& workspace, const KindTable& kind, const Ray& ray,
                                     const std::vector<Field>& fields) {
    Entity entity = blank_entity(workspace, kind, fields);
    const Space space = workspace.space();
    const Appearance look = look_of(workspace, entity);
    const auto readable = fields_of(workspace, entity);
    const Handles handles = readable ? handles_of(workspace, *readable) : Handles{};
    if (space == Space::two_d && is_leaf(handles, look)) {
        return hung_leaf(workspace, std::move(entity), look, ray);
    }
    const std::optional<vec3>& out = handles.out_of_wall;
    if (const auto pose = out ? pose_on_wall(workspace, look, *out, ray) : std::nullopt) {
        entity.set("at", tidy_value(pose->position, space));
        if (rotation_value(pose->rotation, space) != rotation_value(no_rotation, space)) {
            entity.set("rotation", rotation_value(pose->rotation, space));
        }
        return entity;
    }
    // A camera's box goes round the place. Stood on the ground, it would keep the ground out of the picture.
    const Aabb box = kind.name == "camera" ? Aabb{} : standing_box(look);
    const auto spot = spot_for(workspace, ray, box.size().y);
    if (!spot) {
        return std::nullopt;
    }
    vec3 at = spot->point;
    at[spot->axis] -= (spot->faces_back ? box.high : box.low)[spot->axis];
    if (spot->in_air && size_field(kind) == nullptr) {
        // It has no edge to line up, so it is its pivot that belongs on the grid.
        at.y = workspace.snap(spot->in_air->y - box.centre().y);
    }
    entity.set("at", tidy_value(at, space));
    return entity;
}

std::optional<DrawnBox> start_box(const Workspace& workspace, const Ray& ray) {
    const auto spot = spot_for(workspace, ray, 0);
    return spot ? std::optional(
                      DrawnBox{.start = spot->point, .axis = spot->axis, .faces_back = spot->faces_back})
                : std::nullopt;
}

void stretch_footprint(const Workspace& workspace, const Ray& ray, DrawnBox& box) {
    const bool flat = workspace.camera.camera().projection == Projection::orthographic;
    const int normal = flat ? workspace.camera.grid_axis() : box.axis;
    if (const auto end = meet_plane(ray, box.start, unit_axes[normal])) {
        const float height = box.span[normal];
        box.span = workspace.snap(*end) - box.start;
        box.span[normal] = height;
    }
    for (int axis = 0; axis < 3; ++axis) {
        if (std::abs(box.span[axis]) <= workspace.snap.effective_step() / 2) {
            box.span[axis] = 0;
        }
    }
}

Entity drawn_entity(const Workspace& workspace, const KindTable& kind, const DrawnBox& box,
                    const std::vector<Field>& fields) {
    const Space space = workspace.space();
    Entity entity = blank_entity(workspace, kind, fields);
    const FieldSpec& spec = *size_field(kind);
    vec3 size = Fields(entity, kind, workspace.document.level().setting()).vector(spec.name);
    vec3 centre = box.start;
    for (int axis = 0; axis < 3; ++axis) {
        if (box.span[axis] != 0) {
            size[axis] = glm::clamp(std::abs(box.span[axis]), static_cast<float>(spec.min),
                                    static_cast<float>(spec.max));
            centre[axis] += std::copysign(size[axis] / 2, box.span[axis]);
        } else if (axis == box.axis) {
            centre[axis] += box.faces_back ? -size[axis] / 2 : size[axis] / 2;
        }
    }
    entity.set(spec.name, tidy_value(size, space));
    entity.set("at", tidy_value(centre - look_of(workspace, entity).extent.centre(), space));
    return entity;
}

std::optional<Pose> drawing_plane(const Workspace& workspace, const Ray& ray) {
    const bool deep = workspace.space() == Space::three_d;
    if (const auto surface = deep ? pick_surface(workspace.stage(), ray) : std::nullopt) {
        return Pose{spot_on(workspace, surface->point, surface->normal).point, facing_along(surface->normal)};
    }
    const vec3 normal = unit_axes[workspace.camera.grid_axis()];
    const auto point = meet_plane(ray, vec3{0}, normal);
    return point ? std::optional(Pose{workspace.snap(*point), facing_along(normal)}) : std::nullopt;
}

}  // namespace fulcrum::editor

#include <fulcrum/view/pointer.hpp>
#include <fulcrum/view/sight.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

namespace {

/// A pointer that misses by this many pixels still counts, since levers are thin.
constexpr float forgiveness = 12;
constexpr int forgiving_directions = 8;

/// An aim lies this far under a surface, so that the line from the eye cannot just miss it.
constexpr float bite = 0.02F;

constexpr float stick_speed = 4;      // In metres a second.
constexpr float nearest_hold = 0.9F;  // From the camera.
constexpr float ramp_slope = radians(22);
constexpr float telling_turn = radians(1);

/// The cosine between a ray and a plane's normal below which the two meet too far off to be of use.
constexpr float grazing = 0.3F;

vec3 point_at(const Simulation& sim, const Ray& ray) {
    if (sim.space() == Space::two_d) {
        return {vec2{ray.origin}, 0};
    }
    const std::optional<WorldHit> hit = look_along(sim.world(), ray);
    return ray.at(hit ? hit->distance + bite : ray.length);
}

/// The point under a pixel, then those round it.
std::vector<vec3> points_near(const Simulation& sim, const Pointing& pointing, vec2 pixel) {
    std::vector<vec3> points{point_at(sim, pointing.camera.ray_through(pixel, pointing.area))};
    for (const float radius : {forgiveness / 2, forgiveness}) {
        for (int turn = 0; turn < forgiving_directions; ++turn) {
            const float angle = 2 * pi * static_cast<float>(turn) / forgiving_directions;
            const vec2 nearby = pixel + radius * vec2{std::cos(angle), std::sin(angle)};
            points.push_back(point_at(sim, pointing.camera.ray_through(nearby, pointing.area)));
        }
    }
    return points;
}

/// For a stick: a point on each loose thing that is near, with the nearest to straight ahead first.
std::vector<vec3> points_ahead(const Simulation& sim, EntityId player) {
    const PlayerView view = sim.view_of(player, 1);
    const vec3 ahead = glm::mix(view.feet, view.eye, 0.5F) + view.facing;
    std::vector<Obstacle> nearby;
    sim.world().gather(Aabb{view.eye, view.eye}.grown(view.reach), {}, nearby);

    std::vector<vec3> points{ahead};
    for (const Obstacle& obstacle : nearby) {
        if (obstacle.type == BodyType::dynamic) {
            const vec3 middle = obstacle.bounds.centre();
            const Ray sight{view.eye, direction_or(middle - view.eye, view.facing), view.reach};
            points.push_back(sim.space() == Space::two_d ? middle : point_at(sim, sight));
        }
    }
    std::ranges::sort(points, {}, [ahead](vec3 point) { return glm::distance(point, ahead); });
    return points;
}

bool is_mechanism(const Simulation& sim, EntityId entity) {
    return sim.contains(entity) && sim.kind(entity).find_output("angle") != nullptr;
}

}  // namespace

vec3 Pointer::update(const Simulation& sim, EntityId player, const Pointing& pointing) {
    const PlayerView view = sim.view_of(player, 1);
    can_push_ = false;
    if (!view.hand) {
        seek(sim, player, pointing);
        depth_ = glm::dot(aim_ - view.eye, pointing.camera.forward());
    } else if (!pointing.pixel) {
        lead_by_stick(view, pointing, sim.dt());
    } else {
        const Ray ray = pointing.camera.ray_through(*pointing.pixel, pointing.area);
        if (sim.space() == Space::two_d) {
            aim_ = point_at(sim, ray);
        } else if (target_ && is_mechanism(sim, *target_)) {
            lead_mechanism(view, pointing.camera, ray, sim.pose(*target_).rotation);
        } else {
            lead_body(view, pointing.camera, ray);
            can_push_ = true;
        }
    }
    eye_ = view.eye;
    return aim_;
}

void Pointer::seek(const Simulation& sim, EntityId player, const Pointing& pointing) {
    const std::vector<vec3> points =
        pointing.pixel ? points_near(sim, pointing, *pointing.pixel) : points_ahead(sim, player);
    aim_ = points.front();
    axis_.reset();
    for (const vec3 point : points) {
        target_ = sim.grab_target(player, point);
        if (target_) {
            aim_ = point;
            rotation_at_grab_ = sim.pose(*target_).rotation;
            return;
        }
    }
}

void Pointer::lead_by_stick(const PlayerView& view, const Pointing& pointing, float dt) {
    const vec3 push = pointing.camera.right() * pointing.stick.x + pointing.camera.up() * pointing.stick.y;
    aim_ = view.eye + clamp_length(aim_ - eye_ + push * (stick_speed * dt), view.reach);
}

// The depth is kept from the player, not from the camera, which a wall may push in.
void Pointer::lead_body(const PlayerView& view, const Camera& camera, const Ray& ray) {
    const float eye_depth = glm::dot(view.eye - ray.origin, camera.forward());
    depth_ = std::min(std::max({depth_, nearest_hold - eye_depth, -view.reach}), view.reach);
    aim_ = ray.at((eye_depth + depth_) / glm::dot(ray.direction, camera.forward()));
}

// The aim slides on the plane that the mechanism turns in, so that it stays under the cursor. While that
// plane is unknown, or is seen edge on, it slides on a ramp instead: up the screen is then both up and away,
// and whichever of those the mechanism can do, it does.
void Pointer::lead_mechanism(const PlayerView& view, const Camera& camera, const Ray& ray, quat rotation) {
    const vec3 turned = rotation_vector(rotation * glm::conjugate(rotation_at_grab_));
    if (!axis_ && glm::length(turned) > telling_turn) {
        axis_ = glm::normalize(turned);
    }
    vec3 normal = glm::angleAxis(ramp_slope, camera.right()) * y_axis;
    if (axis_ && std::abs(glm::dot(*axis_, ray.direction)) > grazing) {
        normal = *axis_;
    }
    const float slope = glm::dot(normal, ray.direction);
    const float distance = std::abs(slope) > grazing ? glm::dot(aim_ - ray.origin, normal) / slope
                                                     : glm::distance(aim_, ray.origin);
    const float furthest = glm::distance(view.eye, ray.origin) + 2 * view.reach;
    aim_ = ray.at(std::clamp(distance, bite, furthest + bite));
}

}  // namespace fulcrum

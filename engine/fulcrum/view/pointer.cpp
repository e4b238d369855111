#include <fulcrum/sim/hand_cues.hpp>
#include <fulcrum/sim/prop.hpp>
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
constexpr float stick_pointing_distance = 2;  // How far from the chest a full stick points in 2D, in metres.
constexpr float throwing_distance = 30;
constexpr float lob = 0.3F;  // The slope of a throw that is not aimed up or down.

/// The cosine between a ray and a plane's normal below which the two meet too far off to be of use.
constexpr float grazing = 0.3F;

vec3 point_at(const Simulation& sim, const PlayerView& view, const Ray& ray) {
    if (sim.space() == Space::two_d) {
        return {vec2{ray.origin}, 0};
    }
    std::optional<WorldHit> hit = look_along(sim.world(), ray);
    if (hit && view.carried && sim.owner(hit->body) == view.carried) {
        hit = look_along(sim.world(), ray, true);
    }
    return ray.at(hit ? hit->distance + bite : ray.length);
}

/// The point under a pixel, then those round it.
std::vector<vec3> points_near(const Simulation& sim, const PlayerView& view, const Pointing& pointing,
                              vec2 pixel) {
    std::vector<vec3> points{point_at(sim, view, pointing.camera.ray_through(pixel, pointing.area))};
    for (const float radius : {forgiveness / 2, forgiveness}) {
        for (int turn = 0; turn < forgiving_directions; ++turn) {
            const float angle = 2 * pi * static_cast<float>(turn) / forgiving_directions;
            const vec2 nearby = pixel + radius * vec2{std::cos(angle), std::sin(angle)};
            points.push_back(point_at(sim, view, pointing.camera.ray_through(nearby, pointing.area)));
        }
    }
    return points;
}

/// On a wheel the middle is the hub, where a hand has no lever, so a point out toward the rim comes first.
std::vector<vec3> handholds(const Simulation& sim, const Obstacle& obstacle) {
    const vec3 middle = obstacle.bounds.centre();
    const EntityId owner = sim.owner(obstacle.body);
    if (!owner || sim.kind(owner).find_output("angle") == nullptr) {
        return {middle};
    }
    constexpr float out_to_rim = 0.7F;
    const vec3 rim = y_axis * (obstacle.bounds.size().y / 2 * out_to_rim);
    const bool turns_about_middle = glm::distance(sim.pose(owner).position, middle) < bite;
    return turns_about_middle ? std::vector{middle + rim, middle} : std::vector{middle};
}

/// Just inside the edge of a solid that is nearest to a point.
vec3 inside_nearest_edge(const Convex& solid, vec3 point, Space space) {
    const vec3 axis = space == Space::two_d ? z_axis : nearest_edge_axis(solid, point);
    const auto edge = find_handhold(solid, {point, hand_rotation(axis, y_axis)}, {.range = unlimited});
    return edge ? edge->hand.position - (edge->faces[0] + edge->faces[1]) * (bite / 2) : point;
}

/// For a stick: a point on each loose thing that is near, with the nearest to where it points first. In 3D,
/// and while it is let go, that is straight ahead.
std::vector<vec3> points_ahead(const Simulation& sim, EntityId player, vec2 stick) {
    const PlayerView view = sim.view_of(player, 1);
    const bool points_stick = sim.space() == Space::two_d && stick != vec2{0};
    const vec3 ahead = glm::mix(view.feet, view.eye, 0.5F) +
                       (points_stick ? vec3{stick, 0} * stick_pointing_distance : view.facing);
    std::vector<Obstacle> nearby;
    sim.world().gather(Aabb{view.eye, view.eye}.grown(view.reach), {}, nearby);
    std::erase_if(nearby, [](const Obstacle& obstacle) {
        return obstacle.type != BodyType::dynamic && obstacle.type != BodyType::kinematic;
    });

    // What is taken by an edge competes with that edge, and all else with its middle.
    std::vector<std::pair<float, vec3>> ranked;
    const auto* cues = sim.prop_as<HandCues>(player);
    const auto seen = [&](vec3 point) {
        const Ray sight{view.eye, direction_or(point - view.eye, view.facing), view.reach};
        return sim.space() == Space::two_d ? point : point_at(sim, view, sight);
    };
    for (const Obstacle& obstacle : nearby) {
        bool has_edge = false;
        for (const vec3 from : {ahead, view.eye}) {
            const vec3 point = seen(inside_nearest_edge(obstacle.solid, from, sim.space()));
            const auto cue = cues != nullptr ? cues->grab_cue(point) : std::nullopt;
            if (cue && cue->edge && cue->body == obstacle.body) {
                ranked.emplace_back(glm::distance(point, ahead), point);
                has_edge = true;
            }
        }
        if (!has_edge && obstacle.type == BodyType::dynamic) {
            for (const vec3 point : handholds(sim, obstacle)) {
                ranked.emplace_back(glm::distance(obstacle.bounds.centre(), ahead), seen(point));
            }
        }
    }
    std::ranges::stable_sort(ranked, {}, &std::pair<float, vec3>::first);
    std::vector<vec3> points;
    points.reserve(ranked.size() + 1);
    for (const auto& [distance, point] : ranked) {
        points.push_back(point);
    }
    points.push_back(ahead);
    return points;
}

}  // namespace

vec3 Pointer::update(const Simulation& sim, EntityId player, const Pointing& pointing) {
    const PlayerView view = sim.view_of(player, 1);
    can_push_ = view.grabbed && !view.way && sim.space() == Space::three_d;
    if (!view.grabbed) {
        seek(sim, player, pointing);
        depth_ = glm::dot(aim_ - view.eye, pointing.camera.forward());
    } else if (pointing.resting) {
        aim_ = view.way ? *view.hand : aim_ + view.eye - eye_;
    } else if (!pointing.pixel) {
        lead_by_stick(view, pointing, sim.dt());
    } else {
        const Ray ray = pointing.camera.ray_through(*pointing.pixel, pointing.area);
        if (sim.space() == Space::two_d) {
            aim_ = point_at(sim, view, ray);
        } else if (view.way) {
            aim_ += view.mount_velocity * sim.dt();  // Or a vehicle would leave the aim's plane behind.
            lead_mechanism(view, pointing.camera, ray);
        } else {
            lead_body(view, pointing.camera, ray);
        }
    }
    eye_ = view.eye;
    pushed_ = 0;
    return aim_;
}

vec3 Pointer::throw_aim(const Simulation& sim, EntityId player, const Pointing& pointing) const {
    const PlayerView view = sim.view_of(player, 1);
    const vec3 held = view.hand.value_or(view.eye);
    const bool side_on = sim.space() == Space::two_d;
    vec3 direction = aim_ - view.eye;  // What is grabbed is under the pointer already, so it goes outward.
    if (side_on && !pointing.pixel && pointing.stick != vec2{0}) {
        direction = {pointing.stick, 0};
    } else if (!view.grabbed && pointing.pixel) {
        return point_at(sim, view, pointing.camera.ray_through(*pointing.pixel, pointing.area));
    } else if (!view.grabbed) {
        direction =
            direction_or(horizontal(side_on ? view.facing * x_axis : pointing.camera.forward()), x_axis) +
            y_axis * lob;
    }
    return held + direction_or(direction, view.facing) * throwing_distance;
}

void Pointer::seek(const Simulation& sim, EntityId player, const Pointing& pointing) {
    const PlayerView view = sim.view_of(player, 1);
    const std::vector<vec3> points = pointing.pixel ? points_near(sim, view, pointing, *pointing.pixel)
                                                    : points_ahead(sim, player, pointing.stick);
    aim_ = points.front();
    for (const vec3 point : points) {
        target_ = sim.grab_target(player, point);
        if (target_) {
            aim_ = point;
            return;
        }
    }
}

void Pointer::lead_by_stick(const PlayerView& view, const Pointing& pointing, float dt) {
    const vec3 push = pointing.camera.right() * pointing.stick.x + pointing.camera.up() * pointing.stick.y;
    const vec3 away =
        direction_or(horizontal(pointing.camera.forward()), vec3{0}) * (can_push_ ? pushed_ : 0);
    aim_ = view.eye + clamp_length(aim_ - eye_ + push * (stick_speed * dt) + away, view.reach);
}

// The depth is kept from the player, not from the camera, which a wall may push in.
void Pointer::lead_body(const PlayerView& view, const Camera& camera, const Ray& ray) {
    const float eye_depth = glm::dot(view.eye - ray.origin, camera.forward());
    depth_ = std::min(std::max({depth_ + pushed_, nearest_hold - eye_depth, -view.reach}), view.reach);
    aim_ = ray.at((eye_depth + depth_) / glm::dot(ray.direction, camera.forward()));
}

// The aim slides on a plane that the mechanism moves in, so that it stays under the cursor. Where that plane
// is seen edge on, it slides on a ramp instead: up the screen is then both up and away, and whichever of
// those the mechanism can do, it does.
void Pointer::lead_mechanism(const PlayerView& view, const Camera& camera, const Ray& ray) {
    const vec3 facing = view.hinge.value_or(direction_or(across_axis(ray.direction, *view.way), y_axis));
    const vec3 ramp = glm::angleAxis(ramp_slope, camera.right()) * y_axis;
    const vec3 normal = std::abs(glm::dot(facing, ray.direction)) > grazing ? facing : ramp;
    const float slope = glm::dot(normal, ray.direction);
    const float distance = std::abs(slope) > grazing ? glm::dot(aim_ - ray.origin, normal) / slope
                                                     : glm::distance(aim_, ray.origin);
    const float furthest = glm::distance(view.eye, ray.origin) + 2 * view.reach;
    aim_ = ray.at(std::clamp(distance, bite, furthest + bite));
}

}  // namespace fulcrum

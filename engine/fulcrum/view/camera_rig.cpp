#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/view/camera_rig.hpp>
#include <fulcrum/view/sight.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

namespace {

/// Springs are stepped at least this finely, so that they feel the same on every display.
constexpr float longest_substep = 1.0F / 240;

constexpr Spring side_spring = Spring::from_frequency(1.5F);
constexpr Spring lead_spring = Spring::from_frequency(0.6F);
constexpr Spring orbit_spring = Spring::from_frequency(2.5F);
constexpr Spring boom_spring = Spring::from_frequency(1);
constexpr Spring framing_spring = Spring::from_frequency(1);
constexpr Spring knee_spring = Spring::from_frequency(4);

// These three are fractions of the side picture's height.
constexpr float side_rise = 0.21F;  // From the feet to the middle of the picture.
constexpr float longest_lead = 0.36F;
constexpr float longest_side_lag = 0.23F;  // Keeps a falling player in the picture.

constexpr float longest_orbit_lag = 2.5F;
constexpr float orbit_rise = 1.7F;
constexpr float orbit_pitch = radians(-19);
constexpr float wall_margin = 0.25F;
constexpr float probe_spread = 0.17F;  // More than the near plane reaches, and less than a head is wide.
constexpr float lens_radius = 0.12F;   // Holds the near plane of a picture as wide as 32:9.
constexpr float figure_radius = 0.8F;

constexpr float first_person_field_of_view = radians(70);
constexpr float first_person_pitch = radians(-8);
constexpr float longest_eye_lag = 1;  // More than a crouch. Beyond it the player was put somewhere else.
constexpr float steepest_pitch = radians(85);
constexpr float turn_rate = 4;  // Per second.

float yaw_of(vec3 direction) {
    return std::atan2(-direction.x, -direction.z);
}

ViewMode first_mode(const PlayerView& player, Space space) {
    if (space == Space::two_d) {
        return ViewMode::side;
    }
    return player.first_person ? ViewMode::first_person : ViewMode::third_person;
}

float resting_pitch(ViewMode mode) {
    return mode == ViewMode::first_person ? first_person_pitch : orbit_pitch;
}

/// How much of a move a ball that holds the near plane makes before it meets a wall. Rays can pass on both
/// sides of a post.
float free_fraction(const World& world, vec3 from, vec3 to) {
    const UprightCapsule lens{from - y_axis * lens_radius, lens_radius, 2 * lens_radius};
    std::vector<Obstacle> found;
    world.gather(merged(lens.bounds(), lens.bounds().moved(to - from)), {}, found);
    float fraction = 1;
    for (const Obstacle& obstacle : found) {
        if (obstacle.type != BodyType::fixed && obstacle.type != BodyType::kinematic) {
            continue;
        }
        if (const auto impact = time_of_impact(lens, to - from, obstacle.solid, 0, Space::three_d)) {
            fraction = std::min(fraction, impact->fraction);
        }
    }
    return fraction;
}

}  // namespace

CameraRig::CameraRig(const PlayerView& player, const World& world, const Framing& framing)
    : mode_{first_mode(player, world.space())}, framing_{framing}, yaw_{yaw_of(player.facing)},
      pitch_{resting_pitch(mode_)}, eye_{player.eye},
      eye_level_{player.eye.y, player.velocity.y}, feet_{player.feet}, anchor_{player.feet},
      focus_{player.feet}, height_{framing.height}, distance_{framing.distance}, boom_{1} {
    follow(player, world, 0);
}

void CameraRig::set_framing(const Framing& framing) {
    const vec2 before = side_centre();
    framing_ = framing;
    glide_.value += before - side_centre();
}

void CameraRig::switch_view() {
    if (mode_ != ViewMode::side) {
        mode_ = mode_ == ViewMode::first_person ? ViewMode::third_person : ViewMode::first_person;
        pitch_ = resting_pitch(mode_);
    }
}

void CameraRig::turn(vec2 angles) {
    yaw_ = wrap_angle(yaw_ - angles.x);
    pitch_ = std::clamp(pitch_ + angles.y, -steepest_pitch, steepest_pitch);
}

void CameraRig::turn_toward(vec3 direction, float dt) {
    const float pitch = std::atan2(direction.y, glm::length(horizontal(direction)));
    turn(vec2{wrap_angle(yaw_ - yaw_of(direction)), pitch - pitch_} * (1 - std::exp(-turn_rate * dt)));
}

void CameraRig::follow(const PlayerView& player, const World& world, float dt) {
    cushion(player, world, dt);
    eye_ = player.eye;
    // A driver's view turns with the vehicle, so that the control in hand keeps its place in the picture.
    turn({-player.ride_spin * dt, 0});
    trail(player, dt);
    if (mode_ == ViewMode::third_person) {
        // It comes in at once and goes back out gently.
        const float clear = clear_fraction(world, player.hand.has_value());
        if (boom_.value > clear) {
            boom_ = {clear};
        }
    }
}

void CameraRig::trail(const PlayerView& player, float dt) {
    const bool side_on = mode_ == ViewMode::side;
    const vec3 slack = side_on ? vec3{framing_.dead_zone / 2.0F, 0} : vec3{0};
    const float furthest = longest_lead * height_.value;
    const float lead = std::clamp(player.velocity.x * framing_.look_ahead, -furthest, furthest);
    const int substeps = static_cast<int>(std::ceil(dt / longest_substep));
    for (int done = 1; done <= substeps; ++done) {
        const float substep = dt / static_cast<float>(substeps);
        const vec3 feet =
            glm::mix(feet_, player.feet, static_cast<float>(done) / static_cast<float>(substeps));
        anchor_ = glm::clamp(anchor_, feet - slack, feet + slack);
        focus_.follow(anchor_, side_on ? side_spring : orbit_spring, substep);
        const float longest_lag = side_on ? longest_side_lag * height_.value : longest_orbit_lag;
        focus_.value = anchor_ + clamp_length(focus_.value - anchor_, longest_lag);
        // Shuffling about inside the dead zone is not a run to look ahead of.
        const bool is_dragging = std::abs(feet.x - anchor_.x) >= slack.x - 1e-3F;
        lead_.follow(is_dragging ? lead : 0, lead_spring, substep);
        boom_.follow(1.0F, boom_spring, substep);
        height_.follow(framing_.height, framing_spring, substep);
        distance_.follow(framing_.distance, framing_spring, substep);
        glide_.follow(vec2{0}, framing_spring, substep);
    }
    feet_ = player.feet;
}

/// The spring is told the player's speed, so it keeps up with a jump or a fall, and takes up only what is
/// sudden: a step, a crouch or a landing.
void CameraRig::cushion(const PlayerView& player, const World& world, float dt) {
    const int substeps = static_cast<int>(std::ceil(dt / longest_substep));
    for (int done = 0; done < substeps; ++done) {
        const float level =
            glm::mix(eye_.y, player.eye.y, static_cast<float>(done) / static_cast<float>(substeps));
        eye_level_.follow(level, knee_spring, dt / static_cast<float>(substeps), player.velocity.y);
    }
    const float lag = eye_level_.value - player.eye.y;
    if (mode_ != ViewMode::first_person || std::abs(lag) > longest_eye_lag) {
        eye_level_ = {player.eye.y, player.velocity.y};
    } else if (lag > 0) {
        // One who ducks under something must not see through it.
        eye_level_.value = player.eye.y + lag * free_fraction(world, player.eye, player.eye + y_axis * lag);
    }
}

vec2 CameraRig::side_centre() const {
    vec2 centre = vec2{focus_.value} + vec2{lead_.value, side_rise * height_.value};
    if (const std::optional<Aabb>& bounds = framing_.bounds) {
        // Bounds that are smaller than the picture lie in its middle.
        const vec2 play = glm::max(vec2{bounds->size()} - height_.value * vec2{aspect_, 1}, 0.0F) / 2.0F;
        centre = glm::clamp(centre, vec2{bounds->centre()} - play, vec2{bounds->centre()} + play);
    }
    return centre + glide_.value;
}

Camera CameraRig::unobstructed_orbit() const {
    return Camera::orbiting(focus_.value + y_axis * orbit_rise, yaw_, pitch_, distance_.value);
}

float CameraRig::clear_fraction(const World& world, bool holding) const {
    // The rays start at the eye, which unlike the trailing focus is never inside a wall.
    const Camera orbit = unobstructed_orbit();
    const float length = glm::distance(eye_, orbit.pose.position);
    const vec3 direction = (orbit.pose.position - eye_) / length;
    float fraction = free_fraction(world, eye_, orbit.pose.position);
    for (const vec3 side : {vec3{0}, orbit.right(), -orbit.right(), orbit.up(), -orbit.up()}) {
        const Ray probe{eye_ + side * probe_spread, direction, length + wall_margin};
        // Another player or a walker who passes behind is not a wall to come in for.
        if (const auto hit = look_along(world, probe, holding);
            hit && world.type(hit->body) != BodyType::character) {
            fraction = std::min(fraction, (hit->distance - wall_margin) / length);
        }
    }
    return std::max(fraction, 0.0F);
}

Camera CameraRig::camera() const {
    if (mode_ == ViewMode::side) {
        return Camera::side_on(side_centre(), height_.value);
    }
    Camera camera = unobstructed_orbit();
    if (mode_ == ViewMode::first_person) {
        camera.pose.position = {eye_.x, eye_level_.value, eye_.z};
        camera.field_of_view = first_person_field_of_view;
    } else {
        camera.pose.position = glm::mix(eye_, camera.pose.position, boom_.value);
    }
    return camera;
}

bool CameraRig::sees_player() const {
    return mode_ != ViewMode::first_person && glm::distance(camera().pose.position, eye_) > figure_radius;
}

vec2 CameraRig::move_in_world(vec2 on_screen) const {
    if (mode_ == ViewMode::side) {
        return on_screen;
    }
    const vec3 move = glm::angleAxis(yaw_, y_axis) * vec3{on_screen.x, 0, -on_screen.y};
    return {move.x, move.z};
}

}  // namespace fulcrum

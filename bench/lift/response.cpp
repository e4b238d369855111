#include <bench/lift/response.hpp>

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>
#include <vector>

namespace fulcrum::bench {
namespace {

/// Long enough for the slowest to come to rest: 50 kg on the spring, whose swing dies as exp(-t / 2 s).
constexpr int phase_ticks = 20 * lift::ticks_per_second;
constexpr double settled_within = 0.02;  // m

/// The pose after each tick since the step, or none if the crate diverges.
std::vector<Pose> follow_step(Rig& rig, vec3 direction) {
    std::vector<Pose> path;
    vec3 previous{0};
    for (int tick = -phase_ticks; tick < phase_ticks; ++tick) {
        const Pose pose = rig.step(tick < 0 ? vec3{0} : direction * lift::step_length);
        const float stride = glm::distance(pose.position, previous);
        if (std::isnan(stride) || stride > lift::step_length) {
            return {};
        }
        previous = pose.position;
        if (tick >= 0) {
            path.push_back(pose);
        }
    }
    return path;
}

std::span<const Pose> last_second(std::span<const Pose> path) {
    return path.last(lift::ticks_per_second);
}

glm::dvec3 mean_position(std::span<const Pose> path) {
    glm::dvec3 sum{0};
    for (const Pose& pose : path) {
        sum += glm::dvec3{pose.position};
    }
    return sum / static_cast<double>(path.size());
}

}  // namespace

std::optional<LiftResponse> measure_lift(Rig& rig, vec3 direction) {
    const std::vector<Pose> path = follow_step(rig, direction);
    if (path.empty()) {
        return std::nullopt;
    }
    const glm::dvec3 rest = mean_position(last_second(path));
    LiftResponse response{.sag = direction.y * lift::step_length - rest.y};
    int tick = 0;
    int last_tick_astray = 0;
    for (const Pose& pose : path) {
        ++tick;
        const glm::dvec3 offset = glm::dvec3{pose.position} - rest;
        response.overshoot = std::max(response.overshoot, glm::dot(offset, glm::dvec3{direction}));
        if (glm::length(offset) > settled_within) {
            last_tick_astray = tick;
        }
    }
    const bool comes_to_rest = last_tick_astray <= phase_ticks - lift::ticks_per_second;
    response.settling_time = comes_to_rest ? (last_tick_astray + 1.0) / lift::ticks_per_second
                                           : std::numeric_limits<double>::infinity();
    return response;
}

std::optional<PressResponse> measure_press(Rig& rig) {
    const std::vector<Pose> path = follow_step(rig, x_axis);
    if (path.empty()) {
        return std::nullopt;
    }
    float depth = 0;
    Aabb roamed{path.back().position, path.back().position};
    for (const Pose& pose : last_second(path)) {
        depth = std::max(depth, bounds(Box{vec3{lift::crate_size}}, pose).high.x - lift::wall_face);
        roamed = merged(roamed, Aabb{pose.position, pose.position});
    }
    return PressResponse{.depth = depth, .jitter = glm::length(roamed.size())};
}

}  // namespace fulcrum::bench

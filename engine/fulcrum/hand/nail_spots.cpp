#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/hand/nail_spots.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace fulcrum {
namespace {

constexpr float sample_spacing = 0.05F;  // m
constexpr int most_intervals = 80;

/// From one side of an extent to the other, both included.
std::vector<float> samples_across(float extent) {
    const int intervals = std::clamp(static_cast<int>(std::ceil(extent / sample_spacing)), 1, most_intervals);
    std::vector<float> samples;
    for (int i = 0; i <= intervals; ++i) {
        samples.push_back(extent * (static_cast<float>(i) / static_cast<float>(intervals) - 0.5F));
    }
    return samples;
}

/// Points of a box's section across its length: all of it at an end, and elsewhere its outline.
std::vector<vec3> section_points(vec3 size, int along, Space space, bool is_end) {
    const int first = along == 2 ? 0 : 1 - along;
    const int second = along == 2 ? 1 : 2;
    const bool flat = space == Space::two_d;
    const std::vector<float> firsts = samples_across(size[first]);
    const std::vector<float> seconds = flat ? std::vector{0.0F} : samples_across(size[second]);
    std::vector<vec3> points;
    for (const float a : firsts) {
        for (const float b : seconds) {
            const bool is_outer = a == firsts.front() || a == firsts.back() ||
                                  (!flat && (b == seconds.front() || b == seconds.back()));
            if (is_end || is_outer) {
                vec3& point = points.emplace_back(0);
                point[first] = a;
                point[second] = b;
            }
        }
    }
    return points;
}

/// The points that touch one body, each weighted by how nearly it does.
struct TouchedStretch {
    vec3 sum{0};
    float weight = 0;
    std::size_t last_station = 0;
};

}  // namespace

int length_axis(vec3 size, Space space) {
    const int in_plane = size.y > size.x ? 1 : 0;
    return space == Space::three_d && size.z > size[in_plane] ? 2 : in_plane;
}

std::vector<NailSpot> nail_spots(const World& world, BodyId board,
                                 const std::function<bool(const Obstacle&)>& takes_nails) {
    const vec3 size = std::get<Box>(world.parts(board).front().shape).size;
    const Pose pose = world.pose(board);
    std::vector<Obstacle> near;
    world.gather(bounds(Box{size}, pose).grown(nail_length), {.filter = world.filter(board), .self = board},
                 near);
    std::erase_if(near, [&](const Obstacle& obstacle) { return !takes_nails(obstacle); });

    const int along = length_axis(size, world.space());
    const std::vector<float> stations = samples_across(size[along]);
    const std::vector<vec3> end = section_points(size, along, world.space(), true);
    const std::vector<vec3> outline = section_points(size, along, world.space(), false);
    std::map<BodyId, std::vector<TouchedStretch>> touched;
    for (std::size_t station = 0; station < stations.size() && !near.empty(); ++station) {
        for (vec3 local : station == 0 || station + 1 == stations.size() ? end : outline) {
            local[along] = stations[station];
            const UprightCapsule point{.feet = pose.to_world(local), .radius = 0, .height = 0};
            for (const Obstacle& obstacle : near) {
                if (!overlaps(obstacle.bounds.grown(nail_length), point.bounds())) {
                    continue;
                }
                const float gap = std::max(separation(point, obstacle.solid, world.space()).distance, 0.0F);
                if (gap >= nail_length) {
                    continue;
                }
                std::vector<TouchedStretch>& stretches = touched[obstacle.body];
                if (stretches.empty() || stretches.back().last_station + 1 < station) {
                    stretches.emplace_back();
                }
                stretches.back().sum += local * (nail_length - gap);
                stretches.back().weight += nail_length - gap;
                stretches.back().last_station = station;
            }
        }
    }

    std::vector<NailSpot> spots;
    for (const auto& [base, stretches] : touched) {
        for (const TouchedStretch& stretch : stretches) {
            spots.push_back({base, pose.to_world(stretch.sum / stretch.weight)});
        }
    }
    return spots;
}

}  // namespace fulcrum

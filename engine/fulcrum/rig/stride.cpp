#include <fulcrum/rig/stride.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr int stride_samples = 60;

/// Where a bone is at each sample of a cycle.
std::vector<vec3> path_of(const Model& model, const Clip& clip, BoneIndex foot) {
    Clip leg{.duration = clip.duration};
    std::ranges::copy_if(clip.channels, std::back_inserter(leg.channels), [&](const Channel& channel) {
        return model.skeleton.is_within(foot, channel.bone);
    });
    LocalPose pose = model.skeleton.rest_pose();
    std::vector<vec3> path;
    for (int sample = 0; sample < stride_samples; ++sample) {
        leg.apply_in_place(clip.duration * static_cast<float>(sample) / stride_samples, pose);
        vec4 point{0, 0, 0, 1};
        for (std::optional<BoneIndex> bone = foot; bone; bone = model.skeleton.bones[*bone].parent) {
            point = to_matrix(pose[*bone]) * point;
        }
        path.emplace_back(point);
    }
    return path;
}

}  // namespace

Stride measure_stride(const Model& model, const Clip& clip) {
    const std::optional<Limb>& leg = model.anatomy.legs[left_side];
    if (!leg || clip.duration <= 0) {
        return {};
    }
    // A toe stays planted for longer than an ankle, which rolls.
    const std::vector<BoneIndex> toes = model.skeleton.children(leg->end);
    const std::vector<vec3> path = path_of(model, clip, toes.empty() ? leg->end : toes.front());
    const auto [lowest, highest] = std::ranges::minmax(path, {}, [](vec3 point) { return point.y; });
    const float ground = glm::mix(lowest.y, highest.y, 0.15F);

    // A foot also skims the ground on its way forward, but for a shorter time than it is planted.
    std::vector<vec3> moves;
    vec3 way{0};
    for (std::size_t sample = 0; sample < path.size(); ++sample) {
        const vec3 next = path[(sample + 1) % path.size()];
        moves.push_back(std::max(path[sample].y, next.y) <= ground ? horizontal(next - path[sample])
                                                                   : vec3{0});
        way += direction_or(moves.back(), vec3{0});
    }
    std::vector<float> paces;
    vec2 when{0};
    for (std::size_t sample = 0; sample < moves.size(); ++sample) {
        if (const float pace = glm::dot(moves[sample], direction_or(way, vec3{0})); pace > 0) {
            const float angle = 2 * pi * (static_cast<float>(sample) + 0.5F) / stride_samples;
            when += vec2{std::cos(angle), std::sin(angle)};
            paces.push_back(pace);
        }
    }
    std::ranges::sort(paces);
    const float length = paces.empty() ? 0 : paces[paces.size() / 2] * stride_samples;
    if (length < 0.1F * model.rest_bounds.size().y) {
        return {};
    }
    return {length, glm::fract(std::atan2(when.y, when.x) / (2 * pi))};
}

}  // namespace fulcrum

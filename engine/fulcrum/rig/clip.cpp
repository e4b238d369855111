#include <fulcrum/rig/clip.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// A cubic may pass through zero, which is no rotation at all.
quat rotation_in(vec4 value) {
    return glm::normalize(quat{value.w, value.x, value.y, value.z});
}

}  // namespace

vec4 Channel::at(float time) const {
    const auto key = [this](std::size_t index) {
        return curve == Curve::cubic ? values[3 * index + 1] : values[index];
    };
    const auto next = static_cast<std::size_t>(std::ranges::upper_bound(times, time) - times.begin());
    if (next == 0) {
        return key(0);
    }
    const std::size_t last = next - 1;
    if (next == times.size() || curve == Curve::step) {
        return key(last);
    }
    const float span = times[next] - times[last];
    const float t = (time - times[last]) / span;
    if (curve == Curve::cubic) {
        const float rise = t * t * (3 - 2 * t);
        const vec4 leaving = values[3 * last + 2] * (span * t * (1 - t) * (1 - t));
        const vec4 arriving = values[3 * next] * (span * t * t * (t - 1));
        return glm::mix(key(last), key(next), rise) + leaving + arriving;
    }
    if (target == Target::rotation) {
        const quat turned = glm::slerp(rotation_in(key(last)), rotation_in(key(next)), t);
        return {turned.x, turned.y, turned.z, turned.w};
    }
    return glm::mix(key(last), key(next), t);
}

[[gnu::flatten]] void Clip::apply(float time, LocalPose& pose) const {
    for (const Channel& channel : channels) {
        Transform& transform = pose[channel.bone];
        const vec4 value = channel.at(time);
        switch (channel.target) {
        case Channel::Target::translation:
            transform.translation = vec3{value};
            break;
        case Channel::Target::rotation:
            transform.rotation = rotation_in(value);
            break;
        case Channel::Target::scale:
            transform.scale = vec3{value};
            break;
        }
    }
}

void Clip::apply_in_place(float time, LocalPose& pose) const {
    apply(time, pose);
    const float phase = duration > 0 ? std::clamp(time / duration, 0.0F, 1.0F) : 0;
    for (const Channel& channel : channels) {
        if (channel.target == Channel::Target::translation) {
            pose[channel.bone].translation -= vec3{channel.at(duration) - channel.at(0)} * phase;
        }
    }
}

float Clip::looped(double time) const {
    const double length = duration;
    return length > 0 ? static_cast<float>(time - std::floor(time / length) * length) : 0;
}

}  // namespace fulcrum

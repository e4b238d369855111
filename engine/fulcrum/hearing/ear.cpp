#include <fulcrum/hearing/ear.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float widest_pan = 0.8F;  // Nothing is ever in one ear alone.
constexpr float near_field = 4;     // In metres. What passes closer than this crosses over gently.
constexpr float split_pull = 0.4F;

}  // namespace

Tone as_heard(const Noise& noise, std::span<const Ear> ears) {
    if (noise.range <= 0) {
        return {.gain = noise.volume, .pitch = noise.pitch};
    }
    float loudest = 0;
    float all = 0;
    float pan = 0;
    for (const Ear& ear : ears) {
        const vec3 offset = noise.at - ear.at;
        const float distance = glm::length(offset);
        const float nearness = std::max(1 - distance / noise.range, 0.0F);
        const float gain = nearness * nearness;
        const float bearing = glm::dot(offset, ear.right) / std::hypot(distance, near_field);
        // Each ear has a say, so that a noise does not leap as the other becomes the nearer.
        pan += gain * std::lerp(bearing, ear.side, split_pull * std::abs(ear.side));
        all += gain;
        loudest = std::max(loudest, gain);
    }
    return {
        .gain = noise.volume * loudest, .pan = all > 0 ? widest_pan * pan / all : 0, .pitch = noise.pitch};
}

}  // namespace fulcrum

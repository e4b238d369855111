// The mannequin's gaits. A foot on the ground moves back at an even pace, so it stands still in the world
// when the cycle is played by distance. At phase 0 the left foot is half way through its time on the ground.

#include <fulcrum/rig/posture.hpp>

#include <cmath>

namespace fulcrum::detail {
namespace {

/// How the feet go round. Points are (ahead, up).
struct Footwork {
    float stride = 0;           ///< Metres to a cycle.
    float duty = 0;             ///< The share of the cycle that a foot is down.
    float middle = 0;           ///< How far ahead the foot is at phase 0.
    float track = 0;            ///< How far out.
    float strike = 0;           ///< Degrees that the toes are up on landing.
    float push = 0;             ///< Degrees that the heel is up on leaving.
    float trail = 0;            ///< How much further the foot tips early in its swing.
    std::array<vec2, 3> swing;  ///< The inner control points of the ankle's way through the air.
};

float wave(float phase) {
    return std::sin(2 * pi * phase);
}

/// A foot that has been down for this share of its time. It rolls from its heel to its ball.
Posture::Leg planted_leg(const Footwork& work, float share) {
    constexpr vec3 ankle_to_heel{0, -ankle_height, -0.06F};
    const float heel_lift = std::max(share - 0.5F, 0.0F) * 2;
    const float pitch =
        work.push * heel_lift * heel_lift - work.strike * (1 - glm::smoothstep(0.0F, 0.22F, share));
    const vec3 flat{work.track, ankle_height, work.middle + (0.5F - share) * work.duty * work.stride};
    const vec3 pivot = pitch > 0 ? ankle_to_ball : ankle_to_heel;
    return {flat + pivot - glm::angleAxis(radians(pitch), x_axis) * pivot, pitch, std::max(pitch, 0.0F), 0};
}

Posture::Leg stepping_leg(const Footwork& work, float phase) {
    const float since_landing = glm::fract(phase + work.duty / 2);
    if (since_landing < work.duty) {
        return planted_leg(work, since_landing / work.duty);
    }
    const float t = (since_landing - work.duty) / (1 - work.duty);
    const Posture::Leg left = planted_leg(work, 1);
    const Posture::Leg landing = planted_leg(work, 0);
    std::array<vec3, 5> curve{left.ankle, {}, {}, {}, landing.ankle};
    for (std::size_t point = 0; point < work.swing.size(); ++point) {
        curve[point + 1] = {work.track, work.swing[point].y, work.swing[point].x};
    }
    for (std::size_t count = curve.size() - 1; count > 0; --count) {
        for (std::size_t point = 0; point < count; ++point) {
            curve[point] = glm::mix(curve[point], curve[point + 1], t);
        }
    }
    const float early = 6.75F * t * (1 - t) * (1 - t);  // It peaks at 1, a third of the way.
    return {curve[0],
            glm::mix(left.pitch, landing.pitch, glm::smoothstep(0.0F, 1.0F, t)) + work.trail * early,
            left.toes * (1 - glm::smoothstep(0.0F, 0.3F, t)), 0};
}

std::array<Posture::Leg, 2> stepping_legs(const Footwork& work, float phase) {
    return {stepping_leg(work, phase), stepping_leg(work, phase + 0.5F)};
}

}  // namespace

Posture walking(float phase) {
    constexpr Footwork work{
        walking_stride, 0.6F, -0.05F, 0.085F, 18, 48, 0, {{{-0.42F, 0.24F}, {0, 0.13F}, {0.46F, 0.13F}}}};
    const float swing = wave(phase);
    const float over_left = wave(phase + 0.25F);
    const auto arm = [](float ahead) {
        return Posture::Arm{.swing = 24 * ahead - 3, .elbow = 24 + 13 * ahead, .fist = 0.3F};
    };
    return {.hips = {0.016F * over_left, 0.94F + 0.019F * wave(2 * phase + 0.22F), 0},
            .pelvis = {3, 7 * swing, 3 * over_left},
            .back = {1, -14 * swing, -4 * over_left},
            .head = {-2, 6 * swing, over_left},
            .legs = stepping_legs(work, phase),
            .arms = {arm(swing), arm(-swing)}};
}

Posture running(float phase) {
    constexpr Footwork work{
        running_stride, 0.22F, -0.1F, 0.07F, 8, 55, 52, {{{-0.95F, 0.6F}, {0.1F, 0.62F}, {0.72F, 0.26F}}}};
    const float swing = wave(phase + 0.04F);
    const float over_left = wave(phase + 0.25F);
    const float bounce = -wave(2 * phase + 0.25F);
    const auto arm = [](float ahead) {
        return Posture::Arm{
            .swing = 50 * ahead - 2, .spread = 13 - 5 * ahead, .elbow = 86 + 20 * ahead, .fist = 0.85F};
    };
    return {.hips = {0.01F * over_left, 0.915F + 0.035F * bounce, 0.02F},
            .pelvis = {12, 10 * swing, 3 * over_left},
            .back = {5 - 2 * bounce, -27 * swing, -3 * over_left},
            .head = {-12 + 2 * bounce, 15 * swing, 0},
            .legs = stepping_legs(work, phase),
            .arms = {arm(swing), arm(-swing)}};
}

Posture sneaking(float phase) {
    constexpr Footwork work{
        sneaking_stride, 0.42F, 0.02F, 0.14F, 10, 50, 0, {{{-0.26F, 0.22F}, {0.05F, 0.16F}, {0.42F, 0.15F}}}};
    const float swing = wave(phase);
    const auto arm = [](float ahead) {
        return Posture::Arm{.swing = 48 + 20 * ahead, .spread = 24, .elbow = 78, .fist = 0.5F};
    };
    return {.hips = {0.02F * wave(phase + 0.25F), 0.5F + 0.012F * wave(2 * phase + 0.25F), -0.13F},
            .pelvis = {45, 7 * swing, 0},
            .back = {28, -10 * swing, 0},
            .head = {-55, 3 * swing, 0},
            .legs = stepping_legs(work, phase),
            .arms = {arm(swing), arm(-swing)}};
}

Posture climbing(float phase) {
    // A hand or foot holds still for a part of the cycle, and then swings out and up to the next hold.
    const auto hold = [](float at) {
        constexpr float duty = 0.36F;
        const float cycle = glm::fract(at);
        const float back = glm::smoothstep(duty, 1.0F, cycle);
        const float height = cycle < duty ? 0.5F - cycle / duty : back - 0.5F;
        return vec3{0, duty * climbing_stride * height, -0.07F * std::sin(pi * back)};
    };
    const auto arm = [&](float at) {
        return Posture::Arm{.fist = 0.7F + 7 * hold(at).z,
                            .reaching = 1,
                            .wrist = vec3{0.2F, 1.55F, 0.24F} + hold(at),
                            .raise = 160,
                            .elbow_way = {0.7F, -1, -0.3F}};
    };
    const auto leg = [&](float at) {
        return Posture::Leg{.ankle = vec3{0.13F, 0.38F, 0.13F} + hold(at), .pitch = 8, .splay = 24};
    };
    const float sway = wave(phase);
    return {.hips = {-0.025F * sway, 0.94F, -0.1F},
            .pelvis = {6, 0, -5 * wave(phase + 0.25F)},
            .back = {2, 0, 9 * wave(phase + 0.25F)},
            .head = {-24, 0, 0},
            .legs = {leg(phase + 0.5F), leg(phase)},
            .arms = {arm(phase), arm(phase + 0.5F)}};
}

}  // namespace fulcrum::detail

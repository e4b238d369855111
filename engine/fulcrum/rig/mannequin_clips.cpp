#include <fulcrum/rig/posture.hpp>

#include <cmath>

namespace fulcrum::detail {
namespace {

using Leg = Posture::Leg;
using PosedArm = Posture::Arm;

template <typename Part>
std::array<Part, 2> both(const Part& part) {
    return {part, part};
}

Posture idling(float phase) {
    const float sway = std::sin(2 * pi * phase);
    const float breath = std::sin(4 * pi * phase);
    return {
        .hips = {0.014F * sway, 0.96F + 0.003F * breath, 0},
        .pelvis = {1, -3, 1.5F * sway},
        .back = {-1.5F * breath, 4, -2.5F * sway},
        .head = {1 + breath, 7 * sway, sway},
        .legs = {Leg{.ankle = {0.125F, ankle_height, 0.025F}}, Leg{.ankle = {0.125F, ankle_height, -0.035F}}},
        .arms = both(PosedArm{.spread = 10 + breath, .elbow = 17 + 2 * breath})};
}

Posture falling(float phase) {
    const float flail = std::sin(2 * pi * phase);
    const float lag = std::cos(2 * pi * phase);
    const auto arm = [](float up, float ahead) {
        return PosedArm{.swing = 6 + 12 * ahead, .spread = 112 + 10 * up, .elbow = 34, .fist = 0.12F};
    };
    return {.pelvis = {4, 0, 0},
            .back = {4, 3 * flail, 0},
            .head = {12, 0, 0},
            .legs = {Leg{{0.14F, 0.25F + 0.03F * lag, 0.13F + 0.05F * flail}, 18},
                     Leg{{0.14F, 0.23F - 0.03F * lag, -0.17F - 0.05F * flail}, 42}},
            .arms = {arm(flail, lag), arm(-flail, -lag)}};
}

Posture carrying(float phase) {
    Posture posture = idling(phase);
    posture.arms = both(PosedArm{.swing = 42, .spread = 7, .elbow = 52, .fist = 0.2F});
    return posture;
}

Posture crouching(float phase) {
    const float breath = std::sin(2 * pi * phase);
    return {.hips = {0, 0.43F + 0.004F * breath, -0.16F},
            .pelvis = {30, 0, 0},
            .back = {28 - 1.5F * breath, 0, 0},
            .head = {-44, 0, 0},
            .legs = {Leg{.ankle = {0.16F, ankle_height, 0.08F}, .splay = 14},
                     Leg{{0.15F, 0.145F, -0.13F}, 32, 32, 14}},
            .arms = {PosedArm{.swing = 52, .spread = 26, .elbow = 80, .fist = 0.5F},
                     PosedArm{.swing = 40, .spread = 26, .elbow = 66, .fist = 0.5F}}};
}

PosedArm arm_on_ledge(float height, float ahead, float raise) {
    return {.fist = raise > 120 ? 0.5F : 0.1F,
            .reaching = 1,
            .wrist = {0.24F, height, ahead},
            .raise = raise,
            .elbow_way = {1, -0.2F, -0.7F}};
}

Posture hanging(float phase) {
    const float sway = std::sin(2 * pi * phase);
    return {.hips = {0.008F * sway, 0.96F, 0.04F},
            .pelvis = {3, 0, sway},
            .back = {2, 0, -sway},
            .head = {-22, 0, 0},
            .legs = {Leg{{0.11F, 0.34F, 0.13F}, 28, 20, 14}, Leg{{0.1F, 0.13F, 0.04F + 0.025F * sway}, 42}},
            .arms = both(arm_on_ledge(1.86F, 0.27F, 160))};
}

std::vector<KeyPosture> jump_keys() {
    const Posture leaving{.pelvis = {5, 0, 0},
                          .head = {-8, 0, 0},
                          .legs = {Leg{{0.1F, 0.24F, 0.05F}, 30}, Leg{{0.1F, 0.12F, -0.14F}, 50}},
                          .arms = {PosedArm{-20, 16, 50, 0.7F}, PosedArm{30, 14, 70, 0.7F}}};
    const Posture rising{.pelvis = {2, -8, 0},
                         .back = {-3, 18, 0},
                         .head = {-10, -8, 0},
                         .legs = {Leg{{0.1F, 0.56F, 0.2F}, 28}, Leg{{0.1F, 0.19F, -0.27F}, 62}},
                         .arms = {PosedArm{-48, 24, 48, 0.85F}, PosedArm{74, 20, 72, 0.9F}}};
    const Posture floating{.pelvis = {5, -4, 0},
                           .back = {6, 10, 0},
                           .legs = {Leg{{0.12F, 0.48F, 0.2F}, 20}, Leg{{0.12F, 0.36F, -0.26F}, 66}},
                           .arms = {PosedArm{-22, 46, 48, 0.5F}, PosedArm{44, 50, 60, 0.5F}}};
    return {{0, leaving}, {0.4F, rising}, {1, floating}};
}

/// The ledge comes down past the figure, as the character that wears it goes up and over.
std::vector<KeyPosture> mantle_keys() {
    const Posture pulling{.hips = {0, 0.96F, -0.02F},
                          .pelvis = {14, 0, 0},
                          .back = {18, 0, 0},
                          .head = {-22, 0, 0},
                          .legs = {Leg{{0.12F, 0.42F, 0.1F}, 30, 20, 18}, Leg{{0.1F, 0.14F, -0.05F}, 45}},
                          .arms = both(arm_on_ledge(1.12F, 0.33F, 95))};
    const Posture pressing{.hips = {0, 0.8F, -0.02F},
                           .pelvis = {34, 0, 0},
                           .back = {28, 0, 0},
                           .head = {-40, 0, 0},
                           .legs = {Leg{{0.2F, 0.5F, 0.14F}, 15, 0, 25}, Leg{{0.1F, 0.05F, -0.14F}, 55}},
                           .arms = both(arm_on_ledge(0.56F, 0.33F, 90))};
    return {{0, hanging(0)}, {0.4F, pulling}, {0.72F, pressing}, {0.9F, crouching(0)}, {1, idling(0)}};
}

PosedArm arm_on_floor(float out, float ahead, vec3 elbow_way) {
    return {.fist = 0.03F, .reaching = 1, .wrist = {out, 0.04F, ahead}, .elbow_way = elbow_way};
}

/// Both ways of getting up end through a squat.
Posture squatting() {
    return {.hips = {0, 0.56F, -0.17F},
            .pelvis = {32, 0, 0},
            .back = {20, 0, 0},
            .head = {-26, 0, 0},
            .legs = idling(0).legs,
            .arms = both(PosedArm{.swing = 58, .spread = 18, .elbow = 40})};
}

std::vector<KeyPosture> back_rise_keys() {
    const Posture lying{.hips = {0, 0.125F, -0.3F},
                        .pelvis = {-82, 0, 0},
                        .back = {0, 0, 0},
                        .head = {-14, 0, 0},
                        .legs = both(Leg{{0.15F, 0.085F, 0.56F}, -62, 0, 0}),
                        .arms = both(arm_on_floor(0.36F, -0.24F, {1, -0.1F, 0}))};
    const Posture sitting{.hips = {0, 0.135F, -0.33F},
                          .pelvis = {-48, 0, 0},
                          .back = {30, 0, 0},
                          .head = {22, 0, 0},
                          .legs = {Leg{.ankle = {0.13F, ankle_height, 0.2F}}, Leg{{0.14F, 0.1F, 0.4F}, -30}},
                          .arms = both(arm_on_floor(0.3F, -0.52F, {0.4F, 0, -1}))};
    const Posture tucked{.hips = {-0.03F, 0.2F, -0.32F},
                         .pelvis = {-14, -8, 8},
                         .back = {42, -10, 8},
                         .head = {-6, 10, -8},
                         .legs = idling(0).legs,
                         .arms = {PosedArm{.swing = 92, .spread = 14, .elbow = 30},
                                  arm_on_floor(0.33F, -0.42F, {0.4F, 0, -1})}};
    return {{0, lying}, {0.27F, sitting}, {0.5F, tucked}, {0.73F, squatting()}, {1, idling(0)}};
}

std::vector<KeyPosture> front_rise_keys() {
    const auto hands = both(arm_on_floor(0.29F, 0.3F, {0.6F, 0.5F, -1}));
    const Posture lying{.hips = {0, 0.125F, 0},
                        .pelvis = {88, 0, 0},
                        .head = {-14, 0, 0},
                        .legs = both(Leg{{0.13F, 0.17F, -0.85F}, 100, 60, 0}),
                        .arms = hands};
    const Posture pushing{.hips = {0, 0.34F, -0.06F},
                          .pelvis = {68, 0, 0},
                          .back = {-4, 0, 0},
                          .head = {-16, 0, 0},
                          .legs = both(Leg{{0.13F, 0.18F, -0.85F}, 85, 70, 0}),
                          .arms = hands};
    // The hips go up first, to let a knee come through under them.
    const Posture drawing_up{.hips = {0, 0.58F, -0.17F},
                             .pelvis = {80, 0, 0},
                             .back = {16, 0, 0},
                             .head = {-30, 0, 0},
                             .legs = {Leg{{0.15F, 0.24F, -0.48F}, 70, 30, 12}, pushing.legs[right_side]},
                             .arms = hands};
    const Posture kneeling{.hips = {0, 0.55F, -0.24F},
                           .pelvis = {72, 0, 0},
                           .back = {24, 0, 0},
                           .head = {-44, 0, 0},
                           .legs = {idling(0).legs[left_side], Leg{{0.13F, 0.18F, -0.62F}, 70, 65, 0}},
                           .arms = hands};
    return {{0, lying},        {0.22F, pushing},     {0.4F, drawing_up},
            {0.54F, kneeling}, {0.77F, squatting()}, {1, idling(0)}};
}

}  // namespace

std::vector<Clip> mannequin_clips(const Model& model) {
    const auto keyed = [](std::vector<KeyPosture> keys) {
        return [keys = std::move(keys)](float phase) { return posture_at(keys, phase); };
    };
    const auto travelling = [](Clip clip, float stride) {
        clip.stride.length = stride;
        return clip;
    };
    return {bake(model, "idle", 5, 20, idling),
            travelling(bake(model, "walk", 1, 40, walking), walking_stride),
            travelling(bake(model, "run", 0.64F, 48, running), running_stride),
            bake(model, "jump", 0.4F, 10, keyed(jump_keys())),
            bake(model, "fall", 0.8F, 12, falling),
            bake(model, "carry", 5, 12, carrying),
            bake(model, "crouch", 2.5F, 8, crouching),
            travelling(bake(model, "crouch_walk", 0.8F, 32, sneaking), sneaking_stride),
            travelling(bake(model, "climb", 0.8F, 24, climbing), climbing_stride),
            bake(model, "hang", 2.5F, 8, hanging),
            bake(model, "mantle", 0.6F, 20, keyed(mantle_keys())),
            bake(model, "get_up_back", 1.5F, 30, keyed(back_rise_keys())),
            bake(model, "get_up_front", 1.5F, 30, keyed(front_rise_keys()))};
}

}  // namespace fulcrum::detail

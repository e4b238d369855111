#pragma once

#include <fulcrum/rig/mannequin_parts.hpp>

#include <functional>
#include <string>
#include <vector>

namespace fulcrum::detail {

/// A pose of the mannequin, in an animator's terms. Angles are degrees, and three are a pitch (forward), a
/// turn (to its left) and a roll. Both sides are described as the left is, so x is outward.
struct Posture {
    struct Leg {
        vec3 ankle{0.11F, ankle_height, 0};
        float pitch = 0;  ///< Toes down.
        float toes = 0;   ///< Bent up.
        float splay = 7;  ///< Of the foot and the knee.
    };

    struct Arm {
        float swing = -2;  ///< Forward.
        float spread = 9;
        float elbow = 16;
        float fist = 0.25F;

        /// How far the rest takes over from the angles above.
        float reaching = 0;
        vec3 wrist{0};
        float raise = 90;  ///< Of the fingers: 90 points them forward, and 180 up.
        float twist = 90;  ///< At 0 the palm is inward, and at 90 it is down when the fingers are forward.
        vec3 elbow_way{0.5F, -0.5F, -1};
    };

    vec3 hips{0, 0.96F, 0};
    vec3 pelvis{0};
    vec3 back{0};
    vec3 head{0};
    std::array<Leg, 2> legs{};
    std::array<Arm, 2> arms{};
};

struct KeyPosture {
    float phase = 0;
    Posture posture;
};

/// Eases from key to key. The first is at phase 0 and the last at 1.
Posture posture_at(const std::vector<KeyPosture>& keys, float phase);

/// Samples a movement, which takes a phase from 0 to 1, in so many steps.
Clip bake(const Model& model, std::string name, float duration, int steps,
          const std::function<Posture(float)>& movement);

/// The cycles in which the mannequin travels, and how many metres each goes.
inline constexpr float walking_stride = 1.36F;
inline constexpr float running_stride = 3.4F;
inline constexpr float sneaking_stride = 1.45F;
inline constexpr float climbing_stride = 1.4F;

Posture walking(float phase);
Posture running(float phase);
Posture sneaking(float phase);
Posture climbing(float phase);

}  // namespace fulcrum::detail

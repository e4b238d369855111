#pragma once

#include "porter.hpp"

#include <fulcrum/sim/hand_cues.hpp>
#include <fulcrum/sim/prop.hpp>

/// What the tests of edge grips and boards share.
namespace fulcrum::test {

inline const HandCues& hero_cues(Stage& stage) {
    return *stage.sim().prop_as<HandCues>(stage.sim().find("hero"));
}

inline void take_at(Stage& stage, vec3 aim) {
    stage.input.grab = false;
    stage.play(0.1F);
    stage.input.aim = aim;
    stage.input.grab = true;
    stage.play(0.1F);
}

/// In a straight line, at a metre and a half a second.
inline void lead_to(Stage& stage, vec3 aim) {
    while (stage.input.aim != aim) {
        const vec3 left = aim - stage.input.aim;
        const float stride = 1.5F * stage.dt();
        stage.input.aim = glm::length(left) < stride ? aim : stage.input.aim + glm::normalize(left) * stride;
        stage.play(stage.dt());
    }
    stage.play(1);
}

inline float degrees_between(quat a, quat b) {
    return degrees(glm::length(rotation_vector(a * glm::conjugate(b))));
}

}  // namespace fulcrum::test

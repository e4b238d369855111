#include <fulcrum/view/gestures.hpp>

#include <utility>

namespace fulcrum {

namespace {

constexpr float metres_per_mouse_pixel = 0.003F;
constexpr float stick_push_speed = 2;  // m/s
constexpr float degrees_per_mouse_pixel = 0.4F;
constexpr float degrees_per_notch = 15;
constexpr float steady_turn_speed = 150;  // For a key or a stick, in degrees a second.

/// Up the screen is up or away, whichever the mechanism can do where it was taken. If that were chosen anew
/// each step, a lever that leans away would start back.
vec3 upward_for(vec3 way, vec3 right) {
    constexpr float telling_share = 0.3F;
    const vec3 up_and_away = y_axis + glm::cross(y_axis, right);
    const vec3 seen = across_axis(way, right);
    if (glm::length(seen) < telling_share) {
        return up_and_away;
    }
    return glm::normalize(glm::dot(seen, up_and_away) < 0 ? -seen : seen);
}

}  // namespace

Gestures::Use Gestures::use(const PlayerView& player, const Controls& controls, ViewMode mode) const {
    if (player.way) {
        const bool pushes_first = mode == ViewMode::first_person || controls.prefers_pad();
        return pushes_first != switched_ ? Use::pushing : Use::pointing;
    }
    return player.hand && controls.is_held(Action::turn_held) ? Use::turning : Use::pointing;
}

void Gestures::add_motion(vec2 motion) {
    motion_ += motion;
    drift_ += vec2{motion.x, -motion.y};
}

void Gestures::fill(Input& input, const PlayerView& player, const Controls& controls, const CameraRig& rig,
                    float dt) {
    const vec2 mouse = std::exchange(motion_, vec2{0}) / dt;
    const float wheel = std::exchange(notches_, 0.0F) / dt;
    const vec3 right = rig.camera().right();
    const Use now = use(player, controls, rig.mode());
    if (!player.grabbed) {
        drift_ = vec2{0};
        upward_.reset();
    }

    if (now == Use::pushing) {
        upward_ = upward_.value_or(upward_for(*player.way, right));
        const vec2 push = mouse * metres_per_mouse_pixel + controls.right_stick() * stick_push_speed;
        input.pushing = true;
        input.push = right * push.x + *upward_ * push.y;
    } else if (holds_loose_body(player)) {
        const vec2 roll = now == Use::turning
                              ? mouse * degrees_per_mouse_pixel + controls.right_stick() * steady_turn_speed
                              : vec2{0};
        if (rig.mode() == ViewMode::side) {
            const float keys = controls.between(Action::turn_right, Action::turn_left) * steady_turn_speed;
            input.turn = z_axis * (keys + wheel * degrees_per_notch - roll.x);
        } else {
            // As a ball is rolled under the hand.
            input.turn = y_axis * roll.x - right * roll.y;
        }
    }
}

}  // namespace fulcrum

// The Mover in the air: walls, ceilings, steep slopes and landing.

#include <fulcrum/character/mover.hpp>
#include <fulcrum/character/planes.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// Takes away the horizontal motion that would ride up a steep slope, leaving what the rise alone makes room
/// for.
vec3 without_climb(vec3 motion, vec3 steep) {
    const vec3 across = horizontal(steep);
    const float excess = -glm::dot(motion, across) - std::max(motion.y, 0.0F) * steep.y;
    return excess > 0 ? motion + across * (excess / length_squared(across)) : motion;
}

}  // namespace

void Mover::fly(vec3 motion, vec3& velocity) {
    ground_.reset();
    const bool falling = motion.y <= 0;
    bool may_round_corner = !falling;
    bool may_be_lifted = false;
    Normals planes;
    Normals overhangs;
    while (true) {
        vec3 move = clip_to_planes(motion, planes);
        if (!may_be_lifted && move.y > std::max(motion.y, 0.0F) + 1e-6F) {
            move = clip_to_planes(y_axis * motion.y,
                                  planes);  // A steep crease is no more a ramp than its sides.
        }
        const auto hit = nearby_.cast(capsule_, move);
        if (!hit) {
            capsule_.feet += move;
            break;
        }
        capsule_.feet += move * hit->fraction;
        motion *= 1 - hit->fraction;

        const Touch touch = hit->touch;
        // Landing is judged straight down, as staying on the ground is, or the two could disagree for ever.
        if (falling && settle(2 * skin_slack - motion.y)) {
            velocity = horizontal(clip_to_planes(horizontal(velocity), overhangs));
            walk(horizontal(motion), velocity);
            return;
        }
        if (may_round_corner && touch.normal.y < 0 && round_corner(touch, motion)) {
            may_round_corner = false;
            continue;
        }

        note(touch);
        if (!falling && footing_.is_walkable(touch.normal)) {
            // A jump that meets a ramp on its way up skims it, and neither ends nor gains from it.
            motion.y = -glm::dot(horizontal(motion), touch.normal) / touch.normal.y;
            may_be_lifted = true;
        } else if (touch.normal.y > 0) {
            // The fall goes on as beside a wall, and only the move is turned: steering cannot then cling.
            motion = without_climb(motion, touch.normal);
            velocity = without_climb(velocity, touch.normal);
        } else {
            overhangs.try_add(touch.normal);
        }
        if (!planes.try_add(touch.normal)) {
            break;
        }
    }
    velocity = clip_to_planes(velocity, overhangs);
}

/// Steps aside from a corner that the head has only clipped, if that leaves the way up clear.
bool Mover::round_corner(const Touch& ceiling, vec3 wanted) {
    const vec3 away = direction_or(horizontal(ceiling.normal), vec3{0});
    const float clearance = glm::length(horizontal(feet() - ceiling.point));
    const float nudge = capsule_.radius + skin - clearance;
    // One who is heading under the ceiling means to go there.
    constexpr float most_drift = 0.25F;
    const bool heading_under = glm::dot(wanted, away) < -most_drift * wanted.y;
    if (nudge <= skin_slack || nudge > def_.corner_correction || heading_under) {
        return false;
    }
    const vec3 aside = away * nudge;
    if (nearby_.cast(capsule_, aside) || nearby_.cast(moved(aside), y_axis * capsule_.radius)) {
        return false;
    }
    capsule_.feet += aside;
    return true;
}

}  // namespace fulcrum

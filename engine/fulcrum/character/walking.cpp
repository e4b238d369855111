// The Mover on the ground: slopes, walls and steps.

#include <fulcrum/character/mover.hpp>
#include <fulcrum/character/planes.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr int max_hits = 8;

/// How far the plane with this normal rises over a horizontal move.
float rise_along(vec3 slope, vec3 move) {
    return -(slope.x * move.x + slope.z * move.z) / slope.y;
}

float gradient(vec3 slope) {
    return glm::length(horizontal(slope)) / slope.y;
}

/// The walls that a walk has met, as upright planes. Each goes through the wall's crease with the ground, so
/// a steep hill is not climbed, nor a ceiling dug under.
class Barriers {
public:
    void add(vec3 wall, vec3 slope) {
        const vec3 across = horizontal(wall) - horizontal(slope) * (wall.y / slope.y);
        normals_.try_add(direction_or(across, vec3{0}));
    }

    /// On a new slope the walls have new creases. The old ones stay, or a walk would shuttle between two
    /// slopes that each lead it to the other.
    void add(std::span<const vec3> walls, vec3 slope) {
        for (const vec3 wall : walls) {
            add(wall, slope);
        }
    }

    vec3 clip(vec3 wanted) const {
        return normals_.empty() ? wanted : horizontal(clip_to_planes(wanted, normals_));
    }

private:
    FixedVector<vec3, max_hits + 4> normals_;
};

}  // namespace

void Mover::walk(vec3 motion, vec3& velocity) {
    // A stride shorter than the radius meets one stair at a time, whatever the speed and the rate.
    constexpr float stride_in_radii = 0.75F;
    constexpr float max_strides = 64;
    const float longest = stride_in_radii * capsule_.radius;
    if (length_squared(motion) < longest * longest && ground_) {
        stride(motion, velocity);
        return;
    }
    const float needed = std::ceil(glm::length(motion) / longest);
    const int strides = static_cast<int>(std::clamp(needed, 1.0F, max_strides));
    const vec3 each = motion / static_cast<float>(strides);
    for (int done = 0; done < strides; ++done) {
        if (!ground_) {
            slide(each * static_cast<float>(strides - done), {});
            return;
        }
        stride(each, velocity);
    }
}

/// A stride that would end hanging on a steep face that it is heading into, or only creeping onto, is taken
/// again, with that face as a wall. Otherwise it would climb, slide back and climb again.
void Mover::stride(vec3 motion, vec3& velocity) {
    const UprightCapsule start = capsule_;
    const Touch start_ground = *ground_;
    const vec3 start_velocity = velocity;
    Normals refused;
    constexpr int max_attempts = 3;
    for (int attempt = 0; attempt < max_attempts; ++attempt) {
        advance(motion, velocity, refused);
        if (ground_) {
            return;
        }
        const float fall = glm::length(motion) * footing_.max_gradient + skin;
        const auto below = nearby_.cast(capsule_, -y_axis * fall);
        if (!below) {
            return;
        }
        constexpr float heading_into = -0.1F;
        constexpr float barely = 0.25F;
        const vec3 downhill = direction_or(horizontal(below->touch.normal), vec3{0});
        const bool creeps =
            glm::length(horizontal(capsule_.feet - start.feet)) < barely * glm::length(motion);
        if (!creeps && glm::dot(direction_or(motion, vec3{0}), downhill) > heading_into) {
            return;
        }
        refused.try_add(downhill);
        capsule_ = start;
        ground_ = start_ground;
        velocity = start_velocity;
    }
    velocity = vec3{0};
}

void Mover::advance(vec3 motion, vec3& velocity, Normals walls) {
    const float start_height = capsule_.feet.y;
    vec3 slope = ground_->normal;
    vec3 wanted = motion;
    Barriers barriers;
    barriers.add(walls, slope);
    for (int hits = 0; hits < max_hits; ++hits) {
        vec3 move = barriers.clip(wanted);
        move.y = rise_along(slope, move);
        const auto hit = nearby_.cast(capsule_, move);
        if (!hit) {
            capsule_.feet += move;
            break;
        }
        capsule_.feet += move * hit->fraction;
        wanted *= 1 - hit->fraction;

        const Touch& touch = hit->touch;
        if (footing_.is_walkable(touch.normal)) {
            slope = touch.normal;
            ground_ = footing_.ground_at(nearby_, capsule_, *hit);
            barriers.add(walls, slope);
        } else if (step_up(touch, wanted, walls)) {
            slope = ground_->normal;
            barriers.add(walls, slope);
        } else {
            note(touch);
            barriers.add(touch.normal, slope);
            if (!walls.try_add(touch.normal)) {
                break;
            }
        }
    }
    velocity = barriers.clip(velocity);
    keep_to_ground(Touch{*ground_}, glm::length(motion), std::max(capsule_.feet.y - start_height, 0.0F));
}

/// Up, forward and down. On success `wanted` is what is left of the move.
bool Mover::step_up(const Touch& riser, vec3& wanted, const Normals& walls) {
    const float floor =
        ground_->point.y + std::max(rise_along(ground_->normal, riser.point - ground_->point), 0.0F);
    const float highest = floor + def_.step_height + step_tolerance;
    if (riser.point.y > highest || riser.type == BodyType::character) {
        return false;
    }

    UprightCapsule raised = capsule_;
    const vec3 lift = y_axis * std::max(highest + skin - feet().y, 0.0F);
    const auto ceiling = nearby_.cast(raised, lift);
    raised.feet += ceiling ? lift * ceiling->fraction : lift;

    Barriers barriers;
    barriers.add(walls, y_axis);
    vec3 left = wanted;
    for (int hits = 0; hits < max_hits; ++hits) {
        const vec3 move = barriers.clip(left);
        const auto hit = nearby_.cast(raised, move);
        raised.feet += hit ? move * hit->fraction : move;
        if (!hit) {
            // A move that a higher riser stopped dead is still wanted, for the next step up.
            left = length_squared(move) > 1e-12F ? vec3{0} : left;
            break;
        }
        left *= 1 - hit->fraction;
        barriers.add(hit->touch.normal, y_axis);
    }
    constexpr float least_progress = 1e-5F;
    if (glm::dot(horizontal(raised.feet - capsule_.feet), riser.normal) > -least_progress) {
        return false;
    }

    const vec3 drop = y_axis * (capsule_.feet.y - raised.feet.y);
    const auto below = nearby_.cast(raised, drop);
    raised.feet += below ? drop * below->fraction : drop;
    if (below) {
        // The lift may have cleared a one-way floor that the capsule was passing through. That is no step.
        if (below->touch.surface.one_way &&
            separation(capsule_, below->obstacle->solid, nearby_.space()).distance < 0) {
            return false;
        }
        const auto ground = footing_.ground_at(nearby_, raised, *below);
        if (!ground) {
            return false;
        }
        const float onward_rise = std::max(rise_along(ground->normal, ground->point - riser.point), 0.0F);
        if (ground->point.y > highest + onward_rise) {
            return false;
        }
        ground_ = ground;
    }
    capsule_ = raised;
    wanted = left;
    return true;
}

/// Follows the ground down slopes, over crests and down steps, but not off anything higher than a step.
void Mover::keep_to_ground(const Touch& before, float run, float rise) {
    const vec3 start = capsule_.feet;
    const float steepest_drop = run * footing_.max_gradient;
    if (!settle(def_.step_height + step_tolerance + steepest_drop + rise)) {
        return;
    }
    const float drop = before.point.y - ground_->point.y;
    if (drop <= std::max(def_.step_height, steepest_drop) + step_tolerance) {
        return;
    }
    const float apart = glm::length(horizontal(ground_->point - before.point));
    const float slope_drop = apart * std::max(gradient(before.normal), gradient(ground_->normal));
    if (drop > def_.step_height + step_tolerance + slope_drop) {
        capsule_.feet = start;
        ground_.reset();
    }
}

}  // namespace fulcrum

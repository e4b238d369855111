#include <fulcrum/character/mover.hpp>
#include <fulcrum/character/planes.hpp>

#include <cmath>

namespace fulcrum {

[[gnu::flatten]] void Mover::begin(const Surroundings& surroundings, const MoverDef& def, vec3 feet,
                                   const std::optional<Touch>& ground, vec3 expected) {
    if (def.max_slope != def_.max_slope || def.step_height != def_.step_height) {
        footing_ = Footing{def.max_slope, def.step_height};
    }
    def_ = def;
    capsule_ = {vec3{0}, def.radius, def.height};
    ridden_ = vec3{0};
    ground_ = ground;
    touches_.clear();

    constexpr float margin = 0.06F;
    Aabb region = merged(capsule_.bounds(), capsule_.bounds().moved(expected)).grown(margin);
    if (ground) {
        const float climb = def.step_height + glm::length(expected) * footing_.max_gradient;
        region.low.y -= climb;
        region.high.y += climb;
    }
    nearby_.begin(surroundings, def.filter, feet, region);
    drop_through_one_ways(false);
}

void Mover::drop_through_one_ways(bool dropping) {
    nearby_.set_rule({footing_.min_normal_y, dropping});
}

UprightCapsule Mover::moved(vec3 offset) const {
    return {capsule_.feet + offset, capsule_.radius, capsule_.height};
}

void Mover::note(const Touch& touch) {
    constexpr float same_direction = 0.999F;
    for (const Touch& known : touches_) {
        if (known.body == touch.body && glm::dot(known.normal, touch.normal) > same_direction) {
            return;
        }
    }
    touches_.try_add(touch);
}

vec3 Mover::slide(vec3 motion, Sight sight) {
    const vec3 start = capsule_.feet;
    Normals planes;
    while (true) {
        const vec3 move = clip_to_planes(motion, planes);
        const auto hit = nearby_.cast(capsule_, move, sight);
        capsule_.feet += hit ? move * hit->fraction : move;
        if (!hit || !planes.try_add(hit->touch.normal)) {
            return capsule_.feet - start;
        }
        motion *= 1 - hit->fraction;
    }
}

void Mover::ride(vec3 displacement) {
    // The ground is already at its new place, so it is not in the way of catching up with it.
    ridden_ = slide(displacement, {.ignored = ground_->body});
    ground_->point += ridden_;
}

bool Mover::settle(float distance) {
    const vec3 start = capsule_.feet;
    ground_.reset();
    if (const auto hit = nearby_.cast(capsule_, -y_axis * distance)) {
        capsule_.feet.y -= distance * hit->fraction;
        ground_ = footing_.ground_at(nearby_, capsule_, *hit);
        if (!ground_) {
            capsule_.feet = start;
        }
    }
    return ground_.has_value();
}

bool Mover::try_height(float height) {
    if (height > capsule_.height && nearby_.cast(capsule_, y_axis * (height - capsule_.height))) {
        return false;
    }
    capsule_.height = height;
    return true;
}

std::optional<Touch> Mover::find_wall(float distance) {
    constexpr float most_lean = 0.3F;
    std::optional<Touch> wall;
    float nearest = skin + distance;
    nearby_.within(capsule_, nearest, [&](const Obstacle& obstacle, const Separation& contact) {
        const bool firm = obstacle.type != BodyType::character && !obstacle.surface.one_way;
        if (firm && std::abs(contact.normal.y) < most_lean && contact.distance < nearest) {
            nearest = contact.distance;
            wall = nearby_.touch(obstacle, contact);
        }
    });
    return wall;
}

}  // namespace fulcrum

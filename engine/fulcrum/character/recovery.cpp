// The Mover when the world has moved into it: being pushed, being crushed, and getting out of solids.

#include <fulcrum/character/mover.hpp>
#include <fulcrum/character/planes.hpp>

#include <algorithm>
#include <array>

namespace fulcrum {
namespace {

/// Casts never go deeper into the skin than the slack, so only a greater depth is something else's doing.
constexpr float least_depth = 1.1F * skin_slack;

/// A squeeze of this many radii crushes.
constexpr float crush_in_radii = 0.25F;

constexpr std::array<vec3, 6> escape_routes{
    {{0, 1, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}}};

}  // namespace

bool Mover::is_underfoot(const Obstacle& obstacle, const Separation& contact) const {
    return footing_.is_walkable(contact.normal) || (ground_ && ground_->body == obstacle.body);
}

/// How far the character itself must move for this contact. Below zero is room to spare.
float Mover::owed_depth(const Obstacle& obstacle, const Separation& contact) const {
    const float depth = skin - contact.distance;
    if (depth <= 0 || is_underfoot(obstacle, contact)) {
        return depth;
    }
    if (obstacle.type == BodyType::dynamic) {
        const auto body = nearby_.surroundings().find_state(obstacle.body);
        const float share = body ? 1 / (1 + def_.mass * body->inverse_mass) : 1;
        return std::max(depth - lean_depth, 0.0F) * share;
    }
    return depth;
}

bool Mover::recover(float dt) {
    if (!yield_to_fast_movers(dt)) {
        return false;
    }

    constexpr int max_rounds = 4;
    float allowance = 0;
    for (int round = 0; round < max_rounds; ++round) {
        FixedVector<PushPlane, 16> planes;
        std::size_t yielding = 0;
        float deepest = 0;
        const float search = round == 0 ? skin - least_depth : skin + allowance;
        nearby_.within(capsule_, search, [&](const Obstacle& obstacle, const Separation& contact) {
            if (!pushes_out(obstacle, contact)) {
                return;
            }
            const float depth = owed_depth(obstacle, contact);
            const bool gives_way = obstacle.type == BodyType::dynamic && !is_underfoot(obstacle, contact);
            // The last planes win a contradiction, so those that can give way go first.
            if (planes.try_add({contact.normal, depth}) && gives_way) {
                std::swap(planes[yielding++], planes[planes.size() - 1]);
            }
            deepest = std::max(deepest, depth);
            if (obstacle.type != BodyType::fixed && contact.distance < skin - least_depth) {
                note(nearby_.touch(obstacle, contact));
            }
        });
        if (deepest <= least_depth) {
            return true;
        }
        if (round == 0) {
            // Between nearly parallel faces the way out is long. Taking all of it would shoot the character.
            constexpr float most_leverage = 3;
            allowance = most_leverage * deepest;
        }
        const vec3 push = slide(clamp_length(solve_push(planes), allowance), {.fixed_only = true});
        allowance = std::max(allowance - glm::length(push), 0.0F);
    }
    return survives_squeeze(dt);
}

bool Mover::pushes_out(const Obstacle& obstacle, const Separation& contact) const {
    const bool stood_on = ground_ && ground_->body == obstacle.body;
    return !obstacle.surface.one_way || (stood_on && nearby_.blocks(obstacle, contact));
}

/// Judges an overlap that no push could end.
bool Mover::survives_squeeze(float dt) {
    bool in_fixed = false;
    std::optional<float> press_travel;
    float in_firm = 0;
    float in_loose = 0;
    nearby_.within(capsule_, skin + skin_slack, [&](const Obstacle& obstacle, const Separation& contact) {
        if (obstacle.type == BodyType::character || !pushes_out(obstacle, contact)) {
            return;
        }
        in_fixed = in_fixed || (obstacle.type == BodyType::fixed && contact.distance < -skin_slack);
        const auto body = nearby_.surroundings().find_state(obstacle.body);
        const bool dynamic = obstacle.type == BodyType::dynamic;
        const bool presses = obstacle.type == BodyType::kinematic
                                 ? !obstacle.surface.one_way
                                 : dynamic && body && can_crush(*body, def_.mass);
        if (presses && body) {
            const float travel =
                glm::dot(body->velocity_at(contact.point + nearby_.origin()), contact.normal) * dt;
            press_travel = std::max({press_travel.value_or(0), travel});
        }
        if (dynamic && !presses && !is_underfoot(obstacle, contact)) {
            in_loose = std::max(in_loose, skin - contact.distance - lean_depth);
        } else {
            in_firm = std::max(in_firm, owed_depth(obstacle, contact));
        }
    });
    if (in_fixed) {
        return escape();
    }
    // A loose body that the character is pushed into has had no step yet in which to get out of the way.
    return !press_travel || std::max(in_firm, in_loose - *press_travel) < crush_in_radii * capsule_.radius;
}

/// An overlap tells nothing of a wall that went right through the capsule in one step, or of a one-way floor
/// that rose past its feet. Sweeping against their motion does.
bool Mover::yield_to_fast_movers(float dt) {
    const Aabb region = capsule_.bounds().grown(skin);
    std::optional<Touch> pusher;
    float deepest = 0;
    for (const Obstacle& obstacle : nearby_.covering(region)) {
        if (obstacle.type != BodyType::kinematic || (ground_ && ground_->body == obstacle.body)) {
            continue;
        }
        const auto body = nearby_.surroundings().find_state(obstacle.body);
        const vec3 middle = feet() + y_axis * (obstacle.surface.one_way ? 0 : capsule_.height / 2);
        const vec3 travel = body ? body->velocity_at(middle) * dt - ridden_ : vec3{0};
        if (!obstacle.surface.one_way && glm::length(travel) < capsule_.radius / 2) {
            continue;
        }
        const auto impact = time_of_impact(moved(travel), -travel, obstacle.solid, skin, nearby_.space());
        if (!impact || impact->contact.distance < -capsule_.radius / 2 ||
            !nearby_.blocks(obstacle, impact->contact)) {
            continue;
        }
        const Separation& contact = impact->contact;
        const float depth =
            glm::dot(travel, contact.normal) * (1 - impact->fraction) + skin - contact.distance;
        if (depth > deepest) {
            deepest = depth;
            pusher = nearby_.touch(obstacle, contact);
        }
    }
    if (!pusher) {
        return true;
    }

    note(*pusher);
    float left = deepest;
    for (int attempt = 0; attempt < 3 && left > skin_slack; ++attempt) {
        left -= glm::dot(slide(pusher->normal * left, {.ignored = pusher->body}), pusher->normal);
    }
    return pusher->surface.one_way || left < capsule_.radius;
}

bool Mover::is_clear(const UprightCapsule& capsule) {
    bool clear = true;
    nearby_.within(capsule, 0, [&](const Obstacle& obstacle, const Separation& /*contact*/) {
        clear = clear && (obstacle.surface.one_way || obstacle.type == BodyType::dynamic);
    });
    return clear;
}

/// The last resort for a character that was put inside a stack of solids, each of which would push it into
/// the next: the nearest free place along an axis.
bool Mover::escape() {
    constexpr float increment = 0.05F;
    constexpr int max_increments = 100;
    for (int count = 1; count <= max_increments; ++count) {
        for (const vec3 route : escape_routes) {
            const UprightCapsule there = moved(route * (increment * static_cast<float>(count)));
            if ((route.z == 0 || nearby_.space() == Space::three_d) && is_clear(there)) {
                capsule_ = there;
                ground_.reset();
                return true;
            }
        }
    }
    return false;
}

}  // namespace fulcrum

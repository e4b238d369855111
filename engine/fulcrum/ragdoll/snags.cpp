#include <fulcrum/ragdoll/snags.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

// In seconds.
constexpr float patience = 0.12F;
constexpr float shortest_release = 0.2F;
constexpr float longest_release = 0.8F;

/// Shares of the figure's size: how far a limb must be kept from its target, and how near it must come again.
constexpr float kept_away = 0.04F;
constexpr float back_home = 0.03F;

/// A share of the figure's weight, pressing sideways on one limb.
constexpr float hauling = 0.2F;
constexpr float reeling_speed = 2;  // m/s
constexpr float sliding_speed = 1;  // m/s

/// A share of the figure's size: an edge this near is what a bone is hooked on.
constexpr float within_reach = 0.12F;

std::optional<WorldHit> first_between(const Puppet& puppet, vec3 from, vec3 to) {
    return puppet.world().raycast({from, direction_or(to - from, y_axis), glm::distance(from, to)},
                                  puppet.query_filter());
}

bool comes_between(const Puppet& puppet, BodyId obstacle, vec3 from, vec3 to) {
    const std::optional<WorldHit> hit = first_between(puppet, from, to);
    return hit && hit->body == obstacle;
}

/// Whether the line from the root out to a bone, with the bodies at these poses, goes through the obstacle.
bool cuts_chain(const Puppet& puppet, BodyId obstacle, std::size_t bone, std::span<const Pose> poses) {
    for (; bone > 0; bone = puppet.physique().bones[bone].parent) {
        const PhysicalBone& shape = puppet.physique().bones[bone];
        const vec3 anchor = poses[bone].to_world(shape.body.to_local(shape.joint.position) *
                                                 vec3{puppet.is_mirrored() ? -1 : 1, 1, 1});
        if (comes_between(puppet, obstacle, poses[shape.parent].position, anchor) ||
            comes_between(puppet, obstacle, anchor, poses[bone].position)) {
            return true;
        }
    }
    return false;
}

/// A loose thing that a limb can push away is no trap, and one that is moving is a blow.
bool stands_firm(const World& world, BodyId body) {
    constexpr float still = 0.2F;
    return world.type(body) == BodyType::fixed || world.type(body) == BodyType::kinematic ||
           (world.type(body) == BodyType::dynamic && !world.filter(body).limb &&
            glm::length(world.state(body).velocity.linear) < still);
}

bool keeps_from_target(const Puppet& puppet, const LimbTouch& touch, std::span<const Pose> targets) {
    const Pose& target = targets[touch.bone];
    const vec3 wanted = target.to_world(puppet.world().pose(puppet.body(touch.bone)).to_local(touch.point));
    return glm::dot(wanted - touch.point, touch.normal) > kept_away * puppet.physique().size &&
           !comes_between(puppet, touch.other, target.position, wanted) &&
           !cuts_chain(puppet, touch.other, touch.bone, targets);
}

bool is_sideways(const LimbTouch& touch) {
    constexpr float most_upright = 0.5F;
    return std::abs(touch.normal.y) < most_upright;
}

bool is_hauled_against(const Puppet& puppet, const LimbTouch& touch, float dt) {
    const World& world = puppet.world();
    return world.type(touch.other) != BodyType::dynamic && !world.is_asleep(puppet.body(0)) &&
           is_sideways(touch) && touch.impulse > hauling * puppet.physique().mass() * world.gravity() * dt;
}

/// The level direction in which what a bone presses on ends soonest, as a pole or a door frame does. None if
/// it goes on both ways, as a wall does, and as everything does in 2D.
std::optional<vec3> way_round(const Puppet& puppet, const LimbTouch& touch) {
    constexpr int probes = 4;
    if (puppet.world().space() == Space::two_d) {
        return std::nullopt;
    }
    const vec3 out = -glm::normalize(horizontal(touch.normal));
    const vec3 aside = glm::cross(y_axis, out);
    const float width = within_reach * puppet.physique().size;
    const vec3 centre = puppet.world().pose(puppet.body(touch.bone)).position;
    const vec3 start = touch.point + aside * glm::dot(centre - touch.point, aside) + out * width;
    const auto is_open = [&](vec3 offset) {
        return !first_between(puppet, start + offset, start + offset - out * (2 * width));
    };
    for (int probe = 1; probe <= probes; ++probe) {
        const float distance = width * static_cast<float>(probe) / probes;
        const float side = glm::dot(centre - touch.point, aside) < 0 ? -1 : 1;
        for (const vec3 way : {aside * side, aside * -side}) {
            if (is_open(way * distance)) {
                return way;
            }
        }
    }
    return std::nullopt;
}

/// The hips pass through nothing. Hauled against a pole, they are slid round it.
void slide_hips_round(const Puppet& puppet, const LimbTouch& touch, float dt) {
    const std::optional<vec3> way =
        is_hauled_against(puppet, touch, dt) ? way_round(puppet, touch) : std::nullopt;
    for (std::size_t bone = 0; way && bone < puppet.size(); ++bone) {
        const BodyState body = puppet.world().state(puppet.body(bone));
        const float lack = std::max(sliding_speed - glm::dot(body.velocity.linear, *way), 0.0F);
        puppet.world().apply_impulse(puppet.body(bone), *way * (lack / body.inverse_mass),
                                     body.centre_of_mass);
    }
}

bool traps_limp_limb(const Puppet& puppet, const LimbTouch& touch, float dt) {
    const World& world = puppet.world();
    if (touch.bone == 0 || world.type(touch.other) == BodyType::dynamic || world.is_asleep(puppet.body(0))) {
        return false;
    }
    const std::vector<Pose> poses = puppet.poses();
    if (is_hauled_against(puppet, touch, dt) &&
        (way_round(puppet, touch) ||
         comes_between(puppet, touch.other, poses[0].position, poses[touch.bone].position))) {
        return true;
    }
    // The edge of a stair may poke between two capsules, but it does not hold them apart.
    constexpr float squarely = 0.7F;
    const vec3 parent = poses[puppet.physique().bones[touch.bone].parent].position;
    return glm::dot(touch.normal, direction_or(parent - poses[touch.bone].position, y_axis)) > squarely &&
           comes_between(puppet, touch.other, parent, poses[touch.bone].position) &&
           cuts_chain(puppet, touch.other, touch.bone, poses);
}

/// With no muscle to bring it back, a limb is drawn toward the root.
void reel_in(const Puppet& puppet, std::size_t bone) {
    World& world = puppet.world();
    const BodyState root = world.state(puppet.body(0));
    const BodyState limb = world.state(puppet.body(bone));
    const vec3 inward = direction_or(root.centre_of_mass - limb.centre_of_mass, y_axis);
    const float lack = reeling_speed - glm::dot(limb.velocity.linear - root.velocity.linear, inward);
    world.apply_impulse(puppet.body(bone), inward * (std::max(lack, 0.0F) / limb.inverse_mass),
                        limb.centre_of_mass);
}

}  // namespace

void Snags::update(Puppet& puppet, std::span<const LimbTouch> touches, std::span<const Pose> targets,
                   const std::vector<bool>& led, float dt) {
    const World& world = puppet.world();
    std::vector<BodyId> caught_by(snags_.size());
    for (const LimbTouch& touch : touches) {
        if (touch.bone == 0 && !led[0]) {
            slide_hips_round(puppet, touch, dt);
        }
        if (!caught_by[touch.bone] && stands_firm(world, touch.other) &&
            (led[touch.bone] ? keeps_from_target(puppet, touch, targets)
                             : traps_limp_limb(puppet, touch, dt))) {
            caught_by[touch.bone] = touch.other;
            Snag& snag = snags_[touch.bone];
            snag.is_hauled = snag.obstacle ? snag.is_hauled : is_hauled_against(puppet, touch, dt);
        }
    }
    for (std::size_t bone = 0; bone < snags_.size(); ++bone) {
        Snag& snag = snags_[bone];
        if (!snag.obstacle) {
            // A limb that chatters against a pole touches it only in some steps.
            snag.caught_for =
                caught_by[bone] ? snag.caught_for + dt : std::max(snag.caught_for - dt / 2, 0.0F);
            snag.obstacle = snag.caught_for >= patience ? caught_by[bone] : BodyId{};
            continue;
        }
        snag.freed_for += dt;
        const std::vector<Pose> poses = puppet.poses();
        const bool is_clear =
            led[bone] ? glm::distance(poses[bone].position, targets[bone].position) <
                            back_home * puppet.physique().size
                      : !comes_between(puppet, snag.obstacle, poses[0].position, poses[bone].position);
        if (snag.freed_for > (is_clear ? shortest_release : longest_release)) {
            snag = {};
        } else if (!led[bone] && !is_clear && !snag.is_hauled) {
            reel_in(puppet, bone);
        }
    }
    share_out(puppet);
}

/// The whole of a limb goes through with the bone that was caught, or the next one would be caught in turn.
void Snags::share_out(Puppet& puppet) const {
    const Physique& physique = puppet.physique();
    std::vector<BodyId> passing(snags_.size());
    for (std::size_t caught = 0; caught < snags_.size(); ++caught) {
        const Region region = physique.bones[caught].region;
        for (std::size_t bone = 0; snags_[caught].obstacle && bone < snags_.size(); ++bone) {
            const bool in_same_limb = region != Region::trunk && physique.bones[bone].region == region;
            if (in_same_limb || physique.is_within(bone, caught)) {
                passing[bone] = snags_[caught].obstacle;
            }
        }
    }
    for (std::size_t bone = 0; bone < snags_.size(); ++bone) {
        puppet.let_through(bone, passing[bone]);
    }
}

void Snags::clear(Puppet& puppet) {
    std::ranges::fill(snags_, Snag{});
    share_out(puppet);
}

void Snags::hash(Hasher& hasher) const {
    for (const Snag& snag : snags_) {
        hasher.add(snag.caught_for);
        hasher.add(snag.freed_for);
    }
}

}  // namespace fulcrum

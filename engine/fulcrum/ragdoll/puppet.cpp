#include <fulcrum/ragdoll/capsule_fit.hpp>
#include <fulcrum/ragdoll/puppet.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// A foot that muscles sweep along would stub on the ground that it brushed, so only a loose bone grips.
constexpr float loose_friction = 0.7F;
constexpr float led_friction = 0.002F;

/// A thin limb with its true inertia whips about its own axis. Box2D closes a joint partly by turning its
/// bodies, and turns them less for more inertia.
float least_gyration(const Physique& physique) {
    return physique.size * (physique.space == Space::two_d ? 0.14F : 0.05F);
}

constexpr Pose about_face{vec3{0}, quat{0, 0, 1, 0}};

Pose mirror_image(const Pose& pose) {
    return about_face * pose * about_face;
}

}  // namespace

Puppet::Puppet(World& world, Physique physique, Filter filter, const BodyMaker& add_body, const Pose& place,
               std::span<const Pose> poses)
    : world_(world), physique_(std::move(physique)), mirrored_(is_mirrored(place)), spared_(poses.size()),
      passing_(poses.size()) {
    filter.limb = true;
    const std::vector<Pose> placed = to_world(place, poses);
    for (std::size_t index = 0; index < placed.size(); ++index) {
        const PhysicalBone& bone = physique_.bones[index];
        bodies_.push_back(add_body({.type = BodyType::dynamic,
                                    .pose = placed[index],
                                    .parts = {{.shape = bone.shape}},
                                    .filter = filter,
                                    .mass = bone.mass,
                                    .least_gyration = least_gyration(physique_)}));
    }
    set_loose(std::vector<bool>(size(), false));
    add_joints();
}

void Puppet::add_joints() {
    joints_.assign(1, JointId{});
    for (std::size_t index = 1; index < size(); ++index) {
        BallJointDef def = physique_.joint_of(index);
        def.body = bodies_[index];
        def.base = bodies_[physique_.bones[index].parent];
        if (mirrored_) {
            def.in_body = mirror_image(def.in_body);
            def.in_base = mirror_image(def.in_base);
            def.limits = {-def.limits.high, -def.limits.low};
        }
        joints_.push_back(world_.add_ball_joint(def));
    }
}

QueryFilter Puppet::query_filter() const {
    Filter filter = world_.filter(bodies_.front());
    filter.limb = false;
    return {.filter = filter};
}

std::vector<Pose> Puppet::poses() const {
    std::vector<Pose> poses(size());
    std::ranges::transform(bodies_, poses.begin(), [this](BodyId body) { return world_.pose(body); });
    return poses;
}

bool Puppet::is_mirrored(const Pose& place) const {
    return physique_.space == Space::two_d && (place.rotation * z_axis).z < 0;
}

std::vector<Pose> Puppet::to_world(const Pose& place, std::span<const Pose> poses) const {
    const bool mirrored = is_mirrored(place);
    std::vector<Pose> placed(poses.size());
    std::ranges::transform(poses, placed.begin(), [&](const Pose& pose) {
        return mirrored ? place * pose * about_face : place * pose;
    });
    return placed;
}

std::vector<Pose> Puppet::to_rig(const Pose& place, std::span<const Pose> poses) const {
    return to_world(inverse(place), poses);
}

void Puppet::put(const Pose& place, std::span<const Pose> poses, vec3 velocity) {
    const bool turns_round = is_mirrored(place) != mirrored_;
    mirrored_ = is_mirrored(place);
    for (std::size_t index = 1; turns_round && index < size(); ++index) {
        world_.remove(joints_[index]);
    }
    const std::vector<Pose> placed = to_world(place, poses);
    for (std::size_t index = 0; index < size(); ++index) {
        world_.teleport_joined(bodies_[index], placed[index], {velocity});
    }
    if (turns_round) {
        add_joints();
    }
}

vec3 Puppet::velocity() const {
    vec3 momentum{0};
    for (std::size_t index = 0; index < size(); ++index) {
        momentum += world_.state(bodies_[index]).velocity.linear * physique_.bones[index].mass;
    }
    return momentum / physique_.mass();
}

std::vector<LimbTouch> Puppet::touches() const {
    const std::uint32_t tag = world_.parts(bodies_.front()).front().tag;
    const auto index_of = [this](BodyId body) {
        return static_cast<std::size_t>(std::ranges::find(bodies_, body) - bodies_.begin());
    };
    std::vector<LimbTouch> touches;
    for (const Contact& contact : world_.contacts()) {
        const std::size_t a = contact.tag_a == tag ? index_of(contact.a) : size();
        const std::size_t b = contact.tag_b == tag ? index_of(contact.b) : size();
        if (a < size() && b == size()) {
            touches.push_back({a, contact.b, contact.point, contact.normal, contact.impulse});
        } else if (b < size() && a == size()) {
            touches.push_back({b, contact.a, contact.point, -contact.normal, contact.impulse});
        }
    }
    return touches;
}

void Puppet::set_loose(const std::vector<bool>& loose) {
    if (loose == loose_) {
        return;
    }
    loose_ = loose;
    const std::vector<Pose> now = poses();
    const auto collides = [&](std::size_t a, std::size_t b) {
        const PhysicalBone& first = physique_.bones[a];
        const PhysicalBone& second = physique_.bones[b];
        return physique_.space == Space::three_d && (loose[a] || loose[b]) &&
               gap_between(first.shape, first.body, second.shape, second.body) > 0 &&
               gap_between(first.shape, now[a], second.shape, now[b]) > -first.shape.radius / 4;
    };
    for (std::size_t bone = 0; bone < size(); ++bone) {
        spared_[bone].clear();
        for (std::size_t earlier = 0; earlier < bone; ++earlier) {
            if (!collides(bone, earlier)) {
                spared_[bone].push_back(bodies_[earlier]);
            }
        }
        update_ignored(bone);
        world_.set_surface(bodies_[bone], 0, {.friction = loose[bone] ? loose_friction : led_friction});
    }
}

void Puppet::let_through(std::size_t bone, BodyId other) {
    if (passing_[bone] != other) {
        passing_[bone] = other;
        update_ignored(bone);
    }
}

void Puppet::update_ignored(std::size_t bone) {
    std::vector<BodyId> ignored = spared_[bone];
    if (passing_[bone]) {
        ignored.push_back(passing_[bone]);
    }
    world_.set_ignored(bodies_[bone], std::move(ignored));
}

}  // namespace fulcrum

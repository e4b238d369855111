#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/hand/hand.hpp>
#include <fulcrum/hand/hold.hpp>

namespace fulcrum {
namespace {

constexpr float stray_distance = 2;  // m
constexpr float patience = 1;        // s

}  // namespace

Hand::Hand() = default;
Hand::Hand(Hand&& other) noexcept = default;
Hand& Hand::operator=(Hand&& other) noexcept = default;
Hand::~Hand() = default;

void Hand::take(World& world, const Pick& pick, const Grip& grip, const Reach& reach) {
    release();
    world_ = &world;
    body_ = pick.body;
    local_point_ = world.pose(pick.body).to_local(pick.point);
    miss_ = 0;
    time_astray_ = 0;
    hold_ = std::visit([&](const auto& kind) { return make_hold(world, pick, kind, reach); }, grip);
}

void Hand::release() {
    hold_.reset();
}

void Hand::update(const Reach& reach, float dt) {
    const std::optional<vec3> held_point = point();
    if (!held_point || !hold_->lasts(reach, *held_point) || bears_holder(*world_, body_, reach)) {
        release();
        return;
    }
    miss_ = hold_->pull(reach, dt);
    time_astray_ = miss_ > stray_distance ? time_astray_ + dt : 0;
    if (time_astray_ > patience) {
        release();
    }
}

BodyId Hand::held() const {
    return hold_ && world_->contains(body_) ? body_ : BodyId{};
}

std::optional<vec3> Hand::point() const {
    if (!held()) {
        return std::nullopt;
    }
    return world_->pose(body_).to_world(local_point_);
}

std::optional<Track> Hand::track() const {
    return held() ? hold_->track() : std::nullopt;
}

std::optional<Pulling> Hand::pulling() const {
    return held() ? hold_->pulling() : std::nullopt;
}

void Hand::regrip(const Grip& grip) {
    if (held()) {
        hold_->regrip(grip);
    }
}

void Hand::hash(Hasher& hasher) const {
    hasher.add(hold_ != nullptr);
    if (hold_) {
        hasher.add(body_.index);
        fulcrum::hash(hasher, local_point_);
        hasher.add(time_astray_);
        hold_->hash(hasher);
    }
}

}  // namespace fulcrum

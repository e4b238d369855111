#include <fulcrum/hand/flight_guard.hpp>
#include <fulcrum/hand/pick.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// What floats or hangs never comes to rest on anything. In seconds.
constexpr float longest_fall = 2;

bool has_landed(const World& world, BodyId body, BodyId holder) {
    const auto contacts = world.contacts();
    return world.type(body) != BodyType::dynamic ||
           std::any_of(contacts.begin(), contacts.end(), [&](const Contact& contact) {
               const BodyId other = contact.a == body ? contact.b : contact.a;
               return other != holder && resting_on(other, contact) == body;
           });
}

}  // namespace

void FlightGuard::update(const World& world, const Reach& reach, BodyId held, float dt) {
    if (held) {
        aloft_ = held;
    }
    if (!aloft_) {
        return;
    }
    time_loose_ = held ? 0 : time_loose_ + dt;
    const bool stands_firm = world.contains(reach.ground) && has_landed(world, reach.ground, reach.self);
    if (stands_firm || !world.contains(aloft_) || time_loose_ > longest_fall ||
        has_landed(world, aloft_, reach.self)) {
        aloft_ = {};
    }
}

void FlightGuard::hash(Hasher& hasher) const {
    hasher.add(aloft_.index);
    hasher.add(time_loose_);
}

}  // namespace fulcrum

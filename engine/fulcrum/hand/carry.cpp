#include <fulcrum/control/drive.hpp>
#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/hand/carry.hpp>
#include <fulcrum/hand/clearance.hpp>
#include <fulcrum/hand/hold.hpp>
#include <fulcrum/hand/throwing.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr Spring righting = Spring::from_frequency(3);
constexpr Spring seating = Spring::from_frequency(6);

constexpr float least_agility = 0.5F;  // m/s²
constexpr float unseated = 0.25F;      // How far a stacked body is knocked before it falls off, in metres.
constexpr float lost_margin = 1;       // How far past the far distance a body counts as lost, in metres.
constexpr float lost_patience = 1.5F;  // s

/// The rotation that lays a body's axes along the world's with the least turning.
quat squared(quat rotation) {
    const mat3 axes = glm::mat3_cast(rotation);
    const auto nearest_axis = [](vec3 v) {
        const vec3 size = glm::abs(v);
        const int longest = size.x >= size.y && size.x >= size.z ? 0 : (size.y >= size.z ? 1 : 2);
        vec3 axis{0};
        axis[longest] = std::copysign(1.0F, v[longest]);
        return axis;
    };
    const vec3 y = nearest_axis(axes[1]);
    const vec3 x = nearest_axis(across_axis(axes[0], y));
    return glm::quat_cast(mat3{x, y, glm::cross(x, y)});
}

/// The most acceleration that the carrier gives a load. Holding it up is not charged against steering it, or
/// the heaviest that can be lifted could not be moved.
float most_acceleration(float strength, float mass, float gravity) {
    return std::hypot(std::min(strength / mass, max_drive_acceleration), gravity);
}

/// As much of `wanted` as leaves enough of `most` to hold the load up.
vec3 affordable(vec3 wanted, float most, float gravity) {
    const vec3 direction = direction_or(wanted, y_axis);
    const float lift = gravity * direction.y;
    return clamp_length(wanted,
                        std::sqrt(std::max(lift * lift + most * most - gravity * gravity, 0.0F)) - lift);
}

float agility_of(float most, float gravity) {
    return std::max(most - std::abs(gravity), least_agility);
}

}  // namespace

Carry::Carry(World& world, std::shared_ptr<Cargo> cargo, const Carrier& carrier, CargoOf cargo_of)
    : world_(world), carrier_(carrier.reach.self), cargo_of_(std::move(cargo_of)),
      place_(world.space(), carrier, world.state(cargo->body()).centre_of_mass) {
    cargo->lift(carrier_);
    load_.push_back({std::move(cargo), {}});
    update_stack(carrier.reach.strength);
    square_up(carrier);
}

Carry::~Carry() {
    for (const Piece& piece : load_) {
        if (has(piece)) {
            piece.cargo->put_down();
        }
    }
}

bool Carry::update(const Carrier& carrier, float dt) {
    if (!has(load_.front()) || bears_holder(world_, body(), carrier.reach)) {
        return false;
    }
    update_stack(carrier.reach.strength);

    const BodyState state = world_.state(body());
    const quat axes = place_.axes();
    attitude_ = glm::conjugate(axes) * turned(axes * attitude_, state.pose.rotation, carrier.reach.turn * dt);

    const float gravity = world_.gravity();
    const float most = most_acceleration(carrier.reach.strength, mass(), gravity);
    const Bulk bulk{body(), extent(attitude_), agility_of(most, gravity)};
    const vec3 place = place_.advance(world_, carrier, bulk, cargo_of_, dt);
    const float miss = glm::distance(place, state.centre_of_mass);

    const float boost = load_.front().cargo->tuning().boost(miss);
    const float boosted = most_acceleration(carrier.reach.strength * boost, mass(), gravity);
    const vec3 change = affordable((pull(carrier, place, dt) - state.velocity.linear) / dt, boosted, gravity);
    const vec3 twist = rotation_vector(place_.axes() * attitude_ * glm::conjugate(state.pose.rotation));
    command_stack(
        {state.velocity.linear + change * dt, righting.next_velocity(twist, state.velocity.angular, dt)},
        boosted, dt);
    return !is_lost(carrier, miss, dt);
}

void Carry::hurl(vec3 velocity) {
    for (const Piece& piece : load_) {
        if (has(piece)) {
            piece.cargo->let_fly();
            launch(world_, piece.cargo->body(), velocity);
        }
    }
}

float Carry::mass() const {
    float total = 0;
    for (const Piece& piece : load_) {
        total += has(piece) ? world_.mass(piece.cargo->body()) : 0;
    }
    return total;
}

Pulling Carry::pulling() const {
    const vec3 centre = world_.state(body()).centre_of_mass;
    return {.target = last_place_.value_or(centre), .value = centre, .effort = load_.front().cargo->force()};
}

void Carry::hash(Hasher& hasher) const {
    for (const Piece& piece : load_) {
        hasher.add(piece.cargo->body().index);
        fulcrum::hash(hasher, piece.seat);
    }
    place_.hash(hasher);
    fulcrum::hash(hasher, Pose{last_place_.value_or(vec3{0}), attitude_});
    fulcrum::hash(hasher, place_velocity_);
    hasher.add(time_lost_);
}

bool Carry::has(const Piece& piece) const {
    return piece.cargo->carrier() == carrier_;
}

Pose Carry::centred_pose(BodyId body) const {
    const BodyState state = world_.state(body);
    return {state.centre_of_mass, state.pose.rotation};
}

/// Of the whole stack, about the lowest body's centre of mass, were that body turned to `attitude`.
Aabb Carry::extent(quat attitude) const {
    Aabb whole;
    for (const Piece& piece : load_) {
        const BodyId each = piece.cargo->body();
        const Pose from_centre = inverse(centred_pose(each)) * world_.pose(each);
        whole = merged(whole,
                       bounds_of(world_.parts(each), Pose{.rotation = attitude} * piece.seat * from_centre));
    }
    return whole;
}

/// Holds the body level and, if it is long and wider than its carrier, end on: as it would go through a door.
void Carry::square_up(const Carrier& carrier) {
    attitude_ = squared(glm::conjugate(place_.axes()) * world_.pose(body()).rotation);
    const vec3 size = extent(attitude_).size();
    constexpr float oblong = 1.1F;
    if (world_.space() == Space::three_d && size.z > std::max(size.x * oblong, 2 * carrier.capsule.radius)) {
        attitude_ = glm::angleAxis(pi / 2, y_axis) * attitude_;
    }
}

/// Drops what has been knocked off the stack, and takes on what has come to rest on it.
void Carry::update_stack(float strength) {
    const Pose base = centred_pose(body());
    for (auto piece = load_.begin() + 1; piece != load_.end();) {
        if (has(*piece) && glm::distance(base.to_world(piece->seat.position),
                                         centred_pose(piece->cargo->body()).position) > unseated) {
            piece->cargo->let_fly();
        }
        piece = has(*piece) ? piece + 1 : load_.erase(piece);
    }

    for (std::size_t below = 0; below < load_.size(); ++below) {
        for (std::shared_ptr<Cargo>& rider : stacked_on(world_, load_[below].cargo->body(), cargo_of_)) {
            if ((mass() + world_.mass(rider->body())) * std::abs(world_.gravity()) <= strength) {
                rider->lift(carrier_);
                const Pose seat = inverse(base) * centred_pose(rider->body());
                load_.push_back({std::move(rider), seat});
            }
        }
    }
}

bool Carry::is_lost(const Carrier& carrier, float miss, float dt) {
    const BodyTest is_cargo = [this](BodyId other) { return cargo_of_(other) != nullptr; };
    const bool astray = miss > load_.front().cargo->tuning().far_distance + lost_margin ||
                        !can_see(world_, carrier.reach, centred_pose(body()).position, is_cargo);
    time_lost_ = astray ? time_lost_ + dt : 0;
    return time_lost_ > lost_patience;
}

/// The velocity that the spring asks for. It works in the frame of the carrier's ground, so that a ride on a
/// truck is like standing still.
vec3 Carry::pull(const Carrier& carrier, vec3 place, float dt) {
    const vec3 latest = last_place_ ? (place - *last_place_) / dt : carrier.reach.velocity;
    const vec3 previous = last_place_ ? place_velocity_ : latest;
    const vec3 steady = steady_velocity(latest, previous, carrier.reach.velocity);
    last_place_ = place;
    place_velocity_ = latest;

    const CarryTuning& tuning = load_.front().cargo->tuning();
    const BodyState state = world_.state(body());
    const vec3 error = place - state.centre_of_mass;
    const float miss = glm::length(error);
    const float boost = tuning.boost(miss);

    // Two dampers, one to the matched velocity and one to the ground's, are one damper to their weighted
    // mean.
    const float own_mass = world_.mass(body());
    const float damping = tuning.damping + tuning.drag * own_mass;
    const float matched = damping > 0 ? tuning.match * tuning.damping / damping : 0;
    const vec3 along = glm::mix(carrier.ground_velocity, steady, matched);
    const Spring spring = Spring::from_stiffness(tuning.stiffness * boost, damping, own_mass);
    // The spring expects its end to move on at the matched velocity, but the place moves at its own.
    const vec3 wanted = spring.next_velocity(error + (steady - along) * dt, state.velocity.linear, dt, along);

    // It closes on its place no faster than it can stop.
    const float gravity = world_.gravity();
    const float agility = agility_of(most_acceleration(carrier.reach.strength, mass(), gravity), gravity);
    const vec3 toward = direction_or(error, y_axis);
    const float excess = glm::dot(wanted - steady, toward) - std::sqrt(1.5F * agility * miss);
    return wanted - toward * std::max(excess, 0.0F);
}

/// Each body has a motor of its own, since friction could not hold a stack on a runner's turn.
void Carry::command_stack(const Velocity& velocity, float acceleration, float dt) {
    const BodyState base = world_.state(body());
    for (const Piece& piece : load_) {
        const BodyId each = piece.cargo->body();
        const BodyState state = world_.state(each);
        const Pose seat = Pose{base.centre_of_mass, base.pose.rotation} * piece.seat;
        const vec3 carried =
            velocity.linear + glm::cross(velocity.angular, seat.position - base.centre_of_mass);
        const vec3 slip = state.velocity.linear - base.velocity_at(seat.position);
        const vec3 twist = rotation_vector(seat.rotation * glm::conjugate(state.pose.rotation));
        const vec3 spin = state.velocity.angular - base.velocity.angular;

        // A stacked body may pull harder than the lowest, so that it can always keep its seat.
        const float force = world_.mass(each) * acceleration * (each == body() ? 1.0F : 2.0F);
        const float radius = glm::length(bounds_of(world_.parts(each), {}).size()) / 2;
        piece.cargo->command(
            {.velocity = carried + seating.next_velocity(seat.position - state.centre_of_mass, slip, dt),
             .max_force = force,
             .spin = velocity.angular + seating.next_velocity(twist, spin, dt),
             .max_torque = force * radius});
    }
}

}  // namespace fulcrum

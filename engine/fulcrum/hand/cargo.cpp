#include <fulcrum/control/drive.hpp>
#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/hand/cargo.hpp>
#include <fulcrum/hand/clearance.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

constexpr float easing_speed = 1.5F;  // m/s
constexpr float longest_easing = 2;   // s
constexpr float headroom = 3;         // How far over a character nothing is put down, in metres.

constexpr float search_stride = 0.1F;  // m
constexpr int search_strides = 25;

/// A character, with the space over its head.
Convex with_headroom(const Obstacle& character) {
    const vec3 size = character.bounds.size();
    const vec3 centre = character.bounds.centre();
    return PlacedCapsule{centre - y_axis * (size.y / 2), centre + y_axis * headroom, size.x / 2};
}

}  // namespace

Cargo::Cargo(World& world, BodyId body, const CarryTuning& tuning, Damping at_rest)
    : world_(world), body_(body), tuning_(tuning), at_rest_(at_rest) {
    world_.set_damping(body_, at_rest_.linear, at_rest_.angular);
}

Cargo::~Cargo() {
    remove_motor();
}

BodyId Cargo::carrier() const {
    return world_.contains(body_) ? carrier_ : BodyId{};
}

void Cargo::lift(BodyId carrier) {
    if (when_lifted_) {
        when_lifted_();
    }
    let_fly();
    carrier_ = carrier;
    pass_through(passing_ | tuning_.ignores | world_.filter(carrier).layer);

    // With friction it would stick on a door's frame, and not slide round it.
    const std::span<const Part> own = world_.parts(body_);
    std::vector<Part> parts(own.begin(), own.end());
    for (Part& part : parts) {
        friction_[part.tag] = std::exchange(part.surface.friction, 0.0F);
    }
    world_.set_parts(body_, std::move(parts));

    // The carry's spring does the damping, against the carrier's ground and not against the world.
    world_.set_damping(body_, 0, 0);
    motor_ = world_.add_motor(body_, world_.state(body_).centre_of_mass);
}

void Cargo::command(const MotorCommand& command) {
    world_.command(motor_, command);
}

vec3 Cargo::force() const {
    return world_.contains(motor_) ? world_.force(motor_) : vec3{0};
}

void Cargo::retune(const CarryTuning& tuning, Damping at_rest, const std::function<void()>& refit) {
    const BodyId carrier = carrier_;
    const Layers passing = passing_;
    if (carrier) {
        let_fly();
    }
    pass_through(0);
    refit();
    tuning_ = tuning;
    at_rest_ = at_rest;
    world_.set_damping(body_, at_rest_.linear, at_rest_.angular);
    pass_through(passing);
    if (carrier) {
        lift(carrier);
    }
}

void Cargo::put_down() {
    let_fly();
    thrower_ = {};
    easing_left_ = longest_easing;
}

void Cargo::let_fly() {
    remove_motor();
    easing_left_ = 0;
    easing_velocity_ = vec3{0};
    thrower_ = std::exchange(carrier_, BodyId{});
    if (!thrower_ || !world_.contains(body_)) {
        return;
    }
    const std::span<const Part> slippery = world_.parts(body_);
    std::vector<Part> parts(slippery.begin(), slippery.end());
    for (Part& part : parts) {
        if (const auto own = friction_.find(part.tag); own != friction_.end()) {
            part.surface.friction = own->second;
        }
    }
    friction_.clear();
    world_.set_parts(body_, std::move(parts));
    world_.set_damping(body_, at_rest_.linear, at_rest_.angular);
}

void Cargo::update(float dt) {
    if (passing_ == 0 || carrier_ || !world_.contains(body_)) {
        return;
    }
    const Overlap overlap = overlap_at(vec3{0});
    if (overlap.passing != 0 && easing_left_ > 0) {
        ease_clear(overlap.passed, dt);
        return;
    }
    stop_easing();
    if (!nears_thrower()) {
        thrower_ = {};
    }
    pass_through(overlap.passing | (thrower_ ? world_.filter(thrower_).layer : 0));
}

bool Cargo::nears_thrower() const {
    constexpr float least_speed = 1;  // m/s
    if (!world_.contains(thrower_)) {
        return false;
    }
    const BodyState own = world_.state(body_);
    const BodyState thrower = world_.state(thrower_);
    const vec3 toward = direction_or(horizontal(thrower.centre_of_mass - own.centre_of_mass), vec3{0});
    return glm::dot(own.velocity.linear, toward) > least_speed;
}

void Cargo::hash(Hasher& hasher) const {
    hasher.add(carrier_.index);
    hasher.add(thrower_.index);
    hasher.add(passing_);
    hasher.add(easing_left_);
    fulcrum::hash(hasher, easing_velocity_);
}

Cargo::Overlap Cargo::overlap_at(vec3 offset) const {
    Pose pose = world_.pose(body_);
    pose.position += offset;
    const std::span<const Part> parts = world_.parts(body_);
    Filter own = world_.filter(body_);
    own.ignores &= ~passing_;

    const bool minds_heads = easing_left_ > 0;
    Aabb region = bounds_of(parts, pose);
    region.low.y -= minds_heads ? headroom : 0;
    std::vector<Obstacle> near;
    world_.gather(region, {.filter = own, .self = body_}, near);

    Overlap overlap;
    for (const Obstacle& obstacle : near) {
        const bool is_head = minds_heads && obstacle.type == BodyType::character;
        const Convex solid = is_head ? with_headroom(obstacle) : obstacle.solid;
        const auto is_inside = [&](const Part& part) {
            return sinks_into(place(part.shape, pose * part.pose), solid, world_.space());
        };
        if (std::none_of(parts.begin(), parts.end(), is_inside)) {
            continue;
        }
        if (const Layers passed = world_.filter(obstacle.body).layer & passing_; passed != 0) {
            overlap.passing |= passed;
            overlap.passed = obstacle.body;
        } else if (obstacle.type != BodyType::dynamic && !obstacle.surface.one_way) {
            overlap.meets_wall = true;
        }
    }
    return overlap;
}

/// The direction of the nearest clear place. Up comes first, so that a crate ends on a truck's bed.
std::optional<vec3> Cargo::way_clear() const {
    std::vector<vec3> ways{y_axis, x_axis, -x_axis};
    if (world_.space() == Space::three_d) {
        ways.insert(ways.end(), {z_axis, -z_axis});
    }
    for (int strides = 1; strides <= search_strides; ++strides) {
        for (auto way = ways.begin(); way != ways.end();) {
            const Overlap overlap = overlap_at(*way * (search_stride * static_cast<float>(strides)));
            if (overlap.passing == 0 && !overlap.meets_wall) {
                return *way;
            }
            way = overlap.meets_wall ? ways.erase(way) : way + 1;
        }
    }
    return std::nullopt;
}

void Cargo::ease_clear(BodyId passed, float dt) {
    easing_left_ -= dt;
    const std::optional<vec3> way = way_clear();
    if (!way) {
        stop_easing();
        return;
    }
    const vec3 centre = world_.state(body_).centre_of_mass;
    if (!world_.contains(motor_)) {
        motor_ = world_.add_motor(body_, centre);
    }
    // It moves with a vehicle, but a character who walks on just leaves it behind.
    const bool rides = world_.type(passed) != BodyType::character;
    const vec3 frame = rides ? world_.state(passed).velocity_at(centre) : vec3{0};
    const float force = world_.mass(body_) * max_drive_acceleration;
    easing_velocity_ = *way * easing_speed;
    world_.command(motor_, {.velocity = frame + easing_velocity_, .max_force = force});
}

/// Takes back the speed that easing gave, so that the body is not tossed.
void Cargo::stop_easing() {
    easing_left_ = 0;
    remove_motor();
    if (const vec3 given = std::exchange(easing_velocity_, vec3{0}); given != vec3{0}) {
        const BodyState state = world_.state(body_);
        const vec3 way = given / easing_speed;
        const float speed = std::clamp(glm::dot(state.velocity.linear, way), 0.0F, easing_speed);
        world_.apply_impulse(body_, way * (-speed / state.inverse_mass), state.centre_of_mass);
    }
}

void Cargo::pass_through(Layers layers) {
    Filter filter = world_.filter(body_);
    filter.ignores &= ~passing_;
    passing_ = layers & ~filter.ignores;
    filter.ignores |= passing_;
    world_.set_filter(body_, filter);
}

void Cargo::remove_motor() {
    if (world_.contains(motor_)) {
        world_.remove(motor_);
    }
}

}  // namespace fulcrum

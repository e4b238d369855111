#include <fulcrum/physics/box2d/body.hpp>
#include <fulcrum/physics/box2d/section.hpp>
#include <fulcrum/physics/limbs.hpp>

#include <box2d/b2_circle_shape.h>
#include <box2d/b2_polygon_shape.h>
#include <box2d/b2_world.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace fulcrum::box2d {
namespace {

/// Filled in directly: b2PolygonShape::Set welds corners 2.5 mm apart, and aborts if too few are left.
b2PolygonShape polygon_of(std::span<const vec2> corners) {
    b2PolygonShape polygon;
    polygon.m_count = static_cast<int32>(corners.size());
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const vec2 side = corners[(i + 1) % corners.size()] - corners[i];
        polygon.m_vertices[i] = to_b2(corners[i]);
        polygon.m_normals[i] = to_b2(direction_or({side.y, -side.x, 0}, y_axis));
        polygon.m_centroid += to_b2(corners[i] / static_cast<float>(corners.size()));
    }
    return polygon;
}

/// Box2D divides a velocity by 1 + damping * dt; this damping makes that exp(-rate * dt).
float damping_for(float rate, float dt) {
    constexpr float full_stop = 20;
    return rate > 0 ? std::expm1(std::min(rate * dt, full_stop)) / dt : 0;
}

}  // namespace

const FixtureOwner& owner_of(b2Fixture& fixture) {
    return *std::bit_cast<const FixtureOwner*>(fixture.GetUserData().pointer);
}

float angle_of(quat rotation) {
    return wrap_angle(2 * std::atan2(rotation.z, rotation.w));
}

Body::Body(b2Body& ground, const BodySetup& setup)
    : identity_(setup.identity), native_(&ground), gravity_(setup.gravity) {
    const BodyType type = identity_.type;
    Pose frame = setup.pose;
    if (type != BodyType::fixed) {
        const AreaSpread spread = spread_over(setup.parts);
        centre_ = type == BodyType::kinematic ? vec2{0} : spread.centre;
        frame = {.position = vec3{-centre_, 0}};

        b2BodyDef def;
        def.type = type == BodyType::kinematic ? b2_kinematicBody : b2_dynamicBody;
        def.gravityScale = 0;
        def.fixedRotation = type == BodyType::character;

        native_ = ground.GetWorld()->CreateBody(&def);
        const float per_kg = std::max(spread.inertia_per_kg, setup.least_gyration * setup.least_gyration);
        const b2MassData mass{setup.mass, {0, 0}, setup.mass * per_kg};
        native_->SetMassData(&mass);
        set_pose(setup.pose);
        set_velocity(setup.velocity);
    }
    owners_.reserve(setup.parts.size());  // The fixtures point into it.
    for (const Part& part : setup.parts) {
        add_fixtures(part, frame * part.pose);
    }
}

void Body::add_fixtures(const Part& part, const Pose& pose) {
    FixtureOwner& owner =
        owners_.emplace_back(FixtureOwner{&identity_, identity_.id, part.surface, part.tag});
    owner.surface.conveyor = pose.rotation * part.surface.conveyor;
    const auto add = [&](const b2Shape& shape) {
        b2FixtureDef def;
        def.shape = &shape;
        def.friction = part.surface.friction;
        def.userData.pointer = std::bit_cast<std::uintptr_t>(&owner);
        fixtures_.push_back(native_->CreateFixture(&def));
    };

    const Section section = section_of(part.shape, pose);
    for (const Circle& circle : section.circles) {
        b2CircleShape shape;
        shape.m_p = to_b2(circle.centre);
        shape.m_radius = circle.radius + b2_linearSlop / 2;
        add(shape);
    }
    for (const std::vector<vec2>& piece :
         inset_pieces(section.outline, polygon_inset, b2_maxPolygonVertices)) {
        add(polygon_of(piece));
    }
    const vec3 size = bounds(part.shape, part.pose).size();
    half_thickness_ = std::min({half_thickness_, size.x / 2, size.y / 2});
}

void Body::destroy() {
    if (identity_.type != BodyType::fixed) {
        native_->GetWorld()->DestroyBody(native_);
        return;
    }
    for (b2Fixture* fixture : fixtures_) {
        native_->DestroyFixture(fixture);
    }
}

MassSpread Body::spread() const {
    MassSpread spread{.centre = vec3{centre_, 0}};
    if (identity_.type == BodyType::dynamic) {
        spread.inverse_inertia[2][2] = 1 / native_->GetInertia();
    }
    return spread;
}

[[gnu::flatten]] BodyMotion Body::motion() const {
    return {{from_b2(native_->GetWorldPoint(to_b2(-centre_))), glm::angleAxis(native_->GetAngle(), z_axis)},
            {from_b2(native_->GetLinearVelocity()), {0, 0, native_->GetAngularVelocity()}},
            !native_->IsAwake()};
}

void Body::set_pose(const Pose& pose) {
    // Box2D's angle counts turns, and its joints rely on that.
    const float angle = native_->GetAngle() + wrap_angle(angle_of(pose.rotation) - native_->GetAngle());
    native_->SetTransform(to_b2(pose.to_world(vec3{centre_, 0})), angle);
}

void Body::set_velocity(const Velocity& velocity) {
    native_->SetLinearVelocity(to_b2(velocity.linear));
    native_->SetAngularVelocity(velocity.angular.z);
}

void Body::set_damping(float linear, float angular) {
    linear_damping_ = linear;
    angular_damping_ = angular;
    damped_for_ = 0;
}

void Body::send(const Pose& target, float dt) {
    // Box2D limits a step's motion. The body jumps over the excess, and travels the rest.
    constexpr float safe_share = 0.99F;
    const vec3 move = vec3{vec2{target.position}, 0} - from_b2(native_->GetPosition());
    const float turn = wrap_angle(angle_of(target.rotation) - native_->GetAngle());
    const vec3 travelled = clamp_length(move, safe_share * b2_maxTranslation);
    const float turned = std::clamp(turn, -safe_share * b2_maxRotation, safe_share * b2_maxRotation);
    if (travelled != move || turned != turn) {
        native_->SetTransform(to_b2(target.position - travelled), native_->GetAngle() + turn - turned);
    }
    set_velocity({travelled / dt, turned / dt * z_axis});
}

void Body::before_step(float dt) {
    if (identity_.type == BodyType::dynamic) {
        if (std::exchange(damped_for_, dt) != dt) {
            native_->SetLinearDamping(damping_for(linear_damping_, dt));
            native_->SetAngularDamping(damping_for(angular_damping_, dt));
            // Box2D damps this step's gravity too, which would make a damped body weigh less.
            native_->SetGravityScale(gravity_ * (1 + native_->GetLinearDamping() * dt));
        }
        // Only a bullet is swept against other dynamic bodies. That sweep ignores joints, and would knock a
        // door off its hinge.
        native_->SetBullet(identity_.bases.empty() &&
                           native_->GetLinearVelocity().Length() * dt > half_thickness_);
    }
}

void Body::after_step(float dt) {
    if (identity_.type == BodyType::kinematic) {
        set_velocity({});
    } else if (figure() != 0) {
        const bool is_slow = native_->GetLinearVelocity().Length() < limb_sleeping_speed &&
                             std::abs(native_->GetAngularVelocity()) < limb_sleeping_spin;
        slow_for_ = is_slow && native_->IsAwake() ? slow_for_ + dt : 0;
    }
}

void Body::wake() {
    native_->SetAwake(true);
    slow_for_ = 0;
}

bool Body::is_drowsy() const {
    return slow_for_ > limb_sleeping_time;
}

}  // namespace fulcrum::box2d

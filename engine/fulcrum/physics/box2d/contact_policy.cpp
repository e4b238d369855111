#include <fulcrum/physics/box2d/body.hpp>
#include <fulcrum/physics/box2d/contact_policy.hpp>

#include <box2d/b2_contact.h>
#include <box2d/b2_polygon_shape.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::box2d {
namespace {

/// Whether a side of the first polygon that lies across the normal has the second's core in front of it.
bool is_clear_of_a_side(const b2Fixture& first, const b2Fixture& second, b2Vec2 normal) {
    constexpr float crosswise = 0.8F;
    const auto& polygon = static_cast<const b2PolygonShape&>(*first.GetShape());
    const auto& other = static_cast<const b2PolygonShape&>(*second.GetShape());
    const b2Transform to_first = b2MulT(first.GetBody()->GetTransform(), second.GetBody()->GetTransform());
    const b2Vec2 local_normal = first.GetBody()->GetLocalVector(normal);
    for (int32 side = 0; side < polygon.m_count; ++side) {
        const b2Vec2 outward = polygon.m_normals[side];
        const auto in_front = [&](b2Vec2 corner) {
            return b2Dot(b2Mul(to_first, corner) - polygon.m_vertices[side], outward) > -b2_linearSlop / 2;
        };
        if (std::abs(b2Dot(outward, local_normal)) < crosswise &&
            std::all_of(other.m_vertices, other.m_vertices + other.m_count, in_front)) {
            return true;
        }
    }
    return false;
}

/// Whether a polygon meets scenery only with the skins of their corners, as a crate meets the next tile of
/// a level floor, or the foot of a ramp. Box2D would stop it dead there.
bool only_grazes(const b2Fixture& a, const b2Fixture& b, b2Vec2 normal) {
    if (a.GetType() != b2Shape::e_polygon || b.GetType() != b2Shape::e_polygon) {
        return false;
    }
    return (a.GetBody()->GetType() != b2_dynamicBody && is_clear_of_a_side(a, b, normal)) ||
           (b.GetBody()->GetType() != b2_dynamicBody && is_clear_of_a_side(b, a, normal));
}

/// No rule is about two such.
bool is_plain_and_loose(b2Fixture& fixture) {
    const Surface& surface = owner_of(fixture).surface;
    return fixture.GetBody()->GetType() == b2_dynamicBody && !surface.one_way && surface.conveyor == vec3{0};
}

b2Vec2 conveyor_of(b2Fixture& fixture) {
    return fixture.GetBody()->GetWorldVector(to_b2(owner_of(fixture).surface.conveyor));
}

Meeting touch_of(b2Contact& contact, const b2WorldManifold& manifold, const b2Manifold& previous, float dt) {
    Meeting touch{.normal = from_b2(manifold.normal)};
    for (int32 i = 0; i < contact.GetManifold()->pointCount; ++i) {
        const b2Vec2 point = manifold.points[i];
        const b2Vec2 approach = contact.GetFixtureA()->GetBody()->GetLinearVelocityFromWorldPoint(point) -
                                contact.GetFixtureB()->GetBody()->GetLinearVelocityFromWorldPoint(point);
        touch.depth = std::max(touch.depth, -manifold.separations[i] - b2_linearSlop);
        touch.closing = std::max(touch.closing, b2Dot(approach, manifold.normal) * dt);
    }
    for (int32 i = 0; i < previous.pointCount; ++i) {
        touch.pressed = touch.pressed || previous.points[i].normalImpulse > 0;
    }
    return touch;
}

}  // namespace

void ContactPolicy::begin_step(float dt, std::vector<Contact>& contacts) {
    dt_ = dt;
    contacts_ = &contacts;
}

bool ContactPolicy::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    return may_touch(*owner_of(*a).identity, *owner_of(*b).identity);
}

void ContactPolicy::PreSolve(b2Contact* contact, const b2Manifold* previous) {
    b2Fixture& a = *contact->GetFixtureA();
    b2Fixture& b = *contact->GetFixtureB();
    if (is_plain_and_loose(a) && is_plain_and_loose(b)) {
        return;
    }
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    const b2Vec2 tangent = b2Cross(manifold.normal, 1.0F);
    const Meeting touch = touch_of(*contact, manifold, *previous, dt_);
    if (only_grazes(a, b, manifold.normal) ||
        passes_through(owner_of(a).surface, owner_of(b).surface, touch)) {
        contact->SetEnabled(false);
        for (b2ManifoldPoint& point : contact->GetManifold()->points) {
            point.normalImpulse = 0;
            point.tangentImpulse = 0;
        }
    }
    contact->SetTangentSpeed(b2Dot(conveyor_of(a) - conveyor_of(b), tangent));
}

[[gnu::flatten]] void ContactPolicy::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    const auto impulses = std::span{impulse->normalImpulses}.first(impulse->count);
    const FixtureOwner& a = owner_of(*contact->GetFixtureA());
    const FixtureOwner& b = owner_of(*contact->GetFixtureB());
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    for (std::size_t i = 0; i < impulses.size(); ++i) {
        if (impulses[i] > 0) {
            // Written in place: to copy it so soon after its parts were stored would stall the processor.
            contacts_->emplace_back() = {
                a.body,     b.body, a.tag, b.tag, from_b2(manifold.points[i]), from_b2(manifold.normal),
                impulses[i]};
        }
    }
}

}  // namespace fulcrum::box2d

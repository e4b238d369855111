#include <fulcrum/physics/box2d/body.hpp>
#include <fulcrum/physics/box2d/contact_policy.hpp>

#include <box2d/b2_contact.h>
#include <box2d/b2_polygon_shape.h>

#include <algorithm>
#include <array>

namespace fulcrum::box2d {
namespace {

/// Where a polygon begins and ends along a direction, at its nominal size.
Limits span_along(const b2Fixture& fixture, b2Vec2 direction) {
    const auto& polygon = static_cast<const b2PolygonShape&>(*fixture.GetShape());
    Limits span{b2_maxFloat, -b2_maxFloat};
    for (int32 i = 0; i < polygon.m_count; ++i) {
        const float along = b2Dot(fixture.GetBody()->GetWorldPoint(polygon.m_vertices[i]), direction);
        span = {std::min(span.low, along - polygon_inset), std::max(span.high, along + polygon_inset)};
    }
    return span;
}

/// Whether two polygons meet only with the skins of their corners, as a crate meets the next tile of a level
/// floor, or the foot of a ramp. Box2D would stop it dead there.
bool only_grazes(const b2Fixture& a, const b2Fixture& b, b2Vec2 tangent) {
    if (a.GetType() != b2Shape::e_polygon || b.GetType() != b2Shape::e_polygon) {
        return false;
    }
    const Limits first = span_along(a, tangent);
    const Limits second = span_along(b, tangent);
    return std::min(first.high, second.high) - std::max(first.low, second.low) < b2_linearSlop;
}

b2Vec2 conveyor_of(b2Fixture& fixture) {
    return fixture.GetBody()->GetWorldVector(to_b2(owner_of(fixture).surface.conveyor));
}

Touch touch_of(b2Contact& contact, const b2WorldManifold& manifold, const b2Manifold& previous, float dt) {
    Touch touch{.normal = from_b2(manifold.normal)};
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
    solved_.clear();
}

void ContactPolicy::end_step(b2World& world) {
    std::sort(solved_.begin(), solved_.end(), std::less{});
    for (b2Contact* contact = world.GetContactList(); contact != nullptr; contact = contact->GetNext()) {
        if (contact->IsTouching() && contact->IsEnabled() &&
            !std::binary_search(solved_.begin(), solved_.end(), contact, std::less<const b2Contact*>{})) {
            const b2Manifold& manifold = *contact->GetManifold();
            std::array<float, b2_maxManifoldPoints> impulses{};
            for (int32 i = 0; i < manifold.pointCount; ++i) {
                impulses[i] = manifold.points[i].normalImpulse;
            }
            record(*contact, std::span{impulses}.first(manifold.pointCount));
        }
    }
}

bool ContactPolicy::ShouldCollide(b2Fixture* a, b2Fixture* b) {
    return may_touch(*owner_of(*a).identity, *owner_of(*b).identity);
}

void ContactPolicy::PreSolve(b2Contact* contact, const b2Manifold* previous) {
    b2Fixture& a = *contact->GetFixtureA();
    b2Fixture& b = *contact->GetFixtureB();
    b2WorldManifold manifold;
    contact->GetWorldManifold(&manifold);
    const b2Vec2 tangent = b2Cross(manifold.normal, 1.0F);
    const Touch touch = touch_of(*contact, manifold, *previous, dt_);
    if (only_grazes(a, b, tangent) || passes_through(owner_of(a).surface, owner_of(b).surface, touch)) {
        contact->SetEnabled(false);
        for (b2ManifoldPoint& point : contact->GetManifold()->points) {
            point.normalImpulse = 0;
            point.tangentImpulse = 0;
        }
    }
    contact->SetTangentSpeed(b2Dot(conveyor_of(a) - conveyor_of(b), tangent));
}

void ContactPolicy::PostSolve(b2Contact* contact, const b2ContactImpulse* impulse) {
    solved_.push_back(contact);
    record(*contact, std::span{impulse->normalImpulses}.first(impulse->count));
}

void ContactPolicy::record(b2Contact& contact, std::span<const float> impulses) {
    const FixtureOwner& a = owner_of(*contact.GetFixtureA());
    const FixtureOwner& b = owner_of(*contact.GetFixtureB());
    b2WorldManifold manifold;
    contact.GetWorldManifold(&manifold);
    for (std::size_t i = 0; i < impulses.size(); ++i) {
        if (impulses[i] > 0) {
            contacts_->push_back({a.identity->id, b.identity->id, a.tag, b.tag, from_b2(manifold.points[i]),
                                  from_b2(manifold.normal), impulses[i]});
        }
    }
}

}  // namespace fulcrum::box2d

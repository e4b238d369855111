#include <fulcrum/base/fixed_vector.hpp>
#include <fulcrum/embed/box2d/box2d_host.hpp>

#include <box2d/box2d.h>

namespace fulcrum::detail {
namespace {

/// An outline is made a solid by reaching this far to each side of the plane.
constexpr float half_depth = 1;

vec3 from_b2(b2Vec2 v) {
    return {v.x, v.y, 0};
}

b2Vec2 to_b2(vec3 v) {
    return {v.x, v.y};
}

Pose pose_of(const b2Body& body) {
    return {from_b2(body.GetPosition()), glm::angleAxis(body.GetAngle(), z_axis)};
}

BodyType type_of(const b2Body& body) {
    if (body.GetType() == b2_staticBody) {
        return BodyType::fixed;
    }
    return body.GetType() == b2_kinematicBody ? BodyType::kinematic : BodyType::dynamic;
}

/// As b2ContactFilter decides.
bool should_collide(const b2Filter& a, const b2Filter& b) {
    if (a.groupIndex == b.groupIndex && a.groupIndex != 0) {
        return a.groupIndex > 0;
    }
    return (a.maskBits & b.categoryBits) != 0 && (b.maskBits & a.categoryBits) != 0;
}

/// Boxes are the commonest shape, and far quicker to sweep than hulls.
std::optional<PlacedBox> as_box(const b2PolygonShape& polygon, const b2Transform& transform) {
    constexpr float least_skew = 1e-6F;
    if (polygon.m_count != 4) {
        return std::nullopt;
    }
    for (int corner = 0; corner < 3; ++corner) {
        if (std::abs(b2Dot(polygon.m_normals[corner], polygon.m_normals[corner + 1])) > least_skew) {
            return std::nullopt;
        }
    }
    const b2Vec2 diagonal = polygon.m_vertices[2] - polygon.m_vertices[0];
    const b2Vec2 across = polygon.m_normals[1];
    const b2Vec2 up = across.Skew();
    return PlacedBox{
        .centre = from_b2(b2Mul(transform, polygon.m_vertices[0] + 0.5F * diagonal)),
        .half_size = {std::abs(b2Dot(diagonal, across)) / 2, std::abs(b2Dot(diagonal, up)) / 2, half_depth},
        .axes = {from_b2(b2Mul(transform.q, across)), from_b2(b2Mul(transform.q, up)), z_axis}};
}

/// Lists the children of shapes, where b2World::QueryAABB would give a whole chain for each of its edges.
struct ProxyCollector {
    const b2BroadPhase& broad_phase;
    std::vector<const b2FixtureProxy*>& proxies;

    bool QueryCallback(int32 proxy) {  // NOLINT(readability-identifier-naming): Box2D calls it so
        proxies.push_back(static_cast<const b2FixtureProxy*>(broad_phase.GetUserData(proxy)));
        return true;
    }
};

b2Body* add_stand_in(b2World& world) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.fixedRotation = true;
    def.gravityScale = 0;
    def.allowSleep = false;
    return world.CreateBody(&def);
}

}  // namespace

Box2dHost::Box2dHost(b2World& world, Box2dCharacterDef def)
    : world_(world), def_(std::move(def)), stand_in_(add_stand_in(world)) {}

Box2dHost::~Box2dHost() {
    world_.DestroyBody(stand_in_);
}

void Box2dHost::gather(const Aabb& region, const QueryFilter& /*filter*/,
                       std::vector<Obstacle>& found) const {
    const b2BroadPhase& broad_phase = world_.GetContactManager().m_broadPhase;
    proxies_.clear();
    ProxyCollector collector{broad_phase, proxies_};
    broad_phase.Query(&collector, {to_b2(region.low), to_b2(region.high)});

    for (const b2FixtureProxy* proxy : proxies_) {
        const std::optional<Surface> surface = surface_of(*proxy->fixture);
        const std::optional<Convex> solid =
            surface ? solid_of(*proxy->fixture, proxy->childIndex) : std::nullopt;
        if (solid) {
            b2Body* const body = proxy->fixture->GetBody();
            offer({.solid = *solid, .surface = *surface, .body = name(body), .type = type_of(*body)},
                  from_b2(body->GetLinearVelocity()), region, found);
        }
    }
}

std::optional<Surface> Box2dHost::surface_of(b2Fixture& fixture) const {
    if (fixture.GetBody() == stand_in_ || fixture.IsSensor() ||
        !should_collide(def_.filter, fixture.GetFilterData())) {
        return std::nullopt;
    }
    return def_.surface_of ? def_.surface_of(fixture) : Surface{};
}

std::optional<Convex> Box2dHost::solid_of(const b2Fixture& fixture, int child) const {
    const b2Transform& transform = fixture.GetBody()->GetTransform();
    const b2Shape& shape = *fixture.GetShape();
    if (shape.GetType() == b2Shape::e_circle) {
        const vec3 centre = from_b2(b2Mul(transform, static_cast<const b2CircleShape&>(shape).m_p));
        return PlacedCapsule{centre, centre, shape.m_radius};
    }
    if (shape.GetType() == b2Shape::e_edge) {
        return edge_solid(static_cast<const b2EdgeShape&>(shape), transform);
    }
    if (shape.GetType() == b2Shape::e_chain) {
        b2EdgeShape edge;
        static_cast<const b2ChainShape&>(shape).GetChildEdge(&edge, child);
        return edge_solid(edge, transform);
    }

    const auto& polygon = static_cast<const b2PolygonShape&>(shape);
    if (const std::optional<PlacedBox> box = as_box(polygon, transform)) {
        return *box;
    }
    FixedVector<vec3, std::size_t{2} * b2_maxPolygonVertices> corners;
    for (const b2Vec2 vertex : std::span(polygon.m_vertices).first(polygon.m_count)) {
        corners.try_add({vertex.x, vertex.y, -half_depth});
        corners.try_add({vertex.x, vertex.y, half_depth});
    }
    if (const Hull* hull = hull_around(corners)) {
        return PlacedHull{hull, pose_of(*fixture.GetBody())};
    }
    return std::nullopt;
}

std::optional<Convex> Box2dHost::edge_solid(const b2EdgeShape& edge, const b2Transform& transform) const {
    const vec3 from = from_b2(b2Mul(transform, edge.m_vertex1));
    const vec3 to = from_b2(b2Mul(transform, edge.m_vertex2));
    const vec3 front = glm::cross(to - from, z_axis);
    if (edge.m_oneSided && glm::dot(viewpoint() - from, front) < 0) {
        return std::nullopt;
    }
    // Its section by the plane is the edge. A thin box would have ends to stand on.
    return Triangle{from - z_axis * half_depth, from + z_axis * half_depth, to};
}

BodyState Box2dHost::state_of(void* body) const {
    const b2Body& native = *static_cast<const b2Body*>(body);
    BodyState state{.pose = pose_of(native),
                    .centre_of_mass = from_b2(native.GetWorldCenter()),
                    .velocity = {from_b2(native.GetLinearVelocity()), z_axis * native.GetAngularVelocity()}};
    if (native.GetType() == b2_dynamicBody && native.GetMass() > 0) {
        state.inverse_mass = 1 / native.GetMass();
        // Box2D gives the inertia about the body's origin.
        const float inertia =
            native.GetInertia() - native.GetMass() * native.GetLocalCenter().LengthSquared();
        state.inverse_inertia[2][2] = inertia > 0 && !native.IsFixedRotation() ? 1 / inertia : 0;
    }
    return state;
}

bool Box2dHost::holds(const void* body) const {
    for (const b2Body* other = world_.GetBodyList(); other != nullptr; other = other->GetNext()) {
        if (other == body) {
            return true;
        }
    }
    return false;
}

void Box2dHost::push(void* body, vec3 impulse, vec3 point) {
    static_cast<b2Body*>(body)->ApplyLinearImpulse(to_b2(impulse), to_b2(point), true);
}

void Box2dHost::place(const StandIn& stand_in) {
    const UprightCapsule& capsule = stand_in.capsule;
    if (capsule.radius != placed_.capsule.radius || capsule.height != placed_.capsule.height) {
        reshape(capsule);
    }
    placed_ = stand_in;
    const b2MassData mass{stand_in.mass, {0, 0}, 0};
    stand_in_->SetMassData(&mass);
    stand_in_->SetTransform(to_b2(capsule.feet), 0);
    stand_in_->SetLinearVelocity(to_b2(stand_in.velocity));
}

void Box2dHost::reshape(const UprightCapsule& capsule) {
    while (b2Fixture* const old = stand_in_->GetFixtureList()) {
        stand_in_->DestroyFixture(old);
    }
    const auto add = [&](const b2Shape& shape) {
        b2FixtureDef def;
        def.shape = &shape;
        def.friction = 0;
        def.filter = def_.filter;
        stand_in_->CreateFixture(&def);
    };

    b2CircleShape cap;
    cap.m_radius = capsule.radius;
    for (const float height : {capsule.radius, capsule.height - capsule.radius}) {
        cap.m_p = {0, height};
        add(cap);
    }
    // Box2D pads a polygon, and no circle.
    const float half_width = capsule.radius - b2_polygonRadius;
    const float half_height = capsule.height / 2 - capsule.radius;
    if (std::min(half_width, half_height) > b2_linearSlop) {
        b2PolygonShape trunk;
        trunk.SetAsBox(half_width, half_height, {0, capsule.height / 2}, 0);
        add(trunk);
    }
}

/// The stand-in cannot be kept from touching the ground as well, so its change of velocity would not do.
vec3 Box2dHost::blow() const {
    vec3 impulse{0};
    for (const b2ContactEdge* edge = stand_in_->GetContactList(); edge != nullptr; edge = edge->next) {
        b2Contact& contact = *edge->contact;
        const bool is_first = contact.GetFixtureA()->GetBody() == stand_in_;
        b2Fixture& other = *(is_first ? contact.GetFixtureB() : contact.GetFixtureA());
        if (edge->other->GetType() != b2_dynamicBody || !contact.IsTouching() || !contact.IsEnabled() ||
            !surface_of(other)) {
            continue;
        }
        b2WorldManifold placed;
        contact.GetWorldManifold(&placed);
        const vec3 inward = from_b2(is_first ? -placed.normal : placed.normal);
        const b2Manifold& manifold = *contact.GetManifold();
        for (const b2ManifoldPoint& point : std::span(manifold.points).first(manifold.pointCount)) {
            impulse += inward * point.normalImpulse;
        }
    }
    return impulse / placed_.mass;
}

}  // namespace fulcrum::detail

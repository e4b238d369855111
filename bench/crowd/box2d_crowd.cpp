// The peer in 2D. Box2D 2.4 has no controller and no capsule, so this is what games make of it: a
// frictionless body that cannot turn, of two circles and a box, whose speed is set each tick.

#include <bench/crowd/crowd.hpp>
#include <box2d/box2d.h>

#include <algorithm>

namespace fulcrum::bench {
namespace {

/// Whether it touches anything that is flat enough to stand on.
bool stands(const b2Body& body) {
    const float least_rise = std::cos(radians(runner::max_slope));
    for (const b2ContactEdge* edge = body.GetContactList(); edge != nullptr; edge = edge->next) {
        if (!edge->contact->IsTouching()) {
            continue;
        }
        b2WorldManifold manifold;
        edge->contact->GetWorldManifold(&manifold);
        const bool points_at_body = edge->contact->GetFixtureB()->GetBody() == &body;
        if ((points_at_body ? manifold.normal.y : -manifold.normal.y) >= least_rise) {
            return true;
        }
    }
    return false;
}

class Box2dCrowd final : public Side {
public:
    Box2dCrowd(const Scene& scene, std::span<const Itinerary> plans) : jumping_(plans.size()) {
        // One body for all the tiles, because each step walks the list of bodies several times.
        const b2BodyDef fixed;
        b2Body* ground = world_.CreateBody(&fixed);
        for (const Aabb& box : scene.boxes) {
            b2PolygonShape tile;
            tile.SetAsBox(box.size().x / 2, box.size().y / 2, {box.centre().x, box.centre().y}, 0);
            ground->CreateFixture(&tile, 0);
        }
        for (const Itinerary& plan : plans) {
            add_character(plan.feet);
        }
        world_.Step(0, 0, 0);  // Finds the first pairs, which is a part of loading.
    }

    void step(std::span<const Order> orders) override {
        for (std::size_t index = 0; index < orders.size(); ++index) {
            b2Body& body = *bodies_[index];
            float rise = body.GetLinearVelocity().y;
            if (orders[index].jump && stands(body)) {
                rise = runner::jump_speed;
                jumping_[index] = true;
            } else if (!jumping_[index] || rise <= 0) {
                rise = std::min(rise, 0.0F);  // Or every stair's edge would throw it into the air.
                jumping_[index] = false;
            }
            body.SetLinearVelocity({orders[index].heading.x * runner::run_speed, rise});
        }
        constexpr int velocity_iterations = 8;
        constexpr int position_iterations = 3;
        world_.Step(runner::dt, velocity_iterations, position_iterations);
    }

    vec3 feet(std::size_t character) const override {
        const b2Vec2 position = bodies_[character]->GetPosition();
        return {position.x, position.y, 0};
    }

    bool is_grounded(std::size_t character) const override { return stands(*bodies_[character]); }

private:
    void add_character(vec3 start) {
        b2BodyDef def;
        def.type = b2_dynamicBody;
        def.fixedRotation = true;
        def.position = {start.x, start.y};
        b2Body* body = bodies_.emplace_back(world_.CreateBody(&def));

        const auto add_part = [body](const b2Shape& shape) {
            b2FixtureDef part;
            part.shape = &shape;
            part.density = 1;
            part.friction = 0;
            part.filter.groupIndex = -1;  // The members of a negative group never collide.
            body->CreateFixture(&part);
        };
        for (const float centre : {runner::radius, runner::height - runner::radius}) {
            b2CircleShape cap;
            cap.m_radius = runner::radius;
            cap.m_p = {0, centre};
            add_part(cap);
        }
        b2PolygonShape trunk;
        trunk.SetAsBox(runner::radius, runner::height / 2 - runner::radius, {0, runner::height / 2}, 0);
        add_part(trunk);
    }

    b2World world_{{0, -runner::gravity}};
    std::vector<b2Body*> bodies_;
    std::vector<bool> jumping_;
};

}  // namespace

std::unique_ptr<Side> make_box2d_crowd(const Scene& scene, std::span<const Itinerary> plans) {
    return std::make_unique<Box2dCrowd>(scene, plans);
}

}  // namespace fulcrum::bench

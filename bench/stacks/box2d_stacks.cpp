#include <bench/stacks/stacks.hpp>
#include <box2d/box2d.h>

#include <algorithm>

namespace fulcrum::bench {
namespace {

class Box2dStacks final : public Stacks {
public:
    Box2dStacks() {
        add_box(b2_staticBody, -y_axis * stacked::floor_size.y / 2.0F, stacked::floor_size);
        for (const vec3 place : stacked::places(Space::two_d)) {
            crates_.push_back(add_box(b2_dynamicBody, place, vec3{stacked::size}));
        }
    }

    void step() override {
        constexpr int32 velocity_iterations = 20;
        constexpr int32 position_iterations = 6;
        world_.Step(stacked::dt, velocity_iterations, position_iterations);
    }

    void wake_all() override {
        for (b2Body* crate : crates_) {
            crate->SetAwake(true);
        }
    }

    int awake() const override { return static_cast<int>(std::ranges::count_if(crates_, &b2Body::IsAwake)); }

    double mean_height() const override {
        double sum = 0;
        for (const b2Body* crate : crates_) {
            sum += crate->GetPosition().y;
        }
        return sum / stacked::count;
    }

private:
    b2Body* add_box(b2BodyType type, vec3 centre, vec3 size) {
        b2BodyDef def;
        def.type = type;
        def.position = {centre.x, centre.y};
        b2PolygonShape shape;
        // Less its skin, as ours are, so that the stacks are as tall.
        constexpr float skin = 1.5F * b2_linearSlop;
        shape.SetAsBox(size.x / 2 - skin, size.y / 2 - skin);
        b2Body* body = world_.CreateBody(&def);
        body->CreateFixture(&shape, stacked::mass / (size.x * size.y))->SetFriction(stacked::friction);
        return body;
    }

    b2World world_{{0, -stacked::gravity}};
    std::vector<b2Body*> crates_;
};

}  // namespace

std::unique_ptr<Stacks> make_box2d_stacks() {
    return std::make_unique<Box2dStacks>();
}

}  // namespace fulcrum::bench

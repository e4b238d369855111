// The peers in 2D: a spring and the mouse joint, on bare Box2D.

#include <bench/lift/rig.hpp>
#include <box2d/box2d.h>

namespace fulcrum::bench {
namespace {

class Box2dRig final : public Rig {
public:
    Box2dRig(const Load& load, const PeerHold& hold)
        : max_force_(hold.max_force), crate_(add_square(b2_dynamicBody, 0, lift::crate_size, load.mass)) {
        world_.SetAllowSleeping(false);
        if (load.has_wall) {
            add_square(b2_staticBody, lift::wall_centre, lift::wall_size, 0);
        }
        if (hold.kind == PeerHold::Kind::joint) {
            add_mouse_joint();
        }
    }

    Pose step(vec3 target) override {
        if (joint_ != nullptr) {
            joint_->SetTarget({target.x, target.y});
        } else {
            const b2Vec2 velocity = crate_->GetLinearVelocity();
            const vec3 force = spring_force(target - position(), {velocity.x, velocity.y, 0}, max_force_);
            crate_->ApplyForceToCenter({force.x, force.y}, true);
        }
        world_.Step(lift::dt, velocity_iterations, position_iterations);
        return {position(), glm::angleAxis(crate_->GetAngle(), z_axis)};
    }

private:
    // As many as our own back end has, which is more than the testbed's 8 and 3.
    static constexpr int velocity_iterations = 20;
    static constexpr int position_iterations = 6;

    vec3 position() const { return {crate_->GetPosition().x, crate_->GetPosition().y, 0}; }

    b2Body* add_square(b2BodyType type, float x, float size, float mass) {
        b2BodyDef def;
        def.type = type;
        def.position = {x, 0};
        b2PolygonShape square;
        square.SetAsBox(size / 2, size / 2);
        b2Body* body = world_.CreateBody(&def);
        body->CreateFixture(&square, mass / (size * size))->SetFriction(lift::friction);
        return body;
    }

    void add_mouse_joint() {
        // The testbed's tuning.
        constexpr float hertz = 5;
        constexpr float damping_ratio = 0.7F;
        constexpr float newtons_per_kilogram = 1000;

        const b2BodyDef ground;
        b2MouseJointDef def;
        def.bodyA = world_.CreateBody(&ground);
        def.bodyB = crate_;
        def.target = crate_->GetPosition();
        def.maxForce = max_force_.value_or(newtons_per_kilogram * crate_->GetMass());
        b2LinearStiffness(def.stiffness, def.damping, hertz, damping_ratio, def.bodyA, def.bodyB);
        joint_ = static_cast<b2MouseJoint*>(world_.CreateJoint(&def));
    }

    b2World world_{{0, -lift::gravity}};
    std::optional<float> max_force_;
    b2Body* crate_;
    b2MouseJoint* joint_ = nullptr;
};

}  // namespace

std::unique_ptr<Rig> make_box2d_rig(const Load& load, const PeerHold& hold) {
    return std::make_unique<Box2dRig>(load, hold);
}

}  // namespace fulcrum::bench

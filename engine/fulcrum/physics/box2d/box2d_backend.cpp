#include <fulcrum/physics/box2d/body.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/box2d/contact_policy.hpp>

#include <box2d/b2_friction_joint.h>
#include <box2d/b2_prismatic_joint.h>
#include <box2d/b2_revolute_joint.h>

#include <algorithm>

namespace fulcrum {
namespace box2d {
namespace {

constexpr int32 velocity_iterations = 20;
constexpr int32 position_iterations = 6;

/// One of the two is set.
struct Joint {
    b2RevoluteJoint* hinge = nullptr;
    b2PrismaticJoint* slider = nullptr;
    float sign = 1;  ///< -1 for a hinge about -z.

    b2Joint& native() const { return hinge != nullptr ? static_cast<b2Joint&>(*hinge) : *slider; }
};

/// Box2D's joints diverge on a body that is tiny beside its distance from the anchor. This raises its
/// inertia, by too little to matter beside that of its mass about the anchor.
void steady(b2Joint& joint) {
    constexpr float least_share = 1e-3F;
    for (b2Body* body : {joint.GetBodyA(), joint.GetBodyB()}) {
        const float least =
            least_share * body->GetMass() * b2DistanceSquared(joint.GetAnchorB(), body->GetPosition());
        if (body->GetInertia() < least) {
            const b2MassData mass{body->GetMass(), {0, 0}, least};
            body->SetMassData(&mass);
        }
    }
}

class Box2dBackend final : public Backend {
public:
    Box2dBackend() {
        world_.SetContactFilter(&policy_);
        world_.SetContactListener(&policy_);
        const b2BodyDef def;
        ground_ = world_.CreateBody(&def);
    }

    Space space() const override { return Space::two_d; }
    std::unique_ptr<Backend> make_empty() const override { return make_box2d_backend(); }

    void step(float dt, std::vector<Contact>& contacts) override {
        for (Body* body : movers_) {
            body->before_step(dt);
        }
        policy_.begin_step(dt, contacts);
        world_.Step(dt, velocity_iterations, position_iterations);
        policy_.end_step(world_);
        for (Body* body : movers_) {
            body->after_step();
        }
    }

    MassSpread add_body(const BodySetup& setup) override {
        Body& body = *bodies_.put(setup.identity.id, std::make_unique<Body>(*ground_, setup));
        if (setup.identity.type != BodyType::fixed) {
            movers_.push_back(&body);
        }
        return body.spread();
    }

    void remove(BodyId body) override {
        bodies_[body]->destroy();
        std::erase(movers_, bodies_[body].get());
        bodies_[body].reset();
    }

    BodyMotion motion(BodyId body) const override { return bodies_[body]->motion(); }
    void set_velocity(BodyId body, const Velocity& velocity) override {
        bodies_[body]->set_velocity(velocity);
    }
    void set_damping(BodyId body, float linear, float angular) override {
        bodies_[body]->set_damping(linear, angular);
    }
    void wake(BodyId body) override { bodies_[body]->native().SetAwake(true); }
    void set_pose(BodyId body, const Pose& pose) override { bodies_[body]->set_pose(pose); }
    void send(BodyId body, const Pose& target, float dt) override { bodies_[body]->send(target, dt); }

    void add_joint(JointId joint, const JointSetup& setup) override {
        joints_.put(joint, setup.type == JointType::hinge ? make_hinge(setup) : make_slider(setup));
    }

    void remove(JointId joint) override { world_.DestroyJoint(&joints_[joint].native()); }

    void drive(JointId joint, const JointCommand& command, float /*position*/) override {
        const Joint& kept = joints_[joint];
        steady(kept.native());
        if (kept.hinge != nullptr) {
            kept.hinge->SetMotorSpeed(kept.sign * command.speed);
            kept.hinge->SetMaxMotorTorque(command.max_effort);
        } else {
            kept.slider->SetMotorSpeed(command.speed);
            kept.slider->SetMaxMotorForce(command.max_effort);
        }
    }

    float effort(JointId joint, float dt) const override {
        const Joint& kept = joints_[joint];
        return kept.hinge != nullptr ? kept.sign * kept.hinge->GetMotorTorque(1 / dt)
                                     : kept.slider->GetMotorForce(1 / dt);
    }

    /// A motor is friction against a hidden hand that has the wanted velocity. Where the hand is does not
    /// matter.
    void add_motor(MotorId motor, BodyId body, vec3 point) override {
        b2BodyDef hand;
        hand.type = b2_kinematicBody;
        hand.awake = false;
        b2FrictionJointDef def;
        def.bodyA = world_.CreateBody(&hand);
        def.bodyB = &bodies_[body]->native();
        def.localAnchorB = bodies_[body]->local_point(point);
        motors_.put(motor, static_cast<b2FrictionJoint*>(world_.CreateJoint(&def)));
    }

    void remove(MotorId motor) override { world_.DestroyBody(motors_[motor]->GetBodyA()); }

    void drive(MotorId motor, const MotorCommand& command) override {
        b2FrictionJoint& joint = *motors_[motor];
        joint.GetBodyA()->SetLinearVelocity(to_b2(command.max_force > 0 ? command.velocity : vec3{0}));
        joint.GetBodyA()->SetAngularVelocity(command.max_torque > 0 ? command.spin.z : 0);
        joint.SetMaxForce(command.max_force);
        joint.SetMaxTorque(command.max_torque);
    }

    vec3 force(MotorId motor, float dt) const override {
        return from_b2(motors_[motor]->GetReactionForce(1 / dt));
    }

private:
    /// Fills in what hinges and sliders share, with a reference angle that is the bodies' present one.
    template <typename Def>
    Def joint_def(const JointSetup& setup) {
        Def def;
        def.bodyA = setup.base ? &bodies_[setup.base]->native() : ground_;
        def.bodyB = &bodies_[setup.body]->native();
        def.localAnchorA = setup.base ? bodies_[setup.base]->local_point(setup.in_base.position)
                                      : to_b2(setup.in_base.position);
        def.localAnchorB = bodies_[setup.body]->local_point(setup.in_body.position);
        def.referenceAngle = def.bodyB->GetAngle() - def.bodyA->GetAngle();
        def.collideConnected = true;  // The ground is every fixed body; may_touch parts a body from its base.
        def.enableMotor = true;
        def.enableLimit = setup.limits.has_value();
        return def;
    }

    Joint make_hinge(const JointSetup& setup) {
        const float sign = (setup.in_base.rotation * z_axis).z > 0 ? 1 : -1;
        const Limits limits = setup.limits.value_or(Limits{});
        auto def = joint_def<b2RevoluteJointDef>(setup);
        def.referenceAngle -= sign * setup.position;
        def.lowerAngle = std::min(sign * limits.low, sign * limits.high);
        def.upperAngle = std::max(sign * limits.low, sign * limits.high);
        return {.hinge = static_cast<b2RevoluteJoint*>(world_.CreateJoint(&def)), .sign = sign};
    }

    Joint make_slider(const JointSetup& setup) {
        const Limits limits = setup.limits.value_or(Limits{});
        const float aligned = angle_of(setup.in_base.rotation * glm::conjugate(setup.in_body.rotation));
        auto def = joint_def<b2PrismaticJointDef>(setup);
        def.referenceAngle += wrap_angle(aligned - def.referenceAngle);
        // Any point of a sliding body will do for its anchor, and at its centre of mass the solver is
        // steadiest.
        def.localAnchorA -= b2Mul(b2Rot{aligned}, def.localAnchorB);
        def.localAnchorB.SetZero();
        def.localAxisA = to_b2(setup.in_base.rotation * z_axis);
        def.lowerTranslation = limits.low;
        def.upperTranslation = limits.high;
        return {.slider = static_cast<b2PrismaticJoint*>(world_.CreateJoint(&def))};
    }

    ContactPolicy policy_;
    b2World world_{{0, -1}};  ///< Each body's gravity scale is its own acceleration.
    b2Body* ground_ = nullptr;
    ByHandle<BodyId, std::unique_ptr<Body>> bodies_;
    std::vector<Body*> movers_;
    ByHandle<JointId, Joint> joints_;
    ByHandle<MotorId, b2FrictionJoint*> motors_;
};

}  // namespace
}  // namespace box2d

std::unique_ptr<Backend> make_box2d_backend() {
    return std::make_unique<box2d::Box2dBackend>();
}

}  // namespace fulcrum

#include <fulcrum/physics/box2d/body.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/box2d/contact_policy.hpp>
#include <fulcrum/physics/box2d/joint.hpp>

#include <box2d/b2_contact.h>
#include <box2d/b2_friction_joint.h>

#include <algorithm>
#include <mutex>

namespace fulcrum {
namespace box2d {
namespace {

constexpr int32 velocity_iterations = 20;
constexpr int32 position_iterations = 6;
/// Light levers meet heavy loads, so there are this many times the iterations while any joint is awake.
constexpr int32 care_for_joints = 4;

/// Box2D fills one table for all worlds when it makes its first contact, and takes no lock to do so. Worlds
/// on other threads must not meet it half done.
struct ContactTable : b2Contact {
    static void fill() {
        InitializeRegisters();
        s_initialized = true;
    }
};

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
        const auto at_work = [](const auto& joint) { return joint && joint->is_awake(); };
        const int32 care = std::any_of(joints_.begin(), joints_.end(), at_work) ? care_for_joints : 1;
        world_.Step(dt, care * velocity_iterations, care * position_iterations);
        for (const auto& joint : joints_) {
            if (joint) {
                joint->after_step(dt);
            }
        }
        for (Body* body : limbs_and_kinematic_) {
            body->after_step(dt);
        }
        rest_figures();
    }

    MassSpread add_body(const BodySetup& setup) override {
        Body& body = *bodies_.put(setup.identity.id, std::make_unique<Body>(*ground_, setup));
        if (setup.identity.type != BodyType::fixed) {
            movers_.push_back(&body);
        }
        if (setup.identity.type == BodyType::kinematic || body.figure() != 0) {
            limbs_and_kinematic_.push_back(&body);
        }
        return body.spread();
    }

    void remove(BodyId body) override {
        bodies_[body]->destroy();
        std::erase(movers_, bodies_[body].get());
        std::erase(limbs_and_kinematic_, bodies_[body].get());
        bodies_[body].reset();
    }

    BodyMotion motion(BodyId body) const override { return bodies_[body]->motion(); }
    bool is_asleep(BodyId body) const override { return !bodies_[body]->native().IsAwake(); }
    void set_velocity(BodyId body, const Velocity& velocity) override {
        bodies_[body]->set_velocity(velocity);
    }
    void set_damping(BodyId body, float linear, float angular) override {
        bodies_[body]->set_damping(linear, angular);
    }
    void wake(BodyId body) override { bodies_[body]->wake(); }
    void set_pose(BodyId body, const Pose& pose) override { bodies_[body]->set_pose(pose); }
    void send(BodyId body, const Pose& target, float dt) override { bodies_[body]->send(target, dt); }

    void add_joint(JointId joint, const JointSetup& setup) override {
        const Body* base = setup.base ? bodies_[setup.base].get() : nullptr;
        joints_.put(joint, std::make_unique<Joint>(setup, *bodies_[setup.body], base, *ground_));
    }

    void remove(JointId joint) override {
        joints_[joint]->destroy();
        joints_[joint].reset();
    }

    void drive(JointId joint, std::span<const JointCommand> commands, float /*position*/,
               const std::optional<Limits>& limits) override {
        joints_[joint]->drive(commands, limits);
    }

    float effort(JointId joint, std::size_t motor, float dt) const override {
        return joints_[joint]->effort(motor, dt);
    }

    void drive_ball(JointId joint, const BallCommand& command) override {
        joints_[joint]->drive_ball(command);
    }
    JointLoad load(JointId joint, float dt) const override { return joints_[joint]->load(dt); }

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
    /// Box2D wakes a figure again if something that is awake touches it.
    void rest_figures() {
        for (Body* limb : limbs_and_kinematic_) {
            const auto agrees = [&](const Body* other) {
                return other->figure() != limb->figure() || other->is_drowsy();
            };
            if (limb->is_drowsy() && std::ranges::all_of(limbs_and_kinematic_, agrees)) {
                limb->native().SetAwake(false);
            }
        }
    }

    ContactPolicy policy_;
    b2World world_{{0, -1}};  ///< Each body's gravity scale is its own acceleration.
    b2Body* ground_ = nullptr;
    ByHandle<BodyId, std::unique_ptr<Body>> bodies_;
    std::vector<Body*> movers_;
    std::vector<Body*> limbs_and_kinematic_;  ///< Those that have anything to do after a step.
    ByHandle<JointId, std::unique_ptr<Joint>> joints_;
    ByHandle<MotorId, b2FrictionJoint*> motors_;
};

}  // namespace
}  // namespace box2d

std::unique_ptr<Backend> make_box2d_backend() {
    static std::once_flag filled;
    std::call_once(filled, box2d::ContactTable::fill);
    return std::make_unique<box2d::Box2dBackend>();
}

}  // namespace fulcrum

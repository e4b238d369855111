#include <fulcrum/physics/box2d/joint.hpp>

#include <box2d/b2_world.h>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace fulcrum::box2d {
namespace {

struct Ends {
    const JointSetup& setup;
    const Body& body;
    const Body* base;
    b2Body& ground;

    /// Fills in what all joints share.
    template <typename Def>
    Def def() const {
        Def made;
        made.bodyA = base != nullptr ? &base->native() : &ground;
        made.bodyB = &body.native();
        made.localAnchorA =
            base != nullptr ? base->local_point(setup.in_base.position) : to_b2(setup.in_base.position);
        made.localAnchorB = body.local_point(setup.in_body.position);
        made.collideConnected =
            true;  // The ground is every fixed body; may_touch parts a body from its base.
        return made;
    }

    float present_angle() const {
        return body.native().GetAngle() - (base != nullptr ? base->native().GetAngle() : 0);
    }

    /// The angle between the bodies at which the joint's frames line up, with their present turns.
    float aligned_angle() const {
        const float aligned = angle_of(setup.in_base.rotation * glm::conjugate(setup.in_body.rotation));
        return present_angle() + wrap_angle(aligned - present_angle());
    }
};

b2RevoluteJointDef hinge_def(const Ends& ends, float sign) {
    auto def = ends.def<b2RevoluteJointDef>();
    def.referenceAngle = ends.present_angle() - sign * ends.setup.position;
    def.enableMotor = true;
    return def;
}

b2PrismaticJointDef slider_def(const Ends& ends) {
    auto def = ends.def<b2PrismaticJointDef>();
    def.referenceAngle = ends.aligned_angle();
    // Any point of a sliding body will do for its anchor, and at its centre of mass the solver is steadiest.
    def.localAnchorA -= b2Mul(b2Rot{def.referenceAngle}, def.localAnchorB);
    def.localAnchorB.SetZero();
    def.localAxisA = to_b2(ends.setup.in_base.rotation * z_axis);
    def.enableMotor = true;
    return def;
}

b2WeldJointDef weld_def(const Ends& ends) {
    auto def = ends.def<b2WeldJointDef>();
    def.referenceAngle = ends.aligned_angle();
    return def;
}

b2DistanceJointDef tether_def(const Ends& ends) {
    auto def = ends.def<b2DistanceJointDef>();
    def.length = ends.setup.elastic.length;
    def.stiffness = ends.setup.elastic.stiffness;
    def.damping = ends.setup.elastic.damping;
    if (ends.setup.limits) {
        def.minLength = ends.setup.limits->low;
        def.maxLength = ends.setup.limits->high;
    }
    return def;
}

/// Box2D's joints diverge on a body that is tiny beside its distance from the anchor. This raises its
/// inertia, by too little to matter beside that of its mass about the anchor.
void steady(b2Joint& joint) {
    constexpr float least_share = 1e-3F;
    const b2Vec2 on_base = joint.GetType() == e_distanceJoint ? joint.GetAnchorA() : joint.GetAnchorB();
    for (const auto& [body, anchor] :
         {std::pair{joint.GetBodyA(), on_base}, std::pair{joint.GetBodyB(), joint.GetAnchorB()}}) {
        const float least = least_share * body->GetMass() * b2DistanceSquared(anchor, body->GetPosition());
        if (body->GetInertia() < least) {
            const b2MassData mass{body->GetMass(), {0, 0}, least};
            body->SetMassData(&mass);
        }
    }
}

template <typename Native>
void set_limits(Native& joint, const std::optional<Limits>& limits, float sign) {
    joint.EnableLimit(limits.has_value());
    if (limits) {
        joint.SetLimits(std::min(sign * limits->low, sign * limits->high),
                        std::max(sign * limits->low, sign * limits->high));
    }
}

}  // namespace

Joint::Joint(const JointSetup& setup, const Body& body, const Body* base, b2Body& ground)
    : type_(setup.type == JointType::ball ? JointType::hinge : setup.type), ball_limits_{setup.ball.low.z,
                                                                                         setup.ball.high.z},
      sign_((setup.in_base.rotation * z_axis).z > 0 ? 1 : -1), world_(*ground.GetWorld()) {
    const Ends ends{setup, body, base, ground};
    switch (type_) {
    case JointType::hinge:
    case JointType::ball:
        def_ = hinge_def(ends, sign_);
        break;
    case JointType::slider:
        def_ = slider_def(ends);
        break;
    case JointType::weld:
        def_ = weld_def(ends);
        break;
    case JointType::tether:
        def_ = tether_def(ends);
        break;
    }
    add_native();
}

void Joint::add_native() {
    natives_.push_back(std::visit([this](const b2JointDef& def) { return world_.CreateJoint(&def); }, def_));
}

void Joint::destroy() {
    for (b2Joint* native : natives_) {
        world_.DestroyJoint(native);
    }
}

void Joint::drive(std::span<const JointCommand> commands, const std::optional<Limits>& limits) {
    while (natives_.size() < commands.size()) {
        add_native();
    }
    steady(*natives_.front());
    if (type_ == JointType::hinge) {
        set_limits(static_cast<b2RevoluteJoint&>(*natives_.front()), limits, sign_);
    } else if (type_ == JointType::slider) {
        set_limits(static_cast<b2PrismaticJoint&>(*natives_.front()), limits, 1);
    }
    // The motor that is solved last gets its way until the solver has converged, so that is the strongest.
    commands_.resize(commands.size());
    std::iota(commands_.begin(), commands_.end(), 0);
    std::ranges::sort(commands_, {}, [&](std::size_t motor) {
        return std::pair{-commands[motor].max_effort, motor};
    });
    for (std::size_t native = 0; native < natives_.size(); ++native) {
        const JointCommand& command = commands[commands_[native]];
        if (type_ == JointType::hinge) {
            auto& hinge = static_cast<b2RevoluteJoint&>(*natives_[native]);
            hinge.SetMotorSpeed(sign_ * command.speed);
            hinge.SetMaxMotorTorque(command.max_effort);
        } else if (type_ == JointType::slider) {
            auto& slider = static_cast<b2PrismaticJoint&>(*natives_[native]);
            slider.SetMotorSpeed(command.speed);
            slider.SetMaxMotorForce(command.max_effort);
        }
    }
}

void Joint::drive_ball(const BallCommand& command) {
    const JointCommand about_z{command.spin.z, command.max_torque};
    const bool limited = ball_limits_.low > -pi || ball_limits_.high < pi;
    drive({&about_z, 1}, limited ? std::optional{ball_limits_} : std::nullopt);
}

JointLoad Joint::load(float dt) const {
    JointLoad total;
    for (b2Joint* native : natives_) {
        const b2Vec2 force = native->GetReactionForce(1 / dt);
        const b2Vec2 arm = native->GetAnchorB() - native->GetBodyB()->GetWorldCenter();
        total.force += from_b2(force);
        total.torque.z += native->GetReactionTorque(1 / dt) + b2Cross(arm, force);
    }
    return total;
}

bool Joint::is_awake() const {
    return natives_.front()->GetBodyB()->IsAwake();
}

// A step leaves the velocity along the tangent that it began on. The next would drop the part that is off its
// own tangent, and a swinging weight would lose speed. So the velocity turns with the arm.
void Joint::after_step(float dt) {
    constexpr float least_turn = 0.005F;  // Less loses nothing, and to set a velocity puts off sleep.
    b2Joint& joint = *natives_.front();
    b2Body& body = *joint.GetBodyB();
    const float turn = body.GetAngularVelocity() * dt;
    if (type_ == JointType::hinge && joint.GetBodyA()->GetType() != b2_dynamicBody &&
        std::abs(turn) > least_turn) {
        const b2Vec2 carried = joint.GetBodyA()->GetLinearVelocityFromWorldPoint(joint.GetAnchorA());
        body.SetLinearVelocity(carried + b2Mul(b2Rot{turn}, body.GetLinearVelocity() - carried));
    }
}

float Joint::effort(std::size_t motor, float dt) const {
    const auto found = std::ranges::find(commands_, motor);
    if (found == commands_.end()) {
        return 0;
    }
    const b2Joint& native = *natives_[found - commands_.begin()];
    if (type_ == JointType::hinge) {
        return sign_ * static_cast<const b2RevoluteJoint&>(native).GetMotorTorque(1 / dt);
    }
    if (type_ == JointType::slider) {
        return static_cast<const b2PrismaticJoint&>(native).GetMotorForce(1 / dt);
    }
    return 0;
}

}  // namespace fulcrum::box2d

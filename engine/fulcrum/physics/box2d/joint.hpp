#pragma once

#include <fulcrum/physics/box2d/body.hpp>

#include <box2d/b2_distance_joint.h>
#include <box2d/b2_prismatic_joint.h>
#include <box2d/b2_revolute_joint.h>
#include <box2d/b2_weld_joint.h>

#include <variant>

namespace fulcrum::box2d {

/// One of World's joints. Box2D's have one motor each, so this is as many of them, alike, as it has motors.
class Joint {
public:
    /// `base` is null for the world.
    Joint(const JointSetup& setup, const Body& body, const Body* base, b2Body& ground);

    /// Takes it out of its world.
    void destroy();

    void drive(std::span<const JointCommand> commands, const std::optional<Limits>& limits);
    void drive_ball(const BallCommand& command);
    /// About the body's centre of mass.
    JointLoad load(float dt) const;
    bool is_awake() const;
    void after_step(float dt);
    float effort(std::size_t motor, float dt) const;

private:
    void add_native();

    JointType type_;  ///< In the plane, a ball joint is a hinge.
    Limits ball_limits_;
    float sign_;  ///< -1 for a hinge about -z.
    b2World& world_;
    std::variant<b2RevoluteJointDef, b2PrismaticJointDef, b2WeldJointDef, b2DistanceJointDef> def_;
    std::vector<b2Joint*> natives_;      ///< The first has the limits, as Box2D solves the oldest last.
    std::vector<std::size_t> commands_;  ///< Which of them each native joint carries out.
};

}  // namespace fulcrum::box2d

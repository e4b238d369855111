// Ball joints, the loads on joints, and bodies that pass through each other.

#include "scene.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/physics/ball_joint.hpp>
#include <fulcrum/physics/limbs.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

/// A ball of 2 kg, 0.5 m along x from a joint at the origin.
struct Bob {
    static constexpr float mass = 2;
    static constexpr float arm = 0.5F;
    static constexpr float radius = 0.15F;

    Bob(Scene& scene, const BallLimits& limits)
        : body(scene.add_dynamic(Ball{radius}, x_axis * arm, vec3{0}, mass)),
          joint(scene.world.add_ball_joint({.body = body, .in_body = {x_axis * -arm}, .limits = limits})) {}

    BodyId body;
    JointId joint;
};

TEST_CASE("a ball joint's angles give back its turn, and their rates match finite differences") {
    Random random{5};
    const auto any = [&](float most) {
        return vec3{random.between(-most, most), random.between(-most, most), random.between(-most, most)};
    };
    for (int trial = 0; trial < 200; ++trial) {
        const vec3 angles = any(1.5F);
        CHECK(ball_angles(ball_turn(angles)) == near(angles, 1e-4));
        CHECK(ball_angles(-ball_turn(angles)) == near(angles, 1e-4));
        const vec3 turn = any(0.002F);
        const vec3 change = ball_angles(rotation_from_vector(turn) * ball_turn(angles)) - angles;
        CHECK(turn * ball_rates(angles) == near(change, 1e-4));
    }
}

TEST_CASE("a ball joint's motor holds a weight that is within its cap, and gives way to one that is not") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const Bob bob{scene, {}};
    constexpr float needed = Bob::mass * g * Bob::arm;
    scene.world.command_ball(bob.joint, {.max_torque = 1.05F * needed});
    scene.run(0.4F);
    CHECK(scene.position(bob.body) == near(x_axis * Bob::arm, 0.003));
    CHECK(scene.world.load(bob.joint).force == near(y_axis * (Bob::mass * g), 0.2));
    CHECK(scene.world.load(bob.joint).torque == near(z_axis * needed, 0.1));

    scene.world.command_ball(bob.joint, {.max_torque = 0.5F * needed});
    scene.run(0.1F);
    const float own = (scene.is_2d() ? 0.5F : 0.4F) * Bob::radius * Bob::radius;
    const float spin = -0.5F * needed * 0.1F / (Bob::mass * (own + Bob::arm * Bob::arm));
    CHECK(scene.world.state(bob.body).velocity.angular == near(z_axis * spin, 0.04));
}

TEST_CASE("a ball joint's motor turns two free bodies against each other, and keeps their momentum") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate, 0};
    const BodyId base = scene.add_dynamic(Ball{0.3F}, vec3{0}, vec3{0}, 3);
    const BodyId body = scene.add_dynamic(Ball{0.3F}, vec3{0}, vec3{0}, 1);
    const vec3 spin = scene.is_2d() ? z_axis : vec3{0.5F, -0.7F, 0.4F};
    scene.world.command_ball(scene.world.add_ball_joint({.body = body, .base = base}), {spin, 100});
    scene.run(0.5F);
    CHECK(scene.world.state(body).velocity.angular == near(spin * 0.75F, 0.01));
    CHECK(scene.world.state(base).velocity.angular == near(spin * -0.25F, 0.01));
}

TEST_CASE("each axis of a ball joint stops at its own limits") {
    const auto [space, rate] = each_space_and_rate();
    const BallLimits limits{{-0.3F, -0.9F, -1.2F}, {1.4F, 0.2F, 0.6F}};
    for (int axis = space == Space::two_d ? 2 : 0; axis < 3; ++axis) {
        for (const float sign : {-1.0F, 1.0F}) {
            Scene scene{space, rate, 0};
            const Bob bob{scene, limits};
            vec3 spin{0};
            spin[axis] = 3 * sign;
            scene.world.command_ball(bob.joint, {spin, 20});
            scene.run(1.5F);
            const float stop = sign < 0 ? limits.low[axis] : limits.high[axis];
            CHECK(scene.world.view(bob.joint).angles[axis] ==
                  near(stop, radians(space == Space::two_d ? 3 : 0.5F)));
        }
    }
}

TEST_CASE("a chain of ball joints holds together when a heavy weight is thrown at it") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const BallLimits limits{vec3{-0.4F}, vec3{0.4F}};
    BodyId base;
    for (int link = 0; link < 6; ++link) {
        const BodyId body =
            scene.add_dynamic(Capsule{0.06F, 0.4F}, y_axis * (-0.2F - 0.4F * static_cast<float>(link)));
        scene.world.add_ball_joint({body, base, {y_axis * 0.2F}, {y_axis * (base ? -0.2F : 0)}, limits});
        base = body;
    }
    scene.add_dynamic(Ball{0.3F}, {-1, -1.5F, 0.1F}, {12, 0, 0}, 200);
    float gap = 0;
    float excess = 0;
    float swing = 0;
    scene.run(2, [&](float) {
        for (const JointId joint : scene.world.joints()) {
            const JointView view = scene.world.view(joint);
            gap = std::max(gap, glm::distance(view.on_body.position, view.on_base.position));
            excess = std::max(excess, std::abs(ball_excess(view.angles, view.ball).z));
        }
        swing = std::max(swing, scene.position(base).x);
    });
    CHECK(swing > 1);
    CHECK(gap < 0.02F);
    CHECK(excess < radians(5));
}

TEST_CASE("a weld reports the weight and the moment that it bears") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const BodyId board = scene.add_dynamic(Box{{2, 0.1F, 0.3F}}, x_axis, vec3{0}, 5);
    const JointId weld = scene.world.add_joint({.type = JointType::weld, .body = board});
    scene.run(0.3F);
    CHECK(scene.world.load(weld).force == near(y_axis * (5 * g), 0.2));
    CHECK(scene.world.load(weld).torque == near(z_axis * (5 * g), 0.2));

    scene.world.set_mass(board, 8);
    scene.run(0.3F);
    CHECK(scene.world.load(weld).force == near(y_axis * (8 * g), 0.3));
}

TEST_CASE("a body passes through those that it is told to ignore, and through its own figure") {
    Scene scene{each_space()};
    const BodyId floor = scene.add_floor();
    const BodyId told = scene.add_dynamic(Box{}, {0, 0.5F, 0});
    const BodyId limb = scene.add_dynamic(Box{}, {2, 0.5F, 0});
    const BodyId stranger = scene.add_dynamic(Box{}, {4, 0.5F, 0});
    scene.world.set_ignored(told, {floor});
    scene.world.set_filter(floor, {.figure = 1});
    scene.world.set_filter(limb, {.figure = 1, .limb = true});
    scene.world.set_filter(stranger, {.figure = 2, .limb = true});
    scene.run(1);
    CHECK(scene.position(told).y < -3);
    CHECK(scene.position(limb).y < -3);
    CHECK(scene.position(stranger).y == near(0.5, 0.01));
}

TEST_CASE("limbs are moved together with their joints, and weighed together") {
    Scene scene{each_space(), 60, 0};
    const BodyId upper = scene.add_dynamic(Ball{0.1F}, vec3{0}, vec3{0}, 3);
    const BodyId lower = scene.add_dynamic(Ball{0.1F}, x_axis, vec3{0}, 2);
    const JointId joint = scene.world.add_ball_joint({.body = lower, .base = upper, .in_base = {x_axis}});
    CHECK(whole_mass(scene.world, lower) == 2);
    for (const BodyId limb : {upper, lower}) {
        scene.world.set_filter(limb, {.figure = 7, .limb = true});
        scene.world.teleport_joined(limb, {scene.position(limb) + y_axis * 9.0F});
    }
    scene.run(0.2F);
    CHECK(scene.world.view(joint).on_body.position == near({1, 9, 0}, 1e-3));
    CHECK(whole_mass(scene.world, lower) == 5);
}

TEST_CASE("a ball joint that makes no sense is refused") {
    Scene scene{each_space()};
    const Bob bob{scene, {}};
    World& world = scene.world;
    CHECK_THROWS_AS(world.add_ball_joint({.body = bob.body, .base = bob.body}), std::invalid_argument);
    CHECK_THROWS_AS(world.add_ball_joint({.body = bob.body, .limits = {vec3{1}, vec3{0}}}),
                    std::invalid_argument);
    CHECK_THROWS_AS(world.add_joint({.type = JointType::ball, .body = bob.body}), std::invalid_argument);
    CHECK_THROWS_AS(world.command_ball(bob.joint, {.max_torque = -1}), std::invalid_argument);
    CHECK_THROWS_AS(world.command(bob.joint, {}), std::invalid_argument);
    CHECK(world.joints().size() == 1);
}

}  // namespace
}  // namespace fulcrum::test

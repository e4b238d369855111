#include "scene.hpp"

#include <algorithm>

namespace fulcrum::test {
namespace {

struct Mechanism {
    BodyId body;
    JointId joint;
};

/// A 4 kg rod, 1 m by 0.1 m, that reaches along `arm` from its origin, which is on the joint.
Mechanism add_rod(Scene& scene, JointDef def, vec3 arm = x_axis) {
    const vec3 size = glm::abs(arm) * 0.9F + 0.1F;
    def.body = scene.world.add_body(
        {.type = BodyType::dynamic, .pose = {def.anchor}, .parts = {{Box{size}, {arm / 2.0F}}}, .mass = 4});
    return {def.body, scene.world.add_joint(def)};
}

/// About the joint.
constexpr float rod_inertia = 4 * (1.01F / 12 + 0.25F);

TEST_CASE("a pendulum swings with the period of its inertia, and stays on its pivot") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const auto [rod, hinge] = add_rod(scene, {.anchor = {1, 2, 0}}, -y_axis);
    scene.world.apply_impulse(rod, {0.4F, 0, 0}, {1, 1, 0});
    std::vector<float> crossings;
    float last = 0;
    scene.run(6, [&, hinge = hinge](float time) {
        const float angle = scene.world.state(hinge).position;
        if (last < 0 && angle >= 0) {
            crossings.push_back(time - scene.dt * angle / (angle - last));
        }
        last = angle;
    });
    REQUIRE(crossings.size() == 3);
    CHECK((crossings[2] - crossings[0]) / 2 == near(2 * pi * std::sqrt(rod_inertia / (4 * g * 0.5F)), 0.01));
    CHECK(scene.position(rod) == near({1, 2, 0}, 5e-3));
}

TEST_CASE("a hinge's motor accelerates at its cap, and then holds its speed") {
    const auto [space, rate] = each_space_and_rate();
    for (const vec3 axis : {z_axis, -z_axis}) {
        Scene scene{space, rate, 0};
        const auto [rod, hinge] = add_rod(scene, {.axis = axis});
        scene.world.command(hinge, {.speed = 3, .max_effort = 2});
        scene.run(0.5F);
        CHECK(scene.world.state(hinge).speed == near(2 * 0.5 / rod_inertia, 0.005));
        CHECK(scene.world.state(hinge).effort == near(2, 1e-3));
        scene.run(4);
        CHECK(scene.world.state(rod).velocity.angular == near(3.0F * axis, 0.005));
    }
}

TEST_CASE("a joint's friction holds a weight, reports it and lets the body sleep, until it is too weak") {
    Scene scene{each_space()};
    const auto [rod, hinge] = add_rod(scene, {});
    const auto hold = [&, hinge = hinge](float) { scene.world.command(hinge, {.max_effort = 25}); };
    scene.run(3, hold);
    CHECK(scene.world.state(hinge).position == near(0, radians(0.1F)));
    CHECK(scene.world.state(hinge).effort == near(4 * g * 0.5, 0.1));
    CHECK(scene.world.is_asleep(rod));
    scene.world.command(hinge, {.max_effort = 10});
    scene.run(0.1F);
    CHECK(scene.world.state(hinge).speed == near((10 - 4 * g * 0.5) / rod_inertia * 0.1, 0.01));
}

TEST_CASE("a hinge about any axis is driven to limits many turns apart, and sleeps there") {
    const auto [space, rate] = each_space_and_rate();
    std::vector<vec3> axes{z_axis, -z_axis};
    if (space == Space::three_d) {
        axes.insert(axes.end(), {y_axis, x_axis, glm::normalize(vec3{1, 2, 3})});
    }
    for (const vec3 axis : axes) {
        CAPTURE(axis);
        Scene scene{space, rate};
        const Limits limits{radians(-400), radians(1000)};
        const auto [rod, hinge] = add_rod(scene, {.axis = axis, .position = radians(700), .limits = limits});
        CHECK(scene.world.state(hinge).position == near(radians(700), 1e-5));
        for (const float stop : {limits.high, limits.low}) {
            scene.world.command(hinge, {.speed = std::copysign(8.0F, stop), .max_effort = 2000});
            float beyond = 0;
            scene.run(6, [&, hinge = hinge](float) {
                const float angle = scene.world.state(hinge).position;
                beyond = std::max({beyond, angle - limits.high, limits.low - angle});
            });
            CHECK(degrees(beyond) < 1);
            CHECK(degrees(scene.world.state(hinge).position) == near(degrees(stop), 0.1));
            CHECK(scene.world.pose(rod).rotation * x_axis ==
                  near(glm::angleAxis(stop - radians(700), axis) * x_axis, 0.01));
            CHECK(scene.world.is_asleep(rod));
        }
    }
}

TEST_CASE("a hinge that is thrown at its limit stops there") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const auto [rod, hinge] = add_rod(scene, {.limits = Limits{radians(-45), radians(45)}});
    scene.world.apply_impulse(rod, {0, -15, 0}, x_axis);
    float lowest = 0;
    scene.run(2, [&, hinge = hinge](float) { lowest = std::min(lowest, scene.world.state(hinge).position); });
    CHECK(degrees(lowest) == near(-45, 1));
    CHECK(degrees(scene.world.state(hinge).position) == near(-45, 1));
}

TEST_CASE("a slider runs down its slope to its stop, and its motor lifts the weight") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const vec3 axis{0.8F, 0.6F, 0};
    const auto [rod, slider] =
        add_rod(scene, {.type = JointType::slider, .axis = axis, .position = 1, .limits = Limits{-2, 3}});
    scene.run(0.5F);
    CHECK(scene.world.state(slider).speed == near(-g * 0.6 * 0.5, 0.01));
    scene.run(4);
    CHECK(scene.position(rod) == near(-3.0F * axis, 0.006));
    scene.world.command(slider, {.speed = 2, .max_effort = 100});
    scene.run(1);
    CHECK(scene.world.state(slider).effort == near(4 * g * 0.6, 0.05));
    scene.run(3);
    CHECK(scene.world.state(slider).position == near(3, 0.002));
    CHECK(scene.world.pose(rod).rotation * x_axis == near(x_axis, 1e-3));
}

TEST_CASE("a hinge rides a kinematic base that it overlaps, and is measured from it") {
    Scene scene{each_space()};
    const BodyId base = scene.add(BodyType::kinematic, Box{vec3{3}}, vec3{0});
    const auto [rod, hinge] = add_rod(scene, {.base = base, .anchor = x_axis});
    scene.world.command(hinge, {.max_effort = 500});
    scene.run(3);
    REQUIRE(scene.world.is_asleep(rod));
    scene.run(8, [&](float time) {
        scene.world.move_to(base, {{time, 0, 0}, glm::angleAxis(time, z_axis)});
    });
    CHECK(scene.position(rod) == near(scene.world.pose(base).to_world(x_axis), 5e-3));
    CHECK(scene.world.state(hinge).position == near(0, radians(1)));
    CHECK(scene.world.state(hinge).speed == near(0, 0.01));
    CHECK(scene.world.contacts().empty());
}

TEST_CASE("a motor between two free discs keeps their angular momentum") {
    Scene scene{each_space(), 60, 0};
    const BodyId heavy = scene.add_dynamic(Ball{}, vec3{0}, vec3{0}, 3);
    const BodyId light = scene.add_dynamic(Ball{}, vec3{0});
    scene.world.command(scene.world.add_joint({.body = light, .base = heavy}),
                        {.speed = 4, .max_effort = 10});
    scene.run(1);
    CHECK(scene.world.state(light).velocity.angular == near({0, 0, 3}, 1e-3));
    CHECK(scene.world.state(heavy).velocity.angular == near({0, 0, -1}, 1e-3));
}

TEST_CASE("a body passes through its fixed base alone, and only while they are joined") {
    Scene scene{each_space()};
    scene.add_floor();
    const BodyId shelf = scene.add(BodyType::fixed, Box{}, {0, 3, 0});
    const BodyId crate = scene.add_dynamic(Box{}, {0, 4, 0});
    scene.run(1);
    const JointId slider =
        scene.world.add_joint({.type = JointType::slider, .body = crate, .base = shelf, .axis = y_axis});
    scene.run(2);
    CHECK(scene.position(crate).y == near(0.5, 3e-3));
    scene.world.remove(slider);
    scene.world.teleport(crate, {{0, 5, 0}});
    scene.run(2);
    CHECK(scene.position(crate).y == near(4, 3e-3));
}

TEST_CASE("a joint keeps its turns and its command through new parts and a new filter") {
    Scene scene{each_space(), 60, 0};
    const auto [rod, hinge] = add_rod(scene, {.limits = Limits{0, 12}});
    scene.world.command(hinge, {.speed = 4, .max_effort = 1e4F});
    scene.run(2);
    scene.world.set_parts(rod, {{Ball{}, {{0, 1, 0}}}});
    scene.world.set_filter(rod, {.layer = 2});
    CHECK(scene.world.state(hinge).position == near(8, 0.05));
    scene.run(2);
    CHECK(scene.world.state(hinge).position == near(12, radians(0.1F)));
    CHECK(scene.position(rod) == near(vec3{0}, 5e-3));
}

TEST_CASE("hinges obey at extreme masses") {
    const Space space = each_space();
    for (const float mass : {1e-3F, 1e6F}) {
        Scene scene{space};
        const BodyId body = scene.add_dynamic(Box{{10, 1, 1}}, {5, 0, 0}, vec3{0}, mass);
        const JointId hinge = scene.world.add_joint({.body = body, .limits = Limits{0, 1}});
        scene.world.command(hinge, {.speed = 1, .max_effort = 500 * mass});
        scene.run(2);
        CHECK(scene.position(body) == near(5.0F * vec3{std::cos(1.0F), std::sin(1.0F), 0}, 0.01));
    }
}

TEST_CASE("a small bob far from its anchor stays on its hinge or its slider") {
    Scene scene{each_space()};
    const BodyId swinging = scene.add_dynamic(Ball{0.01F}, {1, -40, 0});
    const BodyId sliding = scene.add_dynamic(Ball{0.01F}, {500, 0, 0});
    scene.world.add_joint({.body = swinging});
    const JointId slider =
        scene.world.add_joint({.type = JointType::slider, .body = sliding, .axis = {1, 1, 0}});
    scene.run(pi * std::sqrt(40 / g));
    CHECK(scene.position(swinging) == near({-1, -40, 0}, 0.01));
    const float slid = scene.world.state(slider).position;
    CHECK(slid == near(-40 * pi * pi / 2 / std::sqrt(2), 1));
    CHECK(scene.position(sliding) == near(vec3{500, 0, 0} + slid * glm::normalize(vec3{1, 1, 0}), 0.01));
}

TEST_CASE("a point motor's force is capped as one vector") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate, 0};
    const BodyId crate = scene.add_dynamic(Box{}, vec3{0}, vec3{0}, 10);
    const MotorId motor = scene.world.add_motor(crate, vec3{0});
    scene.run(3);
    const vec3 heading = glm::normalize(vec3{1, 1, scene.is_2d() ? 0 : 1});
    scene.world.command(motor, {.velocity = 3.0F * heading, .max_force = 20});
    scene.run(1);
    CHECK(scene.world.force(motor) == near(20.0F * heading, 0.01));
    CHECK(scene.velocity(crate) == near(2.0F * heading, 1e-3));
    scene.run(1);
    CHECK(scene.velocity(crate) == near(3.0F * heading, 1e-3));
}

TEST_CASE("a point motor's torque is capped, and leaves the point free") {
    Scene scene{each_space()};
    const BodyId crate = scene.add_dynamic(Box{}, vec3{0}, vec3{0}, 6);
    scene.world.command(scene.world.add_motor(crate, vec3{0}), {.spin = {0, 0, 5}, .max_torque = 2});
    scene.run(1);
    CHECK(scene.world.state(crate).velocity.angular == near({0, 0, 2}, 1e-3));
    CHECK(scene.velocity(crate) == near({0, -g, 0}, 1e-3));
}

TEST_CASE("a crate held by a corner hangs below it, and falls when it is let go") {
    Scene scene{each_space()};
    const BodyId crate = scene.add_dynamic(Box{}, vec3{0}, vec3{0}, 5);
    const vec3 corner{0.5F, 0.5F, scene.is_2d() ? 0 : 0.5F};
    const MotorId motor = scene.world.add_motor(crate, corner);
    scene.world.set_damping(crate, 3, 3);
    scene.world.command(motor, {.max_force = 500});
    scene.run(8);
    const vec3 held = scene.world.pose(crate).to_world(corner);
    CHECK(held == near(corner, 0.02));
    CHECK(scene.position(crate) == near(held - glm::length(corner) * y_axis, 0.01));
    CHECK(scene.world.force(motor) == near({0, 5 * g, 0}, 0.5));
    scene.world.remove(motor);
    scene.run(0.1F);
    CHECK(scene.velocity(crate).y < -0.5F);
}

TEST_CASE("a crate driven into a wall presses with the motor's cap, and does not sink in") {
    Scene scene{each_space(), 60, 0};
    const BodyId wall = scene.add(BodyType::fixed, Box{{1, 10, 10}}, {2, 0, 0});
    const BodyId crate = scene.add_dynamic(Box{}, vec3{0}, vec3{0}, 8);
    scene.world.command(scene.world.add_motor(crate, vec3{0}), {.velocity = {4, 0, 0}, .max_force = 800});
    scene.run(2);
    CHECK(scene.position(crate).x == near(1, 3e-3));
    CHECK(scene.force_between(wall, crate) == near(800, 8));
}

}  // namespace
}  // namespace fulcrum::test

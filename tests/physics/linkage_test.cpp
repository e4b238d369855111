// Welds, tethers, joints with several motors, and joints under strain.

#include "scene.hpp"

#include <algorithm>

namespace fulcrum::test {
namespace {

TEST_CASE("the efforts of a joint's motors add up, and each reports its own") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate, 0};
    const BodyId block = scene.add_dynamic(Box{}, vec3{0}, vec3{0}, 10);
    const JointId motor = scene.world.add_joint({.type = JointType::slider, .body = block, .axis = x_axis});
    const JointId brake = scene.world.add_drive(motor);
    scene.world.command(motor, {.speed = 3, .max_effort = 50});
    scene.world.command(brake, {.speed = 0, .max_effort = 30});
    scene.run(1);
    CHECK(scene.world.state(brake).speed == near((50 - 30) / 10.0, 0.01));
    scene.run(1);
    CHECK(scene.world.state(motor).speed == near(3, 1e-3));
    CHECK(scene.world.state(motor).effort == near(30, 0.1));
    CHECK(scene.world.state(brake).effort == near(-30, 0.1));
    scene.world.remove(brake);
    CHECK_FALSE(scene.world.contains(motor));
}

TEST_CASE("limits can be narrowed and taken away, which wakes the body") {
    Scene scene{each_space()};
    const BodyId block = scene.add_dynamic(Box{}, vec3{0});
    const JointId slider = scene.world.add_joint({.type = JointType::slider, .body = block, .axis = y_axis});
    scene.world.set_limits(slider, Limits{-1, 0});
    scene.run(4);
    CHECK(scene.position(block).y == near(-1, 0.003));
    CHECK(scene.world.is_asleep(block));
    scene.world.set_limits(slider, std::nullopt);
    scene.run(0.5F);
    CHECK(scene.velocity(block).y == near(-g / 2, 0.01));
    CHECK_THROWS_AS(scene.world.set_limits(slider, Limits{1, 0}), std::invalid_argument);
}

TEST_CASE("welded bodies move as one, with the momentum of both") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate, 0};
    const BodyId heavy = scene.add_dynamic(Box{}, vec3{0}, vec3{0}, 3);
    const BodyId light = scene.add_dynamic(Box{}, x_axis, y_axis);
    const JointId weld = scene.world.add_joint(
        {.type = JointType::weld, .body = light, .base = heavy, .anchor = x_axis / 2.0F});
    scene.run(2);
    CHECK(scene.world.pose(heavy).to_local(scene.position(light)) == near(x_axis, 0.005));
    CHECK(3.0F * scene.velocity(heavy) + scene.velocity(light) == near(y_axis, 1e-3));
    CHECK(scene.world.state(light).velocity.angular.z == near(0.75 / (4.0 / 6 + 0.75), 0.02));
    CHECK_THROWS_AS(scene.world.command(weld, {}), std::invalid_argument);
}

TEST_CASE("an elastic tether swings with the period of its stiffness") {
    Scene scene{each_space(), 360, 0};
    const BodyId bob = scene.add_dynamic(Ball{}, {2.5F, 0, 0}, vec3{0}, 2);
    const JointId spring = scene.world.add_joint(
        {.type = JointType::tether, .body = bob, .anchor = {2.5F, 0, 0}, .elastic = {2, 2 * pi * pi, 0}});
    scene.run(0.5F);
    CHECK(scene.world.state(spring).speed == near(-0.5 * pi, 0.02));
    scene.run(0.5F);
    CHECK(scene.world.state(spring).position == near(1.5, 0.01));
}

TEST_CASE("a rope tows when it is taut, and lets its ends collide") {
    Scene scene{each_space(), 60, 0};
    const BodyId towed = scene.add_dynamic(Box{}, vec3{0});
    const BodyId tug = scene.add_dynamic(Box{}, {2, 0, 0}, {2, 0, 0});
    scene.world.add_joint(
        {.type = JointType::tether, .body = tug, .base = towed, .anchor = {2, 0, 0}, .limits = Limits{0, 3}});
    scene.run(0.4F);
    CHECK(scene.velocity(towed) == near(vec3{0}, 1e-5));
    scene.run(1);
    CHECK(scene.velocity(towed) == near(x_axis, 0.01));
    scene.world.apply_impulse(tug, {-3, 0, 0}, scene.position(tug));
    scene.run(2);
    CHECK(scene.position(tug).x - scene.position(towed).x > 0.99F);
}

TEST_CASE("a teleport takes a body off its joints") {
    Scene scene{each_space(), 60, 0};
    const BodyId base = scene.add_dynamic(Box{}, vec3{0});
    const BodyId arm = scene.add_dynamic(Box{}, x_axis);
    const JointId hinge = scene.world.add_joint({.body = arm, .base = base});
    scene.world.teleport(base, {{50, 0, 0}});
    scene.run(1);
    CHECK_FALSE(scene.world.contains(hinge));
    CHECK(scene.position(arm) == near(x_axis, 1e-5));
}

TEST_CASE("a weight that spins freely about a hinge keeps its speed") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate, 0};
    const BodyId bob = scene.add_dynamic(Box{vec3{0.5F}}, x_axis, y_axis * 6.0F);
    const JointId hinge = scene.world.add_joint({.body = bob});
    scene.run(1);
    const float speed = scene.world.state(hinge).speed;
    CHECK(speed == near(6 / (1 + 0.25 / 6), 0.2));
    scene.run(10);
    CHECK(scene.world.state(hinge).speed == near(speed, 0.02 * speed));
    CHECK(glm::length(scene.position(bob)) == near(1, 0.01));
}

TEST_CASE("a whipping chain of ten links holds together") {
    Scene scene{each_space()};
    std::vector<BodyId> links;
    for (int index = 0; index < 10; ++index) {
        const vec3 joint = x_axis * static_cast<float>(index);
        const BodyId link = scene.add_dynamic(Box{{1, 0.1F, 0.1F}}, joint + x_axis / 2.0F);
        scene.world.set_filter(link, {.layer = 2, .ignores = 2});
        scene.world.add_joint(
            {.body = link, .base = links.empty() ? BodyId{} : links.back(), .anchor = joint});
        links.push_back(link);
    }
    float stretch = 0;
    scene.run(10, [&](float) {
        float gaps = 0;
        vec3 end{0};
        for (const BodyId link : links) {
            gaps += glm::distance(end, scene.world.pose(link).to_world(-x_axis / 2.0F));
            end = scene.world.pose(link).to_world(x_axis / 2.0F);
        }
        stretch = std::max(stretch, gaps);
    });
    CHECK(stretch < 0.15F);
}

TEST_CASE("jointed bodies do not pass through a thin wall") {
    Scene scene{each_space(), 60, 0};
    scene.add(BodyType::fixed, Box{{0.05F, 10, 10}}, {5.4F, 0, 0});
    const BodyId first = scene.add_dynamic(Box{vec3{0.2F}}, vec3{0}, {60, 0, 0});
    const BodyId second = scene.add_dynamic(Box{vec3{0.2F}}, {0, 0.3F, 0}, {60, 0, 0});
    const BodyId bolt = scene.add_dynamic(Box{vec3{0.2F}}, {0, 3, 0}, {60, 0, 0});
    scene.world.add_joint({.type = JointType::weld, .body = second, .base = first});
    scene.world.add_joint({.type = JointType::slider, .body = bolt, .axis = x_axis});
    scene.run(0.5F);
    for (const BodyId body : {first, second, bolt}) {
        CHECK(scene.position(body).x < 5.3F);
    }
    CHECK(glm::distance(scene.position(first), scene.position(second)) == near(0.3, 0.01));
}

}  // namespace
}  // namespace fulcrum::test

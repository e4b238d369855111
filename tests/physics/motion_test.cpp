#include "scene.hpp"

#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/polygon.hpp>

namespace fulcrum::test {
namespace {

TEST_CASE("a thrown body follows semi-implicit Euler, scaled by its own gravity") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const BodyId body = scene.world.add_body({.type = BodyType::dynamic,
                                              .velocity = {{3, 4, 0}},
                                              .parts = {{Box{}}},
                                              .mass = 7,
                                              .gravity_scale = 0.5F});
    scene.run(2);
    CHECK(scene.velocity(body) == near({3, 4 - g, 0}, 1e-3));
    CHECK(scene.position(body) == near({6, 8 - g / 4 * 2 * (2 + scene.dt), 0}, 1e-3));
}

TEST_CASE("damping decays velocity and spin exponentially") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate, 0};
    const BodyId body = scene.world.add_body({.type = BodyType::dynamic,
                                              .velocity = {{10, 0, 0}, {0, 0, 8}},
                                              .parts = {{Ball{}}},
                                              .linear_damping = 2,
                                              .angular_damping = 1});
    scene.run(1);
    CHECK(scene.velocity(body).x == near(10 * std::exp(-2), 1e-3));
    CHECK(scene.world.state(body).velocity.angular.z == near(8 * std::exp(-1), 1e-3));
    scene.world.set_damping(body, 0, 3);
    scene.run(1);
    CHECK(scene.velocity(body).x == near(10 * std::exp(-2), 1e-3));
    CHECK(scene.world.state(body).velocity.angular.z == near(8 * std::exp(-4), 1e-3));
}

TEST_CASE("a slowly coasting body stays awake") {
    Scene scene{each_space(), 60, 0};
    const BodyId body = scene.add_dynamic(Box{}, vec3{0}, {0.03F, 0, 0});
    scene.run(10);
    CHECK(scene.position(body) == near({0.3F, 0, 0}, 1e-3));
}

TEST_CASE("a shape's inertia is that of the textbook") {
    Scene scene{each_space()};
    const auto moment = [&](const Shape& shape, quat rotation = no_rotation) {
        const BodyId body = scene.world.add_body(
            {.type = BodyType::dynamic, .parts = {{shape, {.rotation = rotation}}}, .mass = 3});
        return 1 / (3 * scene.world.state(body).inverse_inertia[2][2]);
    };
    CHECK(moment(Box{{2, 1, 5}}) == near(5.0 / 12, 1e-4));
    CHECK(moment(Ball{2}) == near(scene.is_2d() ? 2 : 1.6, 1e-4));
    CHECK(moment(Cylinder{2, 1}, glm::angleAxis(pi / 2, x_axis)) == near(2, 1e-4));
    CHECK(moment(Cylinder{1, 3}) == near((scene.is_2d() ? 4 + 9 : 3 + 9) / 12.0, 1e-4));
    CHECK(moment(wedge_shape({3, 2, 1})) == near((9 + 4) / 18.0, 1e-4));

    // A capsule of radius 1 and straight length 2: a rectangle and two half discs, or their solid kin.
    const double flat = (4 * 8.0 / 12 + pi * (0.5 + 1 + 8 / (3 * pi))) / (4 + pi);
    const double solid = (2 * 7.0 / 12 + 4.0 / 3 * (0.4 + 1 + 0.75)) / (2 + 4.0 / 3);
    CHECK(moment(Capsule{1, 4}) == near(scene.is_2d() ? flat : solid, 1e-4));
}

TEST_CASE("mass is spread through the parts, and an impulse acts about their centre") {
    Scene scene{each_space(), 60, 0};
    const BodyId body = scene.world.add_body({.type = BodyType::dynamic,
                                              .parts = {{Box{}, {{2, 0, 0}}}, {Box{{3, 1, 1}}, {{4, 0, 0}}}},
                                              .mass = 8});
    CHECK(scene.world.state(body).centre_of_mass == near({3.5F, 0, 0}, 1e-5));
    scene.world.apply_impulse(body, {0, 4, 0}, {5.5F, 0, 0});
    scene.run(1);

    const float spin = 4 * 2 / (8 * 17.0F / 12);
    const BodyState state = scene.world.state(body);
    CHECK(state.velocity.angular == near({0, 0, spin}, 1e-4));
    CHECK(state.centre_of_mass == near({3.5F, 0.5F, 0}, 1e-4));
    CHECK(state.pose.position ==
          near(state.centre_of_mass - 3.5F * vec3{std::cos(spin), std::sin(spin), 0}, 1e-3));
}

TEST_CASE("new parts keep a body's mass and frame, and the velocity of each point") {
    Scene scene{each_space(), 60, 0};
    const BodyId body = scene.world.add_body({.type = BodyType::dynamic,
                                              .pose = {{1, 2, 0}},
                                              .velocity = {.angular = {0, 0, 2}},
                                              .parts = {{Ball{}}},
                                              .mass = 5});
    scene.world.set_parts(body, {{Ball{}, {{3, 0, 0}}}});
    CHECK(scene.world.mass(body) == 5);
    CHECK(scene.position(body) == vec3{1, 2, 0});
    scene.run(1);
    CHECK(scene.world.state(body).centre_of_mass == near({4, 8, 0}, 1e-3));
}

TEST_CASE("a kinematic body is exactly where it was sent, however far, and then stands still") {
    Scene scene{each_space()};
    const BodyId lift = scene.add(BodyType::kinematic, Box{{4, 1, 4}}, vec3{0});
    const Pose target{{30.1F, 0.7F, 0}, glm::angleAxis(pi, z_axis)};
    scene.world.move_to(lift, target);
    CHECK(scene.position(lift) == vec3{0});
    scene.step();
    CHECK(scene.world.pose(lift) == target);
    CHECK(scene.velocity(lift) == near(target.position / scene.dt, 1e-2));

    const BodyId crate = scene.add_dynamic(Box{}, {30.1F, 1.8F, 0});
    scene.run(1);
    CHECK(scene.world.pose(lift) == target);
    CHECK(scene.velocity(lift) == vec3{0});
    CHECK(scene.position(crate) == near({30.1F, 1.7F, 0}, 3e-3));
}

TEST_CASE("a sleeping crate wakes and rides when its platform starts") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    const BodyId lift = scene.add(BodyType::kinematic, Box{{4, 1, 4}}, {0, -0.5F, 0});
    const BodyId crate = scene.add_dynamic(Box{}, {0, 0.5F, 0});
    scene.run(3);
    REQUIRE(scene.world.is_asleep(crate));
    for (const vec3 acceleration : {vec3{1, -0.5F, 0}, vec3{-0.5F, 1, 0}}) {
        const vec3 start = scene.position(lift);
        scene.run(pi, [&](float time) {
            scene.world.move_to(lift, {start + acceleration * (1 - std::cos(time))});
            REQUIRE(scene.position(crate) - scene.position(lift) == near(y_axis, 5e-3));
        });
    }
}

TEST_CASE("a teleported body goes on from there, and what rested on it falls") {
    Scene scene{each_space()};
    for (const BodyType type : {BodyType::fixed, BodyType::kinematic}) {
        const BodyId shelf = scene.add(type, Box{}, vec3{0});
        const BodyId crate = scene.add_dynamic(Box{}, y_axis);
        scene.run(3);
        scene.world.teleport(shelf, {{10, -5, 0}});
        scene.run(0.5F);
        CHECK(scene.velocity(crate).y == near(-g / 2, 1e-3));
        scene.world.teleport(crate, {{10, -3, 0}}, {y_axis});
        CHECK(scene.velocity(crate) == y_axis);
        scene.run(2);
        CHECK(scene.position(crate) == near({10, -4, 0}, 5e-3));
        scene.world.remove(shelf);
        scene.world.remove(crate);
    }
}

TEST_CASE("a body that falls for ever stays finite") {
    Scene scene{each_space(), 1, 1e4F};
    const BodyId body = scene.add_dynamic(Box{}, {0, -9.99e6F, 0});
    scene.run(6000);
    CHECK(scene.position(body).y == near(-1e7, 2e3));
}

// A character's stand-in.

BodyId add_character(Scene& scene, vec3 centre) {
    return scene.add(BodyType::character, Capsule{0.3F, 1.8F}, centre, 70);
}

TEST_CASE("a character neither falls nor touches what it stands on or beside") {
    Scene scene{each_space()};
    scene.add_floor();
    const BodyId under = scene.add_dynamic(Box{}, {0, 0.5F, 0});
    const BodyId beside = scene.add_dynamic(Box{{1, 3, 1}}, {1.1F, 1.5F, 0});
    const Pose pose{{0.3F, 1.9F, 0}};
    const BodyId character = add_character(scene, pose.position);
    scene.add(BodyType::fixed, Ball{0.2F}, pose.position);
    scene.run(4, [&](float) { scene.world.teleport(character, pose); });
    CHECK(scene.world.pose(character) == pose);
    CHECK(scene.velocity(character) == vec3{0});
    CHECK(scene.world.is_asleep(under));
    CHECK(scene.world.is_asleep(beside));
}

TEST_CASE("a body that hits a character shares its momentum, and the character stays where it was put") {
    Scene scene{each_space(), 60, 0};
    const BodyId character = add_character(scene, vec3{0});
    const BodyId ball = scene.add_dynamic(Ball{}, {-6, 0, 0}, {2, 0, 0}, 30);
    for (int i = 0; i < 300 && scene.velocity(character) == vec3{0}; ++i) {
        scene.world.teleport(character, {});
        scene.step();
    }
    CHECK(scene.velocity(character) == near({0.6F, 0, 0}, 0.01));
    CHECK(scene.velocity(ball) == near({0.6F, 0, 0}, 0.01));
    CHECK(scene.world.pose(character) == Pose{});

    std::vector<Obstacle> found;
    scene.world.gather({vec3{0}, vec3{0}}, {}, found);
    REQUIRE(found.size() == 1);
    CHECK(found[0].bounds.size() == near({0.6F, 1.8F, 0.6F}, 1e-5));
}

TEST_CASE("a character that walks into a sleeping crate pushes it") {
    Scene scene{each_space()};
    scene.add_floor({.friction = 0});
    const BodyId character = add_character(scene, {0, 0.9F, 0});
    const BodyId crate = scene.add_dynamic(Box{}, {1.5F, 0.5F, 0});
    scene.run(3);
    scene.run(2, [&](float time) { scene.world.teleport(character, {{time, 0.9F, 0}}, {x_axis}); });
    CHECK(scene.velocity(crate) == near(x_axis, 0.05));
}

}  // namespace
}  // namespace fulcrum::test

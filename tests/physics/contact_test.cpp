#include "scene.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/polygon.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

/// A prism of twelve sides, 1 m across the flats.
Shape dodecagon() {
    std::vector<vec2> outline;
    for (int i = 0; i < 12; ++i) {
        const float angle = radians(15.0F + 30.0F * static_cast<float>(i));
        outline.push_back(vec2{std::cos(angle), std::sin(angle)} * (0.5F / std::cos(radians(15))));
    }
    return Hull::prism(outline, 1);
}

/// Level ground at y = 0, of square metres that are two triangles each.
Shape ground_mesh(std::uint32_t side) {
    std::vector<vec3> points;
    std::vector<Mesh::Corners> triangles;
    for (std::uint32_t x = 0; x <= side; ++x) {
        for (std::uint32_t z = 0; z <= side; ++z) {
            const auto here = static_cast<std::uint32_t>(points.size());
            points.push_back(vec3{x, 0, z} - vec3{side, 0, side} / 2.0F);
            if (x < side && z < side) {
                triangles.push_back({here, here + 1, here + side + 1});
                triangles.push_back({here + 1, here + side + 2, here + side + 1});
            }
        }
    }
    return std::make_shared<const Mesh>(points, triangles);
}

TEST_CASE("every shape lands at its nominal size, stays there and sleeps") {
    const auto [space, rate] = each_space_and_rate();
    const std::vector<Shape> shapes{Box{},       Box{vec3{0.1F}},       Ball{}, Cylinder{}, Capsule{0.2F, 1},
                                    dodecagon(), wedge_shape({2, 1, 1})};
    for (std::size_t i = 0; i < shapes.size(); ++i) {
        for (const float drop : {0.0F, 0.3F}) {
            CAPTURE(i);
            CAPTURE(drop);
            Scene scene{space, rate};
            scene.add_floor();
            const bool lies = std::holds_alternative<Capsule>(shapes[i]);
            const quat rotation = glm::angleAxis(lies ? pi / 2 : 0, z_axis);
            const float height = -bounds(shapes[i], {.rotation = rotation}).low.y;
            const BodyId body = scene.world.add_body({.type = BodyType::dynamic,
                                                      .pose = {{0, height + drop, 0}, rotation},
                                                      .parts = {{shapes[i]}}});
            scene.run(5);
            CHECK(scene.position(body).y == near(height, 3e-3));
            CHECK(horizontal(scene.position(body)) == near(vec3{0}, 0.01));
            CHECK(scene.world.is_asleep(body));
        }
    }
}

TEST_CASE("each contact in a stack carries the weight above it, asleep too") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    std::vector<BodyId> stack{scene.add_floor()};
    for (const float height : {0.5F, 1.5F, 2.5F, 3.5F}) {
        stack.push_back(scene.add_dynamic(Box{}, {0, height, 0}, vec3{0}, 10));
    }
    scene.run(6);
    CHECK(scene.world.is_asleep(stack.back()));
    CHECK(scene.position(stack.back()) == near({0, 3.5F, 0}, 0.01));
    REQUIRE(scene.world.contacts().size() == 4);
    for (std::size_t level = 0; level < 4; ++level) {
        const double weight = 10 * g * static_cast<double>(4 - level);
        const Contact& contact = scene.world.contacts()[level];
        CHECK(scene.force_between(stack[level], stack[level + 1]) == near(weight, weight / 100));
        CHECK(contact.normal == near(contact.a == stack[level] ? y_axis : -y_axis, 0.01));
        CHECK(contact.point == near({0, level, 0}, 0.03));
    }
}

TEST_CASE("a tower of ten crates stands and falls asleep") {
    Scene scene{each_space()};
    scene.add_floor();
    BodyId top;
    for (int level = 0; level < 10; ++level) {
        top = scene.add_dynamic(Box{}, {0, level + 0.5, 0});
    }
    scene.run(10);
    CHECK(scene.position(top) == near({0, 9.5F, 0}, 0.025));
    CHECK(scene.world.is_asleep(top));
}

TEST_CASE("contacts name the parts that touch") {
    Scene scene{each_space()};
    scene.world.add_body({.parts = {{Box{}, {{-1, -0.5F, 0}}, {}, 1}, {Box{}, {{1, -0.5F, 0}}, {}, 2}}});
    scene.world.add_body({.type = BodyType::dynamic,
                          .parts = {{Box{}, {{1, 0.5F, 0}}, {}, 20}, {Box{}, {{-1, 0.5F, 0}}, {}, 10}}});
    scene.run(1);
    REQUIRE(scene.world.contacts().size() == 2);
    for (const Contact& contact : scene.world.contacts()) {
        CHECK(contact.tag_b == 10 * contact.tag_a);
    }
}

TEST_CASE("a landing's impulses add up to the momentum that it ends") {
    Scene scene{each_space(), 60, 0};
    const BodyId floor = scene.add_floor();
    const BodyId ball = scene.add_dynamic(Ball{}, {0, 2, 0}, {0, -8, 0}, 3);
    float impulse = 0;
    scene.run(1, [&](float) { impulse += scene.force_between(floor, ball) * scene.dt; });
    CHECK(impulse == near(24, 0.1));
    CHECK(scene.velocity(ball) == near(vec3{0}, 0.01));
}

TEST_CASE("a collision keeps momentum and does not bounce") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate, 0};
    const BodyId light = scene.add_dynamic(Ball{}, {-2, 0, 0}, {6, 0, 0}, 2);
    const BodyId heavy = scene.add_dynamic(Ball{}, vec3{0}, {-1, 0, 0}, 6);
    scene.run(1);
    CHECK(scene.velocity(light) == near({0.75F, 0, 0}, 0.01));
    CHECK(scene.velocity(heavy) == near({0.75F, 0, 0}, 0.01));
}

TEST_CASE("a crate slides as far as the geometric mean of the frictions allows") {
    const auto [space, rate] = each_space_and_rate();
    Scene scene{space, rate};
    scene.add_floor({.friction = 0.18F});
    const vec3 heading = scene.is_2d() ? x_axis : vec3{0.8F, 0, 0.6F};
    const BodyId crate = scene.add_dynamic(Box{{1, 0.5F, 1}}, {0, 0.25F, 0});
    scene.run(0.5F);
    scene.world.apply_impulse(crate, 5.0F * heading, scene.position(crate));
    scene.run(3);
    const float distance = 25 / (2 * 0.3F * g) - 5 * scene.dt / 2;
    CHECK(horizontal(scene.position(crate)) == near(distance * heading, 0.03));
}

TEST_CASE("a crate holds on a slope below the angle of friction, and slides above it") {
    const Space space = each_space();
    for (const float slope : {radians(24), radians(32)}) {
        Scene scene{space};
        const Pose tilt{.rotation = glm::angleAxis(slope, z_axis)};
        scene.world.add_body({.pose = tilt, .parts = {{Box{{40, 1, 4}}}}});
        const BodyId crate = scene.world.add_body(
            {.type = BodyType::dynamic, .pose = tilt * Pose{{0, 0.75F, 0}}, .parts = {{Box{{1, 0.5F, 1}}}}});
        scene.run(3);
        const float speed = std::max(3 * g * (std::sin(slope) - 0.5F * std::cos(slope)), 0.0F);
        CHECK(glm::length(scene.velocity(crate)) == near(speed, speed / 20 + 1e-3));
    }
}

TEST_CASE("a crate slides over the seams of a tiled floor") {
    const Space space = each_space();
    for (const float speed : {0.3F, 2.0F, 7.0F}) {
        CAPTURE(speed);
        Scene scene{space};
        for (int tile = 0; tile < 40; ++tile) {
            scene.add(BodyType::fixed, Box{{1, 1, 4}}, {tile, -0.5F, 0}, 1, {.friction = 0});
        }
        const BodyId crate = scene.add_dynamic(Box{vec3{0.8F}}, {0, 0.4F, 0}, {speed, 0, 0});
        scene.run(5);
        CHECK(scene.velocity(crate) == near({speed, 0, 0}, speed / 100));
    }
}

TEST_CASE("a ball rolls up a ramp from its very foot") {
    Scene scene{each_space()};
    scene.add_floor({.friction = 0});
    scene.add(BodyType::fixed, wedge_shape({10, 2, 4}), {7, 1, 0}, 1, {.friction = 0});
    const BodyId ball = scene.add_dynamic(Ball{}, {0, 0.5F, 0}, {5, 0, 0});
    float highest = 0;
    scene.run(3, [&](float) { highest = std::max(highest, scene.position(ball).y - 0.5F); });
    const float kept = 25 * 100.0F / 104;  // Of the squared speed: the part along the slope.
    CHECK(highest == near(kept / (2 * g), 0.04));
}

TEST_CASE("a crate slides onto a ramp without catching on its foot") {
    Scene scene{each_space()};
    scene.add_floor({.friction = 0});
    scene.add(BodyType::fixed, wedge_shape({10, 2, 4}), {7, 1, 0}, 1, {.friction = 0});
    const BodyId crate = scene.add_dynamic(Box{}, {0, 0.5F, 0}, {5, 0, 0});
    float highest = 0;
    scene.run(3, [&](float) { highest = std::max(highest, scene.position(crate).y - 0.5F); });
    const float with_no_loss = 25 / (2 * g);
    CHECK(highest == near(0.95 * with_no_loss, 0.05 * with_no_loss));
}

TEST_CASE("a heap of every shape stays in its bin, and gains no energy") {
    Scene scene{each_space()};
    scene.add(BodyType::fixed, scene.is_2d() ? Shape{Box{{8, 0, 8}}} : ground_mesh(8), vec3{0});
    for (const vec3 side : {x_axis, -x_axis, z_axis, -z_axis}) {
        if (side.z == 0 || !scene.is_2d()) {
            scene.add(BodyType::fixed, Box{60.0F - 59.0F * glm::abs(side)}, 2.5F * side);
        }
    }
    const std::vector<Shape> shapes{Box{vec3{0.7F}},  Ball{0.3F},  Cylinder{0.4F, 0.6F},
                                    Capsule{0.2F, 1}, dodecagon(), wedge_shape(vec3{0.8F})};
    Random random{1};
    std::vector<BodyId> heap;
    for (std::size_t i = 0; i < 24; ++i) {
        const vec3 at{random.between(-1, 1), 1 + 1.1F * static_cast<float>(i),
                      scene.is_2d() ? 0 : random.between(-1, 1)};
        heap.push_back(scene.add_dynamic(shapes[i % shapes.size()], at, vec3{0}, random.between(2, 10)));
        scene.world.set_damping(heap.back(), 0, 1);
    }
    scene.run(12);
    for (const BodyId body : heap) {
        const Aabb box = bounds(scene.world.parts(body)[0].shape, scene.world.pose(body));
        CHECK(box.low.y > -0.015F);
        CHECK(std::max({box.high.x, box.high.z, -box.low.x, -box.low.z}) < 2.015F);
        CHECK(scene.velocity(body) == near(vec3{0}, 0.05));
    }
}

TEST_CASE("bodies slide over the inner edges of a mesh") {
    for (const Shape& shape : {Shape{Box{}}, Shape{Ball{}}, Shape{Cylinder{}}}) {
        CAPTURE(shape.index());
        Scene scene{Space::three_d};
        scene.add(BodyType::fixed, ground_mesh(30), vec3{0}, 1, {.friction = 0});
        const BodyId body = scene.add_dynamic(shape, {-10, 0.5F, 0.2F}, {4, 0, 1});
        scene.run(4);
        CHECK(scene.velocity(body) == near({4, 0, 1}, 0.05));
        CHECK(scene.position(body).y == near(0.5, 3e-3));
    }
}

TEST_CASE("a conveyor brings a crate to its speed, along the part's own axes") {
    Scene scene{each_space()};
    scene.world.add_body({.pose = {{0, -0.5F, 0}, glm::angleAxis(pi, z_axis)},
                          .parts = {{.shape = Box{{40, 1, 4}}, .surface = {.conveyor = {2, 0, 0}}}}});
    const BodyId crate = scene.add_dynamic(Box{{1, 0.5F, 1}}, {0, 0.25F, 0});
    scene.run(0.25F);
    CHECK(scene.velocity(crate).x == near(-0.5 * g * 0.25, 0.1));
    scene.run(4);
    CHECK(scene.velocity(crate) == near({-2, 0, 0}, 0.01));
}

TEST_CASE("a one-way shelf lets a body up through it, and holds it as it comes down") {
    const auto [space, rate] = each_space_and_rate();
    for (const Shape& shape : {Shape{Box{vec3{0.5F}}}, Shape{Ball{0.25F}}}) {
        CAPTURE(shape.index());
        Scene scene{space, rate};
        scene.add(BodyType::fixed, Box{{4, 0.2F, 4}}, {0, 1.9F, 0}, 1, {.one_way = true});
        const BodyId thrown = scene.add_dynamic(shape, {-1, 0, 0}, {0, 12, 0});
        const BodyId short_of_it = scene.add_dynamic(shape, {1, 0, 0}, {0, std::sqrt(2 * g * 2), 0});
        scene.run(1);
        CHECK(scene.velocity(thrown).y == near(12 - g, 1e-3));
        scene.run(3);
        CHECK(scene.position(thrown).y == near(2.25, 3e-3));
        CHECK(scene.position(short_of_it).y < 0);
    }
}

TEST_CASE("a one-way block lets a body in from the side") {
    Scene scene{each_space(), 60, 0};
    scene.add(BodyType::fixed, Box{vec3{2}}, vec3{0}, 1, {.one_way = true});
    const BodyId crate = scene.add_dynamic(Box{}, {-3, 0.6F, 0}, {3, 0, 0});
    scene.run(2);
    CHECK(scene.position(crate) == near({3, 0.6F, 0}, 1e-3));
}

TEST_CASE("small fast bodies do not tunnel") {
    const auto [space, rate] = each_space_and_rate();
    const std::vector<std::vector<Part>> missiles{
        {{Ball{0.05F}}},
        {{Box{vec3{0.1F}}}},
        {{Ball{0.05F}, {{0, 0.2F, 0}}}, {Ball{0.05F}, {{0, -0.2F, 0}}}}};
    for (const BodyType wall : {BodyType::fixed, BodyType::kinematic, BodyType::dynamic}) {
        for (std::size_t i = 0; i < missiles.size(); ++i) {
            for (const float speed : {10.0F, 23.0F, 55.0F}) {
                CAPTURE(wall);
                CAPTURE(i);
                CAPTURE(speed);
                Scene scene{space, rate, 0};
                scene.add(wall, Box{{0.05F, 10, 10}}, vec3{0}, 1000);
                const BodyId missile = scene.world.add_body({.type = BodyType::dynamic,
                                                             .pose = {{-2.1F, 0, 0}},
                                                             .velocity = {{speed, 0, 0}},
                                                             .parts = missiles[i],
                                                             .mass = 0.1F});
                scene.run(0.5F);
                CHECK(scene.position(missile).x < 0);
            }
        }
    }
}

TEST_CASE("a filter acts at once, even on a body that is asleep") {
    Scene scene{each_space()};
    const BodyId floor = scene.add_floor();
    const BodyId crate = scene.add_dynamic(Box{}, {0, 0.5F, 0});
    const BodyId ghost = scene.world.add_body({.type = BodyType::dynamic,
                                               .pose = {{3, 0.5F, 0}},
                                               .parts = {{Box{}}},
                                               .filter = {.layer = 2, .ignores = 1}});
    scene.run(3);
    CHECK(scene.velocity(ghost).y == near(-3 * g, 1e-2));
    REQUIRE(scene.world.is_asleep(crate));
    scene.world.set_filter(floor, {.layer = 4, .ignores = 1});
    scene.run(1);
    CHECK(scene.velocity(crate).y == near(-g, 1e-3));
}

TEST_CASE("a sleeping stack falls when its floor is removed") {
    Scene scene{each_space()};
    const BodyId floor = scene.add_floor();
    scene.add_dynamic(Box{}, {0, 0.5F, 0});
    const BodyId top = scene.add_dynamic(Box{}, {0, 1.5F, 0});
    scene.run(4);
    REQUIRE(scene.world.is_asleep(top));
    scene.world.remove(floor);
    CHECK(scene.world.contacts().size() == 1);
    scene.run(1);
    CHECK(scene.velocity(top).y == near(-g, 1e-3));
}

TEST_CASE("a fast body that a sweep stops short gains no energy, and does not hang there") {
    const Space space = each_space();
    Random random{3};
    for (int trial = 0; trial < 200; ++trial) {
        CAPTURE(trial);
        Scene scene{space};
        scene.add(BodyType::fixed, Box{{12, 2, 12}}, {0, -1, 0});
        // Onto the floor, or its edge.
        const vec3 spin{random.between(-20, 20), random.between(-5, 5), random.between(-20, 20)};
        const BodyId crate =
            scene.world.add_body({.type = BodyType::dynamic,
                                  .pose = {{random.between(5.5F, 6.3F), random.between(1, 2), 0}},
                                  .velocity = {{-1, -random.between(10, 25), 0}, spin},
                                  .parts = {{Box{vec3{0.8F}}}}});
        const auto energy = [&] {
            const BodyState state = scene.world.state(crate);
            constexpr float inertia = 0.8F * 0.8F / 6;
            return g * state.pose.position.y + (length_squared(state.velocity.linear) +
                                                inertia * length_squared(state.velocity.angular)) /
                                                   2;
        };
        float least = energy();
        int hanging = 0;
        for (int step = 0; step < 60; ++step) {
            const vec3 before = scene.position(crate);
            scene.step();
            const float moved = glm::distance(scene.position(crate), before);
            const float speed = glm::length(scene.velocity(crate));
            hanging = speed > 2 && moved < 0.25F * speed * scene.dt ? hanging + 1 : 0;
            REQUIRE(hanging < 6);
            // Being lifted out of the floor is worth up to about 0.1 m.
            REQUIRE(energy() < least + 0.1F * g);
            least = std::min(least, energy());
        }
    }
}

}  // namespace
}  // namespace fulcrum::test

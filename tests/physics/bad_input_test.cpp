#include "scene.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/physics/checks.hpp>

#include <array>
#include <limits>
#include <stdexcept>
#include <string>

namespace fulcrum::test {
namespace {

constexpr float not_a_number = std::numeric_limits<float>::quiet_NaN();

Shape one_triangle(vec3 a, vec3 b, vec3 c) {
    return std::make_shared<const Mesh>(std::vector{a, b, c}, std::vector<Mesh::Corners>{{0, 1, 2}});
}

TEST_CASE("a removed body takes its joints and motors, and all their handles go stale") {
    Scene scene{each_space()};
    World& world = scene.world;
    const BodyId base = scene.add_dynamic(Box{}, vec3{0});
    const BodyId body = scene.add_dynamic(Box{}, x_axis);
    const JointId joint = world.add_joint({.body = body, .base = base});
    const MotorId motor = world.add_motor(base, vec3{0});
    scene.step();
    world.remove(base);
    const BodyId successor = scene.add_dynamic(Box{}, {9, 0, 0});
    scene.step();

    CHECK(successor.index == base.index);
    CHECK(world.contains(body));
    CHECK_FALSE(world.contains(base));
    CHECK_FALSE(world.contains(joint));
    CHECK_FALSE(world.contains(motor));
    CHECK_FALSE(world.find_state(base));
    CHECK_THROWS_AS(world.remove(base), std::out_of_range);
    CHECK_THROWS_AS(world.state(BodyId{}), std::out_of_range);
    CHECK_THROWS_AS(world.teleport(base, {}), std::out_of_range);
    CHECK_THROWS_AS(world.add_joint({.body = body, .base = base}), std::out_of_range);
    CHECK_THROWS_AS(world.command(joint, {}), std::out_of_range);
    CHECK_THROWS_AS(world.force(motor), std::out_of_range);
}

TEST_CASE("what makes no sense is refused, and changes nothing") {
    Scene scene{each_space()};
    World& world = scene.world;
    const BodyId fixed = scene.add_floor();
    const BodyId crate = scene.add_dynamic(Box{}, {0, 0.5F, 0});
    using Refused = std::invalid_argument;
    CHECK_THROWS_AS(scene.add_dynamic(Box{}, vec3{not_a_number}), Refused);
    CHECK_THROWS_AS(scene.add_dynamic(Box{}, vec3{0}, vec3{unlimited}), Refused);
    CHECK_THROWS_AS(scene.add_dynamic(Box{}, vec3{0}, vec3{0}, 0), Refused);
    CHECK_THROWS_AS(scene.add_dynamic(Ball{-1}, vec3{0}), Refused);
    CHECK_THROWS_AS(scene.add_dynamic(HullPtr{}, vec3{0}), Refused);
    CHECK_THROWS_AS(world.set_parts(crate, {{one_triangle(x_axis, y_axis, z_axis)}}), Refused);
    CHECK_THROWS_AS(world.set_damping(crate, -1, 0), Refused);
    CHECK_THROWS_AS(world.move_to(crate, {}), Refused);
    CHECK_THROWS_AS(world.add_joint({.body = fixed}), Refused);
    CHECK_THROWS_AS(world.add_joint({.body = crate, .base = crate}), Refused);
    CHECK_THROWS_AS(world.add_joint({.body = crate, .axis = vec3{0}}), Refused);
    CHECK_THROWS_AS(world.add_joint({.body = crate, .limits = Limits{1, -1}}), Refused);
    CHECK_THROWS_AS(world.add_motor(fixed, vec3{0}), Refused);
    CHECK_THROWS_AS(world.step(0), Refused);
    if (scene.is_2d()) {
        CHECK_THROWS_AS(world.set_parts(fixed, {{one_triangle(x_axis, y_axis, z_axis)}}), Refused);
        CHECK_THROWS_AS(world.add_joint({.body = crate, .axis = y_axis}), Refused);
        CHECK_THROWS_AS(world.teleport(crate, {.rotation = glm::angleAxis(1.0F, x_axis)}), Refused);
    }
    scene.run(1);
    CHECK(scene.position(crate) == near({0, 0.5F, 0}, 3e-3));
}

TEST_CASE("flat, tiny, heavy and far-flung bodies still land on the floor") {
    const Space space = each_space();
    const std::vector<Part> parts{{Box{{1, 0, 1}}}, {Box{vec3{0}}},      {Ball{1e-5F}},
                                  {Capsule{0, 0}},  {Cylinder{0.5F, 0}}, {Box{vec3{0.05F}}, {{3000, 0, 0}}}};
    for (std::size_t i = 0; i < parts.size(); ++i) {
        for (const float mass : {1e-3F, 1e6F}) {
            CAPTURE(i);
            Scene scene{space};
            scene.add_floor();
            const BodyId body = scene.world.add_body({.type = BodyType::dynamic,
                                                      .pose = {y_axis - parts[i].pose.position},
                                                      .parts = {parts[i]},
                                                      .mass = mass});
            scene.run(2);
            CHECK(scene.world.state(body).centre_of_mass.y == near(0.015, 0.02));
        }
    }
}

TEST_CASE("a motor far from its tiny body does not disturb the rest of the world") {
    Scene scene{each_space()};
    scene.add_floor();
    const BodyId crate = scene.add_dynamic(Box{}, {0, 2, 0});
    const BodyId speck = scene.add_dynamic(Ball{1e-3F}, {5, 5, 0});
    scene.world.command(scene.world.add_motor(speck, vec3{1e7F}), {.velocity = x_axis, .max_force = 1});
    scene.run(2);
    CHECK(scene.position(crate) == near({0, 0.5F, 0}, 3e-3));
}

/// Calls World with values from the edges of every range.
class Abuser {
public:
    Abuser(Space space, std::uint32_t seed) : scene_(space), random_(seed) {
        bodies_.push_back(scene_.add_floor());
        const Filter apart{.layer = 2, .ignores = 1};
        scene_.world.add_body({.pose = {{-20, 0, 0}}, .parts = {{Box{}}}, .filter = apart});
        witness_ = scene_.world.add_body(
            {.type = BodyType::dynamic, .pose = {{-20, 1, 0}}, .parts = {{Box{}}}, .filter = apart});
    }

    /// Returns whether World accepted the call.
    bool act() {
        try {
            if (random_.chance(0.5F)) {
                act_on_bodies();
            } else {
                act_on_joints();
            }
            return true;
        } catch (const std::logic_error&) {  // A stale handle or a refused value.
            return false;
        }
    }

    /// Steps, and names a result that is not finite, if there is one.
    std::string step() {
        scene_.world.step(random_.chance(0.9F) ? scene_.dt : pick(std::array{1e-5F, 1e-3F, 0.05F, 1.0F}));
        const World& world = scene_.world;
        for (const BodyId body : bodies_) {
            if (world.contains(body) && !all_finite(world.state(body).velocity_at(vec3{0}))) {
                return "a body's state";
            }
        }
        for (const JointId joint : joints_) {
            const JointState state = world.contains(joint) ? world.state(joint) : JointState{};
            if (!all_finite({state.position, state.speed, state.effort})) {
                return "a joint's state";
            }
        }
        for (const MotorId motor : motors_) {
            if (world.contains(motor) && !all_finite(world.force(motor))) {
                return "a motor's force";
            }
        }
        for (const Contact& contact : world.contacts()) {
            if (!all_finite(contact.point + contact.normal * contact.impulse)) {
                return "a contact";
            }
        }
        return "none";
    }

    /// Whether a crate that nothing else can touch still lands on its shelf.
    bool spares_bystanders() {
        scene_.world.teleport(witness_, {{-20, 1.1F, 0}});
        scene_.run(0.5F);
        return scene_.position(witness_) == near({-20, 1, 0}, 0.01);
    }

private:
    void act_on_bodies() {
        World& world = scene_.world;
        const BodyId body = pick(bodies_);
        switch (random_.below(12)) {
        case 0:
            return world.remove(body);
        case 1:
            return world.set_parts(body, parts());
        case 2:
            return world.teleport(body, pose(), {vector(), vector()});
        case 3:
            return world.move_to(body, pose());
        case 4:
        case 5:
            return world.apply_impulse(body, vector(), vector());
        case 6:
            return world.set_damping(body, size(), size());
        default:
            const BodyType type =
                random_.chance(0.5F) ? BodyType::dynamic : static_cast<BodyType>(random_.below(4));
            bodies_.push_back(
                world.add_body({type, pose(), {vector(), vector()}, parts(), {}, size(), number()}));
        }
    }

    void act_on_joints() {
        World& world = scene_.world;
        switch (random_.below(8)) {
        case 0:
            return world.remove(pick(joints_));
        case 1:
            return world.remove(pick(motors_));
        case 2:
            return world.command(pick(joints_), {number(), size()});
        case 3:
            return world.command(pick(motors_), {vector(), size(), vector(), size()});
        case 4:
            return motors_.push_back(world.add_motor(pick(bodies_), vector()));
        default:
            JointDef def{static_cast<JointType>(random_.below(2)),
                         pick(bodies_),
                         random_.chance(0.3F) ? BodyId{} : pick(bodies_),
                         vector(),
                         vector(),
                         number()};
            if (scene_.is_2d()) {
                def.axis *= def.type == JointType::hinge ? z_axis : vec3{1, 1, 0};
            }
            if (random_.chance(0.7F)) {
                def.limits = Limits{number(), number()};
            }
            joints_.push_back(world.add_joint(def));
        }
    }

    template <typename Items>
    typename Items::value_type pick(const Items& items) {
        return items[random_.below(static_cast<int>(items.size()))];
    }

    float size() {
        if (random_.chance(0.01F)) {
            return pick(std::array{not_a_number, unlimited, -1.0F, 3e38F, 1e20F});
        }
        return random_.chance(0.75F)
                   ? random_.between(0, 3)
                   : pick(std::array{0.0F, 1e-30F, 1e-6F, 1e-3F, 0.015F, 100.0F, 1e4F, 1e6F, 1e7F});
    }

    float number() { return random_.chance(0.5F) ? size() : -size(); }
    vec3 vector() { return {number(), number(), number()}; }
    Pose pose() { return {vector(), rotation_from_vector(scene_.is_2d() ? number() * z_axis : vector())}; }

    Shape shape() {
        switch (random_.below(7)) {
        case 0:
            return Ball{size()};
        case 1:
            return Capsule{size(), size()};
        case 2:
            return Cylinder{size(), size()};
        case 3:
            return Hull::around(std::vector{vector(), vector(), vector(), vector(), vector(), vector()});
        case 4:
            return one_triangle(vector(), vector(), vector());
        default:
            return Box{{size(), size(), size()}};
        }
    }

    std::vector<Part> parts() {
        std::vector<Part> made(random_.below(3));
        for (Part& part : made) {
            part = {shape(), random_.chance(0.5F) ? Pose{} : Pose{vector(), rotation_from_vector(vector())}};
            if (random_.chance(0.3F)) {
                part.surface = {size(), random_.chance(0.5F), vector()};
            }
        }
        return made;
    }

    Scene scene_;
    Random random_;
    BodyId witness_;
    std::vector<BodyId> bodies_;
    std::vector<JointId> joints_{1};
    std::vector<MotorId> motors_{1};
};

TEST_CASE("no hostile value reaches an assert, or makes a result that is not finite") {
    const Space space = each_space();
    int accepted = 0;
    for (std::uint32_t seed = 1; seed <= 60; ++seed) {
        CAPTURE(seed);
        Abuser abuser{space, seed * 7919};
        for (int round = 0; round < 150; ++round) {
            accepted += abuser.act() ? 1 : 0;
            REQUIRE(abuser.step() == "none");
        }
        REQUIRE(abuser.spares_bystanders());
    }
    CHECK(accepted > 2000);
}

}  // namespace
}  // namespace fulcrum::test

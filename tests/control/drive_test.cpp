#include "scene.hpp"

#include <fulcrum/control/drive.hpp>

namespace fulcrum::test {
namespace {

/// A 20 kg slab on an upright slider, 1 m above the floor.
struct Lift : Scene {
    explicit Lift(Setting setting, const JointDrive::Tuning& tuning = {})
        : Scene(setting), slab(add_crate({0, 1.2F, 0}, 20)),
          joint(world.add_joint(
              {.type = JointType::slider, .body = slab, .anchor = {0, 1.2F, 0}, .axis = y_axis})),
          drive(joint, tuning) {}

    float position() const { return world.state(joint).position; }

    /// The positions passed through.
    Range seek(float target, float seconds) {
        Range range;
        run(seconds, [&](float) {
            drive.seek(world, target, 0, dt);
            range.add(position());
        });
        return range;
    }

    BodyId slab;
    JointId joint;
    JointDrive drive;
};

TEST_CASE("a joint drive travels at its top speed, arrives without sag, sleeps, and wakes for a new target") {
    in_every_setting([](Setting setting) {
        Lift lift{setting, {.max_speed = 2}};
        lift.seek(3, 1);
        CHECK(lift.world.state(lift.joint).speed == near(2, 0.01));
        CHECK(lift.seek(3, 5).high < 3.001F);
        CHECK(lift.position() == near(3, 0.001));
        CHECK(lift.world.is_asleep(lift.slab));
        lift.seek(2.5F, 1.5F);
        CHECK(lift.position() == near(2.5, 0.001));
    });
}

TEST_CASE("a joint drive closes its error at the rate kp / (1 + kd)") {
    in_every_setting({0.0F, 1.0F}, [](Setting setting, float kd) {
        Lift lift{setting, {.gains = {.kp = 1, .kd = kd}}};
        lift.seek(1, 1);
        CHECK(lift.position() == near(1 - std::exp(-1 / (1 + kd)), 0.02));
    });
}

TEST_CASE("a joint drive trails a moving target by speed / kp, unless it has ki or is told the speed") {
    in_every_setting([](Setting setting) {
        const auto lag = [&](PidGains gains, float told_speed) {
            Lift lift{setting, {.gains = gains}};
            lift.run(4,
                     [&](float time) { lift.drive.seek(lift.world, time - lift.dt, told_speed, lift.dt); });
            return 4 - lift.position();
        };
        CHECK(lag({.kp = 5}, 0) == near(0.2, 0.002));
        CHECK(lag({.kp = 5, .ki = 6}, 0) == near(0, 0.002));
        CHECK(lag({.kp = 5}, 1) == near(0, 0.002));
    });
}

TEST_CASE("a joint drive settles even with an absurd gain") {
    in_every_setting([](Setting setting) {
        Lift lift{setting, {.gains = {.kp = 1e5F}, .braking = 30}};
        lift.seek(0.5F, 2);
        CHECK(lift.seek(0.5F, 1).width() < 0.001F);
        CHECK(lift.position() == near(0.5, 0.001));
    });
}

TEST_CASE("a joint drive rests on what is in its way") {
    in_every_setting([](Setting setting) {
        Lift lift{setting, {.max_speed = 2}};
        lift.add_crate({0, 0.2F, 0}, 10);
        lift.seek(-1, 2);
        CHECK(lift.seek(-1, 1).width() < 0.002F);
        CHECK(lift.position() == near(-0.6, 0.035));
    });
}

TEST_CASE("a resting joint drive holds only what its friction can") {
    in_every_setting([](Setting setting) {
        Lift lift{setting};
        lift.drive.rest(lift.world, 1.1F * 20 * gravity);
        lift.run(0.5F);
        CHECK(lift.position() == near(0, 0.001));
        lift.drive.rest(lift.world, 0.5F * 20 * gravity);
        lift.run(0.3F);
        CHECK(lift.world.state(lift.joint).speed == near(-gravity / 2 * 0.3F, 0.02));
    });
}

TEST_CASE("a body drive lifts every mass by a metre with one tuning, and then lets it sleep") {
    in_every_setting({0.05F, 1.0F, 10.0F, 40.0F}, [](Setting setting, float mass) {
        Scene scene{setting};
        const BodyId crate = scene.add_crate({0, 0.2F, 0}, mass);
        BodyDrive drive{scene.world, crate, scene.at(0.1F, 0.3F, 0.2F), {}};
        const BodyDrive::Target target{.point = scene.at(0.1F, 1.3F, 0.2F), .orientation = no_rotation};
        Range height;
        float settled = 0;
        scene.run(5, [&](float time) {
            drive.seek(target, scene.dt);
            height.add(drive.point().y);
            settled = glm::distance(drive.point(), target.point) > 0.02F ? time : settled;
        });
        CHECK(settled <= (mass <= 10 ? 0.45F : 0.9F));
        CHECK(height.high < target.point.y + 0.002F);
        CHECK(drive.point() == near(target.point, 0.001));
        CHECK(scene.world.is_asleep(crate));
    });
}

TEST_CASE("a body drive turns a body about the held point") {
    in_every_setting({0.05F, 40.0F}, [](Setting setting, float mass) {
        Scene scene{setting};
        const BodyId plank = scene.add_crate({0, 3, 0}, mass, {1, 0.1F, 0.2F});
        const vec3 end{0.5F, 3, 0};
        BodyDrive drive{scene.world, plank, end, {}};
        const quat turned = rotation_from_degrees(scene.is_flat ? vec3{0, 0, 150} : vec3{40, -70, 150});
        scene.run(2, [&](float) { drive.seek({.point = end, .orientation = turned}, scene.dt); });
        CHECK(degrees_between(scene.world.pose(plank).rotation, turned) < 0.1F);
        CHECK(drive.point() == near(end, 0.002));

        scene.run(7, [&](float) { drive.seek({.point = end}, scene.dt); });
        CHECK(scene.world.pose(plank).position == near(end - y_axis * 0.5F, 0.01));
    });
}

TEST_CASE("a body drive pulls with no more than its strength") {
    in_every_setting([](Setting setting) {
        Scene scene{setting};
        const BodyId crate = scene.add_crate({0, 5, 0}, 100);
        BodyDrive drive{scene.world, crate, {0, 5, 0}, {.strength = 600}};
        scene.run(1, [&](float) { drive.seek({.point = {0, 6, 0}}, scene.dt); });
        CHECK(scene.world.state(crate).velocity.linear.y == near(6 - gravity, 0.02));
    });
}

TEST_CASE("a body drive lets go when it is destroyed, and may outlive its body") {
    in_every_setting([](Setting setting) {
        Scene scene{setting};
        const BodyId crate = scene.add_crate({0, 2, 0}, 5);
        {
            BodyDrive drive{scene.world, crate, {0, 2, 0}, {}};
            scene.run(4, [&](float) { drive.seek({.point = {0, 2, 0}}, scene.dt); });
            REQUIRE(scene.world.is_asleep(crate));
        }
        scene.run(0.3F);
        CHECK(scene.world.state(crate).velocity.linear.y == near(-gravity * 0.3F, 0.01));

        const BodyDrive drive{scene.world, crate, scene.world.pose(crate).position, {}};
        scene.world.remove(crate);
    });
}

}  // namespace
}  // namespace fulcrum::test

#include "holder.hpp"

namespace fulcrum::test {
namespace {

constexpr vec3 pivot{0, 1.6F, 0};

/// A body on a joint, in a frame whose origin is the anchor. Angles are in degrees.
struct Design {
    Part part;
    float mass = 5;
    vec3 handle{0};
    JointType type = JointType::hinge;
    vec3 axis = z_axis;
    std::optional<Limits> limits;
    float start = 0;
    Pose frame{pivot};
    bool rides = false;  ///< On a kinematic base.
};

Design lever(Limits limits) {
    return {.part = {Box{{0.1F, 1, 0.1F}}, {{0, 0.5F, 0}}},
            .mass = 2,
            .handle = {0, 0.8F, 0.05F},
            .limits = limits,
            .start = (limits.low + limits.high) / 2};
}

Design wheel(std::optional<Limits> limits = {}) {
    return {.part = {Cylinder{0.5F, 0.1F}, {.rotation = rotation_from_degrees({90, 0, 0})}},
            .handle = {0.4F, 0, 0.05F},
            .limits = limits};
}

/// It swings up in 2D, and away from the holder in 3D.
Design door(Space space, float mass) {
    const bool is_flat = space == Space::two_d;
    return {.part = {Box{is_flat ? vec3{1, 0.08F, 1} : vec3{1, 2, 0.08F}}, {{0.5F, 0, 0}}},
            .mass = mass,
            .handle = {0.85F, 0, 0.04F},
            .axis = is_flat ? z_axis : y_axis,
            .limits = Limits{0, 110},
            .frame = {{0, 1.05F, 0}}};
}

Design bolt() {
    return {.part = {Box{{0.4F, 0.1F, 0.1F}}},
            .handle = {0, 0, 0.05F},
            .type = JointType::slider,
            .axis = x_axis,
            .limits = Limits{0, 0.6F},
            .frame = {pivot, rotation_from_degrees({0, 0, 30})}};
}

/// The design, built and held by its handle.
struct Mechanism : Holder {
    Mechanism(Setting setting, const Design& plan) : Holder(setting), design(plan) {
        reach.reach = 4;
        grip = {.type = design.type, .axis = design.frame.rotation * design.axis};
        grip.friction = design.mass * gravity;
        if (design.rides) {
            grip.base = world.add_body(
                {.type = BodyType::kinematic, .pose = {design.frame.position}, .parts = {{Ball{0.02F}}}});
        } else {
            grip.anchor = design.frame.position;
        }
        if (design.limits) {
            grip.limits = Limits{design.limits->low * unit(), design.limits->high * unit()};
        }
        body = world.add_body({.type = BodyType::dynamic,
                               .pose = pose_at(design.start),
                               .parts = {design.part},
                               .mass = design.mass});
        grip.joint = world.add_joint({design.type, body, grip.base, design.frame.position, grip.axis,
                                      design.start * unit(), grip.limits});
        take(handle_at(design.start), grip);
    }

    float unit() const { return design.type == JointType::hinge ? radians(1) : 1; }
    float position() const { return world.state(grip.joint).position / unit(); }

    Pose pose_at(float place) const {
        const vec3 change = design.axis * (place * unit());
        return design.frame * (design.type == JointType::hinge
                                   ? Pose{.rotation = rotation_from_vector(change)}
                                   : Pose{change});
    }

    vec3 handle_at(float place) const {
        return pose_at(place).to_world(at(design.handle.x, design.handle.y, design.handle.z));
    }

    /// Leads the aim along the handle's track, and gives the positions that the joint passed through.
    Range trace(float from, float to, float seconds) {
        Range range;
        lead(
            seconds, [&](float fraction) { return aim_through(handle_at(glm::mix(from, to, fraction))); },
            [&] { range.add(position()); });
        return range;
    }

    vec3 aim_through(vec3 point) const { return glm::mix(reach.eye, point, aim_depth); }

    /// The positions that the joint passes through while the aim goes straight to a point.
    Range cut_to(vec3 point, float seconds) {
        Range range;
        glide(point, seconds, [&] { range.add(position()); });
        return range;
    }

    Design design;
    AxisGrip grip;
    BodyId body;
    float aim_depth = 1;  ///< How far along the line of sight to the handle the aim lies.
};

void swing_to_both_limits(Setting setting, const Design& design) {
    Mechanism scene{setting, design};
    const auto [low, high] = design.limits.value_or(Limits{});
    CHECK(scene.watch(0.3F, [&] { return scene.position(); }).width() < 0.1F);
    CHECK(scene.trace(design.start, high + 40, 1.5F).high == near(high, 0.5));
    CHECK(degrees_between(scene.world.pose(scene.body).rotation, scene.pose_at(high).rotation) < 0.5F);
    CHECK(scene.trace(high + 40, low - 40, 2.5F).low == near(low, 0.5));
    scene.trace(low - 40, design.start, 1.5F);
    scene.wait(0.6F);
    CHECK(scene.position() == near(design.start, 0.2));
    scene.hand.release();
    scene.run(2);
    CHECK(scene.position() == near(design.start, 0.3));
}

TEST_CASE("a lever keeps any limits, and stays where it is let go") {
    for (const Limits limits : {Limits{-45, 45}, {-135, 135}, {0, 270}, {-350, 0}, {135, 225}}) {
        CAPTURE(limits.low);
        in_every_setting([&](Setting setting) { swing_to_both_limits(setting, lever(limits)); });
    }
}

TEST_CASE("a lever works at any orientation") {
    in_every_setting({90.0F, 180.0F, -37.0F}, [](Setting setting, float roll) {
        Design design = lever({-60, 60});
        const bool tilts = setting.space == Space::three_d;
        design.frame.rotation = rotation_from_degrees(tilts ? vec3{-35, 25, roll} : vec3{0, 0, roll});
        swing_to_both_limits(setting, design);
    });
}

TEST_CASE("a lever of any mass, flung at a limit, stops there") {
    in_every_setting({0.05F, 2.0F, 40.0F}, [](Setting setting, float mass) {
        Design design = lever({-45, 45});
        design.mass = mass;
        Mechanism scene{setting, design};
        CHECK(scene.trace(0, 120, 0.1F).high < 45.5F);
        CHECK(scene.watch(1.5F, [&] { return scene.position(); }).high == near(45, 0.5));
    });
}

TEST_CASE("a wheel counts turns, stops at its limit, and unwinds half a turn of slack first") {
    in_every_setting([](Setting setting) {
        Mechanism scene{setting, wheel(Limits{0, 1080})};
        scene.trace(0, 810, 4);
        CHECK(scene.position() == near(810, 1));
        CHECK(scene.trace(810, 1500, 3).high == near(1080, 0.5));
        CHECK(scene.trace(1500, 1330, 1).low == near(1080, 0.5));
        scene.trace(1330, 1140, 1);
        scene.wait(1);
        CHECK(scene.position() == near(900, 0.5));
    });
}

TEST_CASE("a pointer that crosses the axis does not flip the wheel") {
    in_every_setting({0.0F, 0.01F, -0.03F}, [](Setting setting, float miss) {
        for (const float seconds : {1.0F, 1.0F / 60}) {
            Mechanism scene{setting, wheel()};
            scene.glide(scene.reach.aim + y_axis * miss, 0.2F);
            scene.cut_to(scene.handle_at(180) + y_axis * miss, seconds);
            const Range range = scene.cut_to(scene.reach.aim, 0.5F);
            CHECK(std::max(-range.low, range.high) < 45);

            // Going round brings the handle back under the pointer.
            scene.trace(180, 630, 3);
            scene.wait(0.6F);
            CHECK(scene.held_point() == near(scene.reach.aim, 0.003));
        }
    });
}

TEST_CASE("a wheel taken on its very axis can still be turned") {
    in_every_setting([](Setting setting) {
        Design design = wheel();
        design.handle = {0, 0, 0.05F};
        Mechanism scene{setting, design};
        scene.design.handle.x = 0.3F;
        scene.glide(scene.handle_at(0), 0.3F);
        scene.trace(0, 720, 4);
        CHECK(scene.position() == near(720, 1));
    });
}

TEST_CASE("in 3D a mechanism follows the line of sight, whatever the aim's depth") {
    for (const float depth : {0.6F, 1.5F}) {
        Mechanism hinged{{Space::three_d}, wheel()};
        hinged.aim_depth = depth;
        hinged.trace(0, 200, 1);
        hinged.wait(1);
        CHECK(hinged.position() == near(200, 0.5));

        Mechanism sliding{{Space::three_d}, bolt()};
        sliding.aim_depth = depth;
        sliding.trace(0, 0.4F, 1);
        sliding.wait(1);
        CHECK(sliding.position() == near(0.4, 0.003));
    }
}

TEST_CASE("a door seen edge-on does not jump as the line of sight crosses its plane, and still opens") {
    for (const float eye_above_handle : {0.0F, 0.01F, -0.01F}) {
        Design design = door(Space::three_d, 20);
        design.handle.y = 0.55F - eye_above_handle;
        design.start = 30;
        Mechanism scene{{Space::three_d}, design};
        const vec3 handle = scene.reach.aim;
        CHECK(scene.cut_to(handle + y_axis * 0.05F, 0.5F).width() < 1);
        CHECK(scene.cut_to(handle - y_axis * 0.05F, 1).width() < 1);
        scene.trace(30, 80, 1);
        scene.wait(1);
        CHECK(scene.position() == near(80, 0.2));
    }
}

TEST_CASE("a door follows the hand") {
    in_every_setting({0.5F, 20.0F, 40.0F}, [](Setting setting, float mass) {
        Mechanism scene{setting, door(setting.space, mass)};
        scene.trace(0, 70, 1.5F);
        CHECK(scene.position() == near(70, 0.5));
        CHECK(scene.watch(1, [&] { return scene.position(); }).high < 71.5F);
        CHECK(scene.held_point() == near(scene.reach.aim, 0.002));
    });
}

TEST_CASE("a door is stopped, and still, against what is behind it") {
    in_every_setting({0.5F, 20.0F}, [](Setting setting, float mass) {
        Mechanism scene{setting, door(setting.space, mass)};
        // The block's near face is 0.5 m from the closed door, whose far corner meets it.
        scene.add_block(scene.is_flat ? vec3{1, 2.05F, 0} : vec3{1, 1, -1},
                        scene.is_flat ? vec3{1} : vec3{1, 2, 1});
        const float touching = degrees(std::asin(0.5F / std::hypot(1.0F, 0.04F)) - std::atan(0.04F));
        CHECK(scene.trace(0, 90, 1.5F).high == near(touching, 1.5));
        CHECK(scene.watch(1, [&] { return scene.position(); }).width() < 0.1F);
    });
}

TEST_CASE("a lever too heavy for the holder is not raised") {
    in_every_setting([](Setting setting) {
        // Level, its weight needs a force of 0.5 / 0.8 of itself at the handle.
        for (const float share : {0.9F, 1.2F}) {
            Design design = lever({-90, 0});
            design.start = -90;
            design.mass = 40;
            Mechanism scene{setting, design};
            scene.reach.strength = share * design.mass * gravity * 0.5F / 0.8F;
            scene.trace(-90, -30, 1);
            scene.wait(2);
            CHECK(scene.position() == near(share < 1 ? -90 : -30, 1));
        }
    });
}

TEST_CASE("a slider follows the pointer along its axis, between its limits") {
    in_every_setting([](Setting setting) {
        Mechanism scene{setting, bolt()};
        scene.trace(0, 0.3F, 0.5F);
        scene.wait(0.6F);
        CHECK(scene.position() == near(0.3, 0.001));
        CHECK(scene.trace(0.3F, 1.2F, 0.5F).high == near(0.6, 0.003));
        CHECK(scene.trace(1.2F, 0.65F, 0.5F).low == near(0.6, 0.003));
        CHECK(scene.trace(0.65F, -0.5F, 1).low == near(0, 0.003));
    });
}

TEST_CASE("a mechanism on a moving base is worked in the base's frame") {
    in_every_setting([](Setting setting) {
        Design design = lever({-60, 60});
        design.rides = true;
        Mechanism scene{setting, design};
        const vec3 eye = design.frame.to_local(scene.reach.eye);
        scene.run(3, [&](float time) {
            scene.reach.eye = scene.design.frame.to_world(eye);
            scene.reach.aim = scene.handle_at(40 * std::min(time, 1.0F));
            scene.hand.update(scene.reach, scene.dt);
            scene.design.frame = {pivot + x_axis * (time * time / 2),
                                  rotation_from_degrees({0, 0, 10 * time})};
            scene.world.move_to(scene.grip.base, scene.design.frame);
        });
        CHECK(scene.position() == near(40, 0.5));

        scene.world.remove(scene.grip.base);
        scene.wait(scene.dt);
        CHECK_FALSE(scene.hand.held());
    });
}

TEST_CASE("a mechanism left far out of reach is let go, and its friction stops it") {
    in_every_setting([](Setting setting) {
        Mechanism scene{setting, wheel()};
        scene.trace(0, 90, 0.5F);
        REQUIRE(scene.hand.held() == scene.body);
        scene.reach.eye.x -= 6;
        scene.wait(0.5F);
        CHECK_FALSE(scene.hand.held());
        CHECK(scene.world.state(scene.grip.joint).speed == near(0, 1e-3));
        CHECK(scene.position() == near(90, 6));
    });
}

}  // namespace
}  // namespace fulcrum::test

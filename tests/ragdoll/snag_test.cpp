// Limbs that are caught in the world.

#include <fulcrum/rig/mannequin.hpp>
#include <support/check.hpp>

#include <bench/falls/trials.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

/// The mannequin at ease, and ways to look at its right hand.
struct Caught {
    Caught(Space space, int rate)
        : yard(space, rate, Rig::standing(mannequin(), 1.8F), mannequin()->find_clip("idle")),
          figure(yard.add_figure({})) {}

    BodyId body(std::string_view name) const {
        const std::vector<PhysicalBone>& bones = figure.puppet().physique().bones;
        return figure.puppet().body(std::ranges::find(bones, name, &PhysicalBone::name) - bones.begin());
    }
    vec3 hand() const { return yard.world.pose(body("hand.R")).position; }

    /// Holds the limp right arm out in front.
    void raise_arm() {
        Strength strength;
        strength.regions.at(static_cast<std::size_t>(Region::right_arm)) = 0;
        const MotorId lift = yard.world.add_motor(body("hand.R"), hand());
        const vec3 goal{0.62F, 1.35F, hand().z};
        for (float time = 0; time < 1; time += yard.dt) {
            yard.world.command(lift, {(goal - hand()) * 8.0F, 150});
            yard.step(strength);
        }
        yard.world.remove(lift);
    }

    /// Returns the greatest speed of any bone.
    float play(float seconds, const Strength& strength = {}) {
        float fastest = 0;
        for (float time = 0; time < seconds - yard.dt / 2; time += yard.dt) {
            yard.step(strength);
            for (std::size_t bone = 0; bone < figure.puppet().size(); ++bone) {
                fastest = std::max(fastest,
                                   glm::length(yard.world.state(figure.puppet().body(bone)).velocity.linear));
            }
        }
        return fastest;
    }

    bench::Yard yard;
    Ragdoll& figure;
};

TEST_CASE("an arm that is caught over a bar is freed within half a second, and nothing is flung") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const int rate : {30, 60, 120}) {
            CAPTURE(rate);
            CAPTURE(space == Space::two_d);
            Caught scene{space, rate};
            const vec3 home = scene.hand();
            scene.raise_arm();
            scene.yard.add_block({0.5F, 1.19F, 0}, {0.5F, 0.06F, 3});
            float fastest = scene.play(0.1F);
            CHECK(scene.hand().y > 1.19F);
            fastest = std::max(fastest, scene.play(0.4F));
            CHECK(scene.hand() == near(home, 0.08));
            CHECK(fastest < 7);
            CHECK(scene.figure.state() == Ragdoll::State::standing);
        }
    }
}

TEST_CASE("an arm that is left behind a pole as the figure moves on is freed") {
    for (const int rate : {30, 60, 120}) {
        CAPTURE(rate);
        Caught scene{Space::three_d, rate};
        const vec3 home = scene.hand();
        scene.yard.add_block({0.4F, 1.05F, home.z + 0.035F}, {0.06F, 0.6F, 0.08F});
        float astray_for = 0;
        float furthest = 0;
        for (float time = 0; time < 2; time += scene.yard.dt) {
            scene.yard.places[0].position.x += scene.yard.dt;
            CHECK(scene.play(scene.yard.dt) < 7);
            const float astray = glm::distance(scene.hand(), scene.yard.places[0].to_world(home));
            furthest = std::max(furthest, astray);
            astray_for += astray > 0.08F ? scene.yard.dt : 0;
        }
        CHECK(furthest > 0.08F);
        CHECK(astray_for < 0.5F);
        CHECK(scene.figure.state() == Ragdoll::State::standing);
    }
}

TEST_CASE("a limb whose target is inside a wall stays out of the wall") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        bench::Yard yard{space, 60, Rig::standing(mannequin(), 1.8F), mannequin()->find_clip("carry")};
        const Puppet& puppet = yard.add_figure({}).puppet();
        yard.add_block({1.8F, 1.5F, 0}, {2, 3, 4});
        float furthest = 0;
        for (int step = 0; step < 180; ++step) {
            yard.places[0].position.x = std::min(yard.places[0].position.x + yard.dt, 0.5F);
            yard.step();
            for (const Pose& pose : puppet.poses()) {
                furthest = std::max(furthest, pose.position.x);
            }
        }
        CHECK(furthest > 0.7F);
        CHECK(furthest < 0.8F);
    }
}

TEST_CASE("a limp figure that is dragged by a foot is held up by a post for under half a second") {
    const Strength limp{.whole = 0};
    for (int place = -12; place <= 12; ++place) {
        const float aside = 0.025F * static_cast<float>(place);
        CAPTURE(aside);
        Caught scene{Space::three_d, 60};
        World& world = scene.yard.world;
        const auto at = [&](std::string_view bone) { return world.pose(scene.body(bone)).position; };
        scene.play(3, limp);
        const vec3 start = at("hips");
        const vec3 along = glm::normalize(horizontal(start - at("chest")));
        const vec3 across = glm::cross(y_axis, along);
        const vec3 left = glm::dot(at("thigh.L") - at("thigh.R"), across) > 0 ? across : -across;
        const MotorId left_foot = world.add_motor(scene.body("foot.L"), at("foot.L"));
        const MotorId right_foot = world.add_motor(scene.body("foot.R"), at("foot.R"));
        for (int step = 0; step < 60; ++step) {
            world.command(left_foot, {(start + along * 0.75F + left * 0.4F - at("foot.L")) * 8.0F, 200});
            world.command(right_foot, {(start + along * 0.75F - left * 0.4F - at("foot.R")) * 8.0F, 200});
            scene.yard.step(limp);
        }
        world.remove(right_foot);
        const vec3 post = start + along * 0.6F + left * aside;
        scene.yard.add_block(post, {0.1F, 4, 0.1F});
        world.command(left_foot, {along * 1.5F, 700});
        float held_up_for = 0;
        for (float time = 0; time < 2.5F; time += scene.yard.dt) {
            const vec3 before = at("foot.L");
            REQUIRE(scene.play(scene.yard.dt, limp) < 7);
            const bool is_held_up = glm::dot(at("foot.L") - before, along) < 0.5F * scene.yard.dt;
            held_up_for = is_held_up ? held_up_for + scene.yard.dt : 0;
            REQUIRE(held_up_for < 0.5F);
        }
        CHECK(glm::dot(at("hips") - post, along) > 0.5F);
    }
}

TEST_CASE("a limp figure that is hauled into the middle of a thin wall stays on its side of it") {
    const Strength limp{.whole = 0};
    for (const Space space : {Space::two_d, Space::three_d}) {
        Caught scene{space, 60};
        World& world = scene.yard.world;
        scene.play(3, limp);
        scene.yard.add_block({3.05F, 2, 0}, {0.1F, 4, 12});
        const BodyId hips = scene.body("hips");
        world.command(world.add_motor(hips, world.pose(hips).position), {x_axis * 1.5F, 700});
        scene.play(5, limp);
        float furthest = 0;
        for (const Pose& bone : scene.figure.puppet().poses()) {
            furthest = std::max(furthest, bone.position.x);
        }
        // The middle of a bone that touches the wall is within half a thigh's length of it.
        CHECK(furthest > 3 - 0.25F);
        CHECK(furthest < 3.05F);
    }
}

TEST_CASE("a limp limb with a thin wall through its wrist comes back to the side of its body") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Caught scene{space, 60};
        scene.raise_arm();
        const float wall = (scene.hand().x + scene.yard.world.pose(scene.body("forearm.R")).position.x) / 2;
        scene.yard.add_block({wall, 1.5F, 0}, {0.02F, 3, 4});
        Strength strength;
        strength.regions.at(static_cast<std::size_t>(Region::right_arm)) = 0;
        CHECK(scene.play(0.5F, strength) < 7);
        CHECK(scene.hand().x < wall);
    }
}

}  // namespace
}  // namespace fulcrum::test

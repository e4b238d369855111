#include "holder.hpp"

#include <utility>

namespace fulcrum::test {
namespace {

constexpr FreeGrip palm{.keeps_orientation = true};
constexpr FreeGrip pinch{.keeps_orientation = false};

/// A crate at rest at the origin.
struct Crate : Holder {
    Crate(Setting setting, float mass) : Holder(setting), body(add_crate({0, 0.2F, 0}, mass)) { run(0.5F); }

    /// On the face that the holder sees.
    vec3 front(float x, float y) const { return at(x, y, 0.2F); }
    vec3 centre() const { return world.pose(body).position; }

    void lift() {
        take(front(0, 0.2F), palm);
        glide(front(0, 1.2F), 0.5F);
    }

    /// Between the holder and the crate.
    BodyId add_wall(Surface surface = {}) {
        return is_flat ? add_block({-0.8F, 1.5F, 0}, {0.1F, 3, 4}, surface)
                       : add_block({0, 1.5F, 0.8F}, {4, 3, 0.1F}, surface);
    }

    BodyId add_character(vec3 feet) {
        return world.add_body({.type = BodyType::character,
                               .pose = {feet + y_axis * 0.9F},
                               .parts = {{Capsule{}}},
                               .mass = 70});
    }

    BodyId body;
};

TEST_CASE("a pick needs reach, leave to take, and something loose under the aim") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 5};
        const vec3 face = scene.front(0.1F, 0.3F);
        CHECK(scene.picked(face) == scene.body);
        CHECK(pick(scene.world, scene.reach, [](BodyId) { return true; }).value_or(Pick{}).point ==
              near(face, 0.005));
        CHECK_FALSE(pick(scene.world, scene.reach, [](BodyId) { return false; }));
        CHECK_FALSE(scene.picked({1, 0, 0}));
        CHECK_FALSE(scene.picked(scene.reach.eye));
        scene.reach.reach = glm::distance(scene.reach.eye, face) - 0.02F;
        CHECK_FALSE(scene.picked(face));
    });
}

TEST_CASE("a wall hides a crate, unless it is one-way or the holder passes through it") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 5};
        const vec3 face = scene.front(0, 0.2F);
        scene.reach.self = scene.add_character(horizontal(scene.reach.eye));
        scene.add_character(horizontal(scene.reach.eye) / 2.0F);
        scene.add_wall({.one_way = true});
        CHECK(scene.picked(face) == scene.body);
        const BodyId wall = scene.add_wall();
        CHECK_FALSE(scene.picked(face));
        scene.world.set_filter(wall, {.layer = 2, .ignores = 1});
        CHECK(scene.picked(face) == scene.body);
    });
}

TEST_CASE("in 2D a pick forgives a near miss, and prefers the thin thing") {
    Crate scene{{Space::two_d}, 5};
    CHECK(scene.picked({0.24F, 0.2F, 0}) == scene.body);
    CHECK_FALSE(scene.picked({0.27F, 0.2F, 0}));
    const BodyId stick = scene.add_crate({0, 0.5F, 0}, 1, {0.04F, 1, 0.04F});
    CHECK(scene.picked({0, 0.2F, 0}) == stick);
    CHECK(scene.picked({0.05F, 0.2F, 0}) == scene.body);
}

TEST_CASE("in 2D a door hides a crate, and another crate does not") {
    Crate scene{{Space::two_d}, 5};
    const BodyId slab = scene.add_crate({-0.8F, 1, 0}, 20, {0.2F, 2, 1});
    CHECK(scene.picked({0, 0.2F, 0}) == scene.body);
    const auto anything = [](BodyId) { return true; };
    const auto is_slab = [&](BodyId body) { return body == slab; };
    CHECK_FALSE(pick(scene.world, scene.reach, anything, is_slab));
    scene.reach.aim = {-0.8F, 1, 0};
    CHECK(pick(scene.world, scene.reach, anything, is_slab));
}

TEST_CASE("in 3D a pick takes the first thing on the line, however deep the aim") {
    Crate scene{{Space::three_d}, 5};
    const vec3 face = scene.front(0, 0.2F);
    CHECK(scene.picked(glm::mix(scene.reach.eye, face, 0.1F)) == scene.body);
    CHECK(scene.picked(glm::mix(scene.reach.eye, face, 9.0F)) == scene.body);
    const BodyId nearer = scene.add_crate(glm::mix(scene.reach.eye, face, 0.5F), 1);
    CHECK(scene.picked(face) == nearer);
}

TEST_CASE("a hand lifts every mass with no overshoot, sag or jitter") {
    in_every_setting({0.05F, 1.0F, 10.0F, 40.0F}, [](Setting setting, float mass) {
        Crate scene{setting, mass};
        scene.take(scene.front(0, 0.2F), palm);
        scene.wait(0.3F);
        scene.reach.aim = scene.front(0, 1.2F);
        const auto miss = [&] { return glm::distance(scene.held_point(), scene.reach.aim); };
        CHECK(scene.watch(mass <= 10 ? 0.45F : 0.9F, [&] { return scene.held_point().y; }).high < 1.202F);
        CHECK(scene.watch(1, miss).high < 0.02F);
        CHECK(miss() < 0.001F);
        CHECK(scene.drift(scene.body, 1) < 0.0005F);
    });
}

TEST_CASE("taking hold causes no bump, the first time or later") {
    in_every_setting({true, false}, [](Setting setting, bool keeps_orientation) {
        Crate scene{setting, 3};
        scene.take(scene.front(-0.1F, 0.3F), FreeGrip{keeps_orientation});
        CHECK(scene.drift(scene.body, 1) < 0.002F);
        scene.hand.release();
        scene.glide({1, 2.5F, 0}, 0.5F);
        scene.take(scene.front(0.12F, 0.1F), FreeGrip{keeps_orientation});
        CHECK(scene.drift(scene.body, 1) < 0.002F);
    });
}

TEST_CASE("a body taken far from the aim sets off gently, and gets there") {
    Crate scene{{Space::three_d}, 3};
    const vec3 halfway = glm::mix(scene.reach.eye, scene.front(0, 0.2F), 0.5F);
    scene.take(halfway, palm);
    CHECK(scene.drift(scene.body, 2 * scene.dt) < 0.005F);
    scene.wait(1.5F);
    CHECK(scene.held_point() == near(halfway, 0.001));
}

TEST_CASE("a held body stays within reach") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 2};
        scene.take(scene.front(0, 0.2F), palm);
        scene.glide(scene.front(7, 3), 2);
        scene.wait(1);
        const vec3 toward = glm::normalize(scene.reach.aim - scene.reach.eye);
        CHECK(scene.held_point() == near(scene.reach.eye + toward * 3.0F, 0.002));
    });
}

TEST_CASE("what is too heavy to lift stays down, and can be dragged") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 120};
        scene.take(scene.front(0, 0.2F), palm);
        scene.reach.aim = scene.front(0, 1.2F);
        CHECK(scene.watch(1, [&] { return scene.centre().y; }).high < 0.22F);
        scene.reach.aim = scene.front(-0.7F, 0.3F);
        scene.wait(4);
        CHECK(scene.centre().x == near(-0.7, 0.1));
    });
}

TEST_CASE("a plank hangs straight from a pinch, and stays level in a palm") {
    in_every_setting({0.05F, 2.0F, 40.0F}, [](Setting setting, float mass) {
        for (const FreeGrip& grip : {pinch, palm}) {
            Holder scene{setting};
            const BodyId plank = scene.add_crate({0.4F, 0.05F, 0}, mass, {1, 0.1F, 0.1F});
            scene.run(0.5F);
            scene.take(scene.at(0, 0.05F, 0.05F), grip);
            scene.glide(scene.at(0, 1.8F, 0.05F), 1);
            scene.wait(4);
            const Range lean = scene.watch(1, [&] {
                const Pose pose = scene.world.pose(plank);
                const vec3 hang = glm::normalize(pose.position - scene.held_point());
                return grip.keeps_orientation ? degrees_between(pose.rotation, no_rotation)
                                              : degrees(std::atan2(glm::length(horizontal(hang)), -hang.y));
            });
            CHECK(lean.high < 2);
            CHECK(scene.held_point() == near(scene.reach.aim, 0.002));
        }
    });
}

TEST_CASE("a crate yanked up by a corner swings about a steady point") {
    in_every_setting({0.05F, 10.0F, 40.0F}, [](Setting setting, float mass) {
        Crate scene{setting, mass};
        scene.take(scene.front(0.16F, 0.36F), pinch);
        scene.reach.aim.y += 1;
        scene.wait(mass <= 10 ? 0.5F : 0.9F);
        CHECK(scene.watch(3, [&] { return glm::distance(scene.held_point(), scene.reach.aim); }).high <
              0.02F);
    });
}

TEST_CASE("a crate pressed into a wall stays out of it, is still, and gets no kick on release") {
    in_every_setting({0.05F, 0.2F, 20.0F}, [](Setting setting, float mass) {
        Crate scene{setting, mass};
        scene.add_block({0.625F, 2, 0}, {0.05F, 4, 4});
        scene.take(scene.front(0, 0.2F), palm);
        scene.glide(scene.front(0, 1.5F), 0.5F);
        scene.wait(0.5F);
        scene.reach.aim = scene.front(1.2F, 1.5F);
        CHECK(scene.watch(1, [&] { return scene.centre().x; }).high == near(0.4, 0.02));
        CHECK(scene.drift(scene.body, 1) < 0.002F);
        CHECK(scene.centre().y == near(1.5, 0.05));
        scene.hand.release();
        CHECK(scene.watch(0.3F, [&] { return scene.centre().x; }).width() < 0.02F);
    });
}

TEST_CASE("a held crate keeps up with a running holder, even if the aim is read every other step") {
    in_every_setting({1, 2}, [](Setting setting, int steps_between_readings) {
        Crate scene{setting, 10};
        scene.lift();
        const vec3 ahead = scene.reach.aim - scene.reach.eye;
        scene.reach.velocity = {6, 0, 0};
        int step = 0;
        scene.run(2, [&](float) {
            scene.reach.eye += scene.reach.velocity * scene.dt;
            if (++step % steps_between_readings == 0) {
                scene.reach.aim = scene.reach.eye + ahead;
            }
            scene.hand.update(scene.reach, scene.dt);
        });
        const float staleness = 6 * scene.dt * static_cast<float>(steps_between_readings - 1);
        CHECK(scene.held_point() == near(scene.reach.aim, 0.005F + staleness));
    });
}

TEST_CASE("a held crate stays at a still aim while its holder walks") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 10};
        scene.lift();
        scene.reach.velocity = {1, 0, 0};
        scene.glide(scene.reach.aim, 1.5F, [&] { scene.reach.eye.x += scene.dt; });
        CHECK(scene.held_point() == near(scene.reach.aim, 0.002));
    });
}

TEST_CASE("nobody lifts what they stand on, nor what that rests on") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 5};
        const BodyId upper = scene.add_crate({0, 0.62F, 0}, 5);
        scene.run(3);
        const vec3 face = scene.front(0, 0.2F);
        for (const BodyId ground : {scene.body, upper}) {
            scene.reach.ground = {};
            scene.take(face, palm);
            scene.wait(0.1F);
            CHECK(scene.hand.held() == scene.body);
            scene.reach.ground = ground;
            scene.wait(scene.dt);
            CHECK_FALSE(scene.hand.held());
            CHECK_FALSE(scene.picked(face));
        }
        scene.reach.ground = scene.body;
        CHECK(scene.picked(scene.front(0, 0.6F)) == upper);
    });
}

TEST_CASE("a crate pulled up under a holder in the air is let go") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 20};
        scene.reach.eye = {0, 2.4F, 0};
        scene.reach.self = scene.add_character({0, 0.8F, 0});
        scene.take({0, 0.39F, 0}, palm);
        scene.glide({0, 1.4F, 0}, 0.5F);
        CHECK_FALSE(scene.hand.held());
    });
}

TEST_CASE("the hold breaks after a second at over 2 m from its target") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 500};
        scene.take(scene.front(0, 0.2F), palm);
        for (int i = 0; i < 2; ++i) {
            scene.reach.aim = scene.front(0, 2.1F);
            scene.wait(1.5F);
            scene.reach.aim = scene.front(0, 2.3F);
            scene.wait(0.9F);
            CHECK(scene.hand.held() == scene.body);
        }
        scene.wait(0.2F);
        CHECK_FALSE(scene.hand.held());
    });
}

TEST_CASE("a hand is empty once its body is removed") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 5};
        scene.take(scene.front(0, 0.2F), pinch);
        scene.wait(0.1F);
        scene.world.remove(scene.body);
        CHECK_FALSE(scene.hand.held());
        CHECK_FALSE(scene.hand.point());
        CHECK_NOTHROW(scene.wait(0.1F));
    });
}

TEST_CASE("a moved hand keeps its hold, and a destroyed one drops it") {
    in_every_setting([](Setting setting) {
        Crate scene{setting, 5};
        scene.lift();
        scene.wait(4);
        {
            const Hand other = std::exchange(scene.hand, Hand{});
            CHECK(other.held() == scene.body);
            CHECK(scene.drift(scene.body, 0.2F) < 0.001F);
        }
        scene.run(1.5F);
        CHECK(scene.centre().y == near(0.2, 0.02));
    });
}

TEST_CASE("the same input gives the same hash, and another aim another") {
    in_every_setting([](Setting setting) {
        const auto hash_after = [&](float height) {
            Crate scene{setting, 5};
            scene.take(scene.front(0.1F, 0.3F), pinch);
            scene.glide(scene.front(0, height), 0.5F);
            Hasher hasher;
            scene.hand.hash(hasher);
            return hasher.value();
        };
        CHECK(hash_after(1) == hash_after(1));
        CHECK(hash_after(1) != hash_after(1.01F));
    });
}

}  // namespace
}  // namespace fulcrum::test

// Free joints as entities.

#include "rig.hpp"

using namespace fulcrum;
using namespace fulcrum::test;

TEST_CASE("a hinge's servo lifts a crate to its angle, if its torque is enough") {
    for (const float torque : {90.0F, 300.0F}) {
        in_both_spaces([=](Stage& stage) {
            stage.add("it", "hinge", vec3{0},
                      fmt::format("body: bob, limits: [0, 90], servo: 0.5, torque: {}", torque));
            stage.add("bob", "crate", x_axis, "size: [1, 0.4, 0.4]");
            stage.play(3);
            const float angle = torque > 10 * g ? 45 : 0;
            CHECK(stage.value("it.angle") == near(angle, 0.3));
            CHECK(stage.at("bob") == near(glm::angleAxis(radians(angle), z_axis) * x_axis, 0.01));
        });
    }
}

TEST_CASE("a crate hangs from a spring by Hooke's law") {
    in_both_spaces([](Stage& stage) {
        stage.add("bob", "crate", {0, -2, 0});
        stage.add("it", "spring", vec3{0}, "body: bob, length: 1.5, stiffness: 200, damping: 60");
        stage.play(5);
        CHECK(stage.value("it.span") == near(1.5 + 10 * g / 200, 0.005));
        CHECK(stage.at("bob").y == near(-stage.value("it.span"), 1e-3));
    });
}

TEST_CASE("a crate falls freely on a slack rope, and then hangs at its length") {
    in_both_spaces([](Stage& stage) {
        stage.add("beam", "block", {0, 0.5F, 0});
        stage.add("bob", "crate", {0, -2.4F, 0});
        stage.add("it", "rope", vec3{0}, "body: bob, to: beam, length: 4");
        stage.play(0.5F);
        CHECK(stage.velocity("bob").y == near(-g * 0.5, 0.01));
        CHECK(watch(stage, "it.span", 2).high == near(4, 0.01));
        CHECK(stage.at("bob") == near({0, -4.4F, 0}, 0.01));
    });
}

TEST_CASE("a weld holds a crate out from a moving platform") {
    in_both_spaces([](Stage& stage) {
        stage.add("lift", "platform", vec3{0}, "size: [1, 1, 1], path: [[0, 0, 0], [0, 20, 0]]");
        stage.add("bob", "crate", {1.5F, 0, 0}, "size: [2, 0.4, 0.4]");
        stage.add("it", "weld", {0.5F, 0, 0}, "body: bob, parent: lift");
        stage.play(2);
        CHECK(stage.at("bob") - stage.at("lift") == near({1.5F, 0, 0}, 0.005));
    });
}

TEST_CASE("removing a joint or either of its ends lets go, and leaves nothing drawn") {
    for (const std::string kind : {"hinge", "spring", "rope", "weld"}) {
        for (const std::string removed : {"it", "beam", "bob"}) {
            CAPTURE(kind);
            CAPTURE(removed);
            in_both_spaces(
                [&](Stage& stage) {
                    stage.add("beam", "block", {0, 0.5F, 0});
                    stage.add("bob", "crate", {0, -2, 0});
                    stage.add("it", kind, vec3{0}, "body: bob, to: beam");
                    stage.play(6);
                    CHECK(stage.at("bob").y == near(-2, 0.25));
                    stage.sim().remove(stage.sim().find(removed));
                    stage.play(0.5F);
                    CHECK((removed == "bob" || stage.velocity("bob") == near({0, -g * 0.5F, 0}, 0.05)));
                    DrawList list;
                    stage.sim().draw(list, 0.5F);
                    CHECK(list.solids.size() == (removed == "it" ? 2 : 1));
                },
                {60});
        }
    }
}

TEST_CASE("when one of several jointed crates respawns they all do, and nothing is flung") {
    for (const std::string kind : {"hinge", "spring", "rope", "weld"}) {
        CAPTURE(kind);
        in_both_spaces([&](Stage& stage) {
            stage.add("first", kind, {0, -2, 0}, "body: low, to: middle");
            stage.add("second", kind, vec3{0}, "body: middle, to: top");
            stage.add("top", "crate", vec3{0});
            stage.add("middle", "crate", {0, -2, 0});
            stage.add("low", "crate", {0, -4, 0});
            const float free_fall = std::sqrt(2 * g * (-4 - stage.sim().fall_limit()));
            bool apart = false;
            for (float time = 0; time < 6; time += stage.dt()) {
                stage.play(stage.dt());
                // The rest follow the first before the world steps again.
                const bool was_apart =
                    std::exchange(apart, !(stage.at("top") - stage.at("low") == near({0, 4, 0}, 0.02)));
                REQUIRE_FALSE((was_apart && apart));
                REQUIRE(glm::length(stage.velocity("top")) < free_fall + 1);
            }
            // They are still joined.
            stage.sim().world().apply_impulse(body_of(stage, "top"), y_axis * 60.0F, stage.at("top"));
            const float falling = stage.velocity("low").y;
            stage.play(0.3F);
            CHECK(stage.velocity("low").y > falling - 0.3F * g + 0.5F);
        });
    }
}

TEST_CASE("a joint that names what it cannot hold is refused at its line") {
    for (const auto& [fields, cause] :
         {std::pair{"body: exit", "`exit` is not a body, so no joint can hold it"},
          std::pair{"body: bob, to: exit", "`exit` is not a body, so no joint can hold it"},
          std::pair{"body: beam", "`body` must be free to move, like a crate, and `beam` is not"},
          std::pair{"body: bob, to: hero", "a joint cannot hold a character"},
          std::pair{"body: bob, to: bob", "a joint cannot join a body to itself"}}) {
        Stage stage{Space::three_d, 60};
        stage.add("it", "rope", vec3{0}, fields);
        stage.add("exit", "goal", vec3{0});
        stage.add("bob", "crate", vec3{0});
        stage.add("beam", "block", vec3{0});
        stage.hero();
        const std::string message = fmt::format("stage:4:3: error: `it` cannot be built: {}", cause);
        CHECK_THROWS_WITH_AS(stage.sim(), message.c_str(), FileError);
    }
}

// Levers and gates in a whole simulation, worked by a player.

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

TEST_CASE("a lever that is pulled over opens its gate, and stays over") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("lever", "lever", {0, 0.2F, 0}, "start: -45");
        stage.add("gate", "gate", {5, 1.5F, 0}, "open: lever.travel");
        stage.hero(stage.flat() ? vec3{-1.5F, 0, 0} : vec3{0, 0, 1.5F});
        const auto tip_at = [](float angle) {
            return vec3{0, 0.2F, 0} + glm::angleAxis(radians(angle), z_axis) * y_axis * 0.8F;
        };
        stage.input = {.aim = tip_at(-45), .grab = true};
        CHECK(stage.sim().grab_target(stage.sim().find("hero"), stage.input.aim) ==
              stage.sim().find("lever"));
        stage.play(0.2F);
        stage.input.aim = tip_at(60);
        stage.play(1);
        stage.input.grab = false;
        stage.play(2);
        CHECK(stage.value("lever.angle") == near(45, 1));
        CHECK(stage.at("gate") == near({5, 4.5F, 0}, 0.03));
    });
}

TEST_CASE("a gate goes to its fraction at its speed, through the wall that it opens into") {
    in_both_spaces([](Stage& stage) {
        stage.slab(-1, 1, 1.5F, 9);
        stage.add("gate", "gate", vec3{0}, "open: 0.75, slide: [0, 4, 0], speed: 1.5");
        stage.play(1);
        CHECK(stage.velocity("gate") == near({0, 1.5F, 0}, 0.01));
        stage.play(2);
        CHECK(stage.at("gate") == near({0, 3, 0}, 0.005));
    });
}

TEST_CASE("a shut gate bars the way") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("gate", "gate", {2, 1.5F, 0});
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(1);
        CHECK(wander(stage.play(1).path) < 0.001F);
        CHECK(stage.at().x == near(1.49, 0.005));
    });
}

TEST_CASE("a mechanism on a character is refused at its line") {
    Stage stage{Space::three_d, 60};
    stage.hero();
    stage.add("lever", "lever", y_axis, "parent: hero");
    CHECK_THROWS_WITH_AS(
        stage.sim(),
        "stage:5:3: error: `lever` cannot be built: a mechanism cannot be mounted on a character", FileError);
}

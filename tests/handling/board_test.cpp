#include "builder.hpp"

namespace fulcrum::test {
namespace {

constexpr float board_weight = 5 * gravity;
constexpr float hero_weight = 70 * gravity;
constexpr float deck = 3.05F;  // The top of a board at a height of 3.

/// Boards of 2 m, end to end from a wall at x = 0, at a height of 3.
void cantilever(Stage& stage, int boards, std::string_view fields = "") {
    stage.floor();
    stage.add("wall", "block", {-1, 2, 0}, "size: [2, 4, 4]");
    for (int i = 0; i < boards; ++i) {
        stage.add(fmt::format("b{}", i), "board", {1 + 2 * i, 3, 0}, fmt::format("fixed: true, {}", fields));
    }
}

/// Takes the board `b`, which lies ahead, by its near end and holds it level against a wall at x = 3.5.
void hold_against_wall(Stage& stage) {
    stage.floor();
    stage.hero();
    stage.add("wall", "block", {4.5F, 2, 0}, "size: [2, 4, 4]");
    stage.add("b", "board", {2, 0.05F, 0});
    stage.play(0.3F);
    take_at(stage, {1.05F, 0.09F, 0});
    REQUIRE(grabbed(stage) == "b");
    lead_to(stage, {1, 1, 0});
    REQUIRE(hero_cues(stage).fixing() == Fixing::apart);
    press(stage, &Input::fix, 0.1F);
    REQUIRE(stage.value("b.fixed") == 0);
    lead_to(stage, {1.55F, 1, 0});
    REQUIRE(hero_cues(stage).fixing() == Fixing::ready);
}

}  // namespace

TEST_CASE("a board is nailed where it is held against a wall, and a hand pulls it off again") {
    in_both_spaces([](Stage& stage) {
        hold_against_wall(stage);
        const vec3 held = stage.at("b");
        stage.tap(&Input::fix);
        CHECK(has_event(stage, "nailed"));
        CHECK(grabbed(stage) == "nothing");
        stage.play(1.5F);
        CHECK(stage.value("b.fixed") == 1);
        CHECK(stage.at("b") == held);
        CHECK(stage.value("b.torque") == near(board_weight * 1, 1));

        take_at(stage, {1.55F, 0.99F, 0});
        lead_to(stage, {1.35F, 1.1F, 0});
        CHECK(hero_cues(stage).fixing() == Fixing::fixed);
        CHECK(stage.at("b") == held);
        lead_to(stage, {0.9F, 1.5F, 0});
        CHECK(stage.value("b.fixed") == 0);
        CHECK(*hero_view(stage).hand == near(stage.input.aim, 0.01));
        stage.input.grab = false;
        stage.play(2);
        CHECK(stage.at("b").y < 0.1F);
    });
}

TEST_CASE("a held board passes through its holder, and is not nailed there") {
    in_both_spaces([](Stage& stage) {
        hold_against_wall(stage);
        stage.input.move = {0.3F, 0};
        stage.play_until([&] { return stage.at().x > 2; });
        stage.input.move = {0, 0};
        press(stage, &Input::fix, 0.3F);
        CHECK(hero_cues(stage).fixing() == Fixing::blocked);
        CHECK(stage.value("b.fixed") == 0);
        stage.input.grab = false;
        stage.play(2);
        CHECK(stage.value("hero.deaths") == 0);
        CHECK(glm::length(stage.velocity()) < 0.1F);
    });
}

TEST_CASE("a board in hand does not knock down the one that it is pressed on") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("shelf", "board", {2, 1, 0}, "fixed: true, break_force: 200");
        stage.add("b", "board", {2, 1.11F, 0});
        take_at(stage, {1.05F, 1.15F, 0});
        REQUIRE(grabbed(stage) == "b");
        lead_to(stage, {1.05F, 0.2F, 0});
        CHECK(stage.value("shelf.fixed") == 1);
    });
}

TEST_CASE("a board that is not removable cannot be taken, and one that is fixed cannot be carried") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.hero();
            stage.add("b", "board", {2, 1, 0}, "fixed: true, removable: false");
            take_at(stage, {1.05F, 1.04F, 0});
            CHECK(grabbed(stage) == "nothing");
            press(stage, &Input::carry, 0.5F);
            CHECK(carried(stage) == "nothing");
            CHECK(stage.at("b") == vec3{2, 1, 0});
        },
        {60});
}

TEST_CASE("a chain of boards bears a player without moving, with a cantilever's moment at each fixing") {
    in_both_spaces([](Stage& stage) {
        cantilever(stage, 3);
        stage.hero({5, deck, 0});
        stage.play(0.5F);
        CHECK(wander(stage.play(2).path) == 0);
        CHECK(stage.at("b2") == vec3{5, 3, 0});
        CHECK(stage.at().y == near(deck, 0.025));
        CHECK(stage.value("b0.force") == near(hero_weight + 3 * board_weight, 0.5));
        CHECK(stage.value("b0.torque") == near(hero_weight * 5 + board_weight * (1 + 3 + 5), 25));
        CHECK(stage.value("b2.torque") == near(hero_weight * 1 + board_weight * 1, 15));
    });
}

TEST_CASE("a fixing breaks where a player's moment passes its limit") {
    in_both_spaces([](Stage& stage) {
        cantilever(stage, 2, "break_torque: 2000");
        stage.hero({0.5F, deck, 0}, "run_speed: 0.3");
        stage.input.move = {1, 0};
        stage.play_until([&] { return has_event(stage, "creaked"); }, 20);
        stage.play_until([&] { return has_event(stage, "broke"); }, 20);
        CHECK(stage.at().x == near((2000 - board_weight * (1 + 3)) / hero_weight, 0.08));
        stage.input.move = {0, 0};
        stage.play(3);
        CHECK(stage.at("b0").y < 0.3F);
        CHECK(stage.at().y < 0.4F);
        CHECK(stage.value("hero.deaths") == 0);
    });
}

TEST_CASE("a fixing bears a crate just under its breaking force, and not one just over") {
    for_each_of({45, 55}, [](Stage& stage, float mass) {
        cantilever(stage, 1, fmt::format("break_force: {}", 55 * gravity));
        stage.add("box", "crate", {1, deck + 0.215F, 0},
                  fmt::format("size: [0.4, 0.4, 0.4], mass: {}", mass));
        stage.hero({8, 0, 0});
        stage.play(3);
        CHECK(stage.value("b0.fixed") == (mass < 50 ? 1 : 0));
        if (mass < 50) {
            CHECK(stage.value("b0.force") == near((mass + 5) * gravity, 5));
        }
    });
}

TEST_CASE("a bridge that is nailed at both ends shares its load by the law of the lever") {
    in_both_spaces([](Stage& stage) {
        stage.slab(-4, 0, 0, 4);
        stage.slab(10, 14, 0, 4);
        stage.add("b", "board", {5, 3, 0}, "fixed: true, size: [10, 0.1, 0.6]");
        stage.hero({2.5F, deck, 0});
        stage.play(2);
        CHECK(stage.value("b.force") == near(hero_weight * 0.75F + board_weight / 2, 3));
        CHECK(stage.value("b.torque") < 10);
    });
}

TEST_CASE("boards that are nailed to a platform ride it, and carry a player") {
    in_both_spaces([](Stage& stage) {
        stage.add("lift", "platform", {-1, 3, 0}, "size: [2, 1, 2], path: [[0, 0, 0], [6, 3, 0]]");
        stage.add("b0", "board", {1, 3, 0}, "fixed: true");
        stage.add("b1", "board", {3, 3, 0}, "fixed: true");
        stage.hero({3, deck, 0});
        stage.play(2);
        CHECK(stage.at("lift").x > 2);
        CHECK(stage.at("b1") - stage.at("lift") == near(vec3{4, 0, 0}, 1e-4));
        CHECK(stage.at() - stage.at("b1") == near(vec3{0, 0.05F, 0}, 0.1));
    });
}

TEST_CASE("a nail between a platform and a wall is torn out") {
    in_both_spaces([](Stage& stage) {
        cantilever(stage, 1);
        stage.add("lift", "platform", {3, 3, 0}, "size: [2, 1, 2], path: [[0, 0, 0], [6, 0, 0]]");
        stage.hero({8, 0, 0});
        stage.play_until([&] { return has_event(stage, "broke"); }, 0.2F);
        CHECK(stage.value("b0.fixed") == 1);
    });
}

TEST_CASE("what was nailed to something that is removed falls, still in one piece") {
    in_both_spaces([](Stage& stage) {
        cantilever(stage, 3);
        stage.hero({12, 0, 0});
        stage.play(0.2F);
        SUBCASE("the wall") {
            stage.sim().remove(stage.sim().find("wall"));
        }
        SUBCASE("the first board") {
            stage.sim().remove(stage.sim().find("b0"));
        }
        stage.play(3);
        CHECK(stage.at("b2").y < 0.1F);
        CHECK(stage.value("b2.fixed") == 1);
        CHECK(glm::distance(stage.at("b1"), stage.at("b2")) == near(2, 0.01));
    });
}

TEST_CASE("two loose boards are nailed together, lifted as one, and parted by another press") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("stand", "block", {3.2F, 0.4F, 0}, "size: [1, 0.8, 1]");
        stage.add("under", "board", {3.2F, 0.86F, 0});
        stage.add("b", "board", {1.6F, 0.05F, 0}, "size: [1.6, 0.1, 0.6]");
        stage.play(0.5F);
        take_at(stage, {0.85F, 0.09F, 0});
        lead_to(stage, {0.55F, 0.3F, 0});
        lead_to(stage, {0.55F, 1.3F, 0});
        lead_to(stage, {1, 1.3F, 0});
        lead_to(stage, {1, 1.04F, 0});
        press(stage, &Input::fix, 2);
        REQUIRE(stage.value("under.fixed") == 1);
        const float apart = glm::distance(stage.at("b"), stage.at("under"));

        take_at(stage, stage.sim().pose(stage.sim().find("b")).to_world({-0.75F, 0.04F, 0}));
        lead_to(stage, {1, 2.2F, 0});
        CHECK(stage.at("under").y > 1.7F);
        CHECK(glm::distance(stage.at("b"), stage.at("under")) == near(apart, 0.02));
        CHECK(hero_cues(stage).fixing() == Fixing::joined);
        press(stage, &Input::fix, 2);
        CHECK(stage.at("under").y < 1.2F);
        CHECK(grabbed(stage) == "b");
    });
}

TEST_CASE("a board on a rope is not nailed, which would cut the rope") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("line", "rope", {2, 3, 0}, "body: b");
            stage.floor();
            stage.hero();
            stage.add("b", "board", {2, 0.05F, 0});
            take_at(stage, {1.05F, 0.09F, 0});
            REQUIRE(grabbed(stage) == "b");
            press(stage, &Input::fix, 0.2F);
            CHECK(stage.value("b.fixed") == 0);
        },
        {60});
}

TEST_CASE("a reset puts a broken chain back as it was fixed") {
    in_both_spaces([](Stage& stage) {
        cantilever(stage, 2, "break_torque: 1000");
        stage.hero({3.5F, deck, 0});
        stage.play(3);
        REQUIRE(stage.at("b1").y < 1);
        for (const char* name : {"b1", "b0"}) {
            stage.sim().prop(stage.sim().find(name))->reset();
        }
        stage.play(2);
        CHECK(stage.at("b1") == vec3{3, 3, 0});
        CHECK(stage.value("b0.torque") == near(board_weight * (1 + 3), 3));
    });
}

}  // namespace fulcrum::test

#include <fulcrum/character/touch.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// Plays for a time, and counts the events of one name.
int events_heard(Stage& stage, std::string_view name, double seconds) {
    int count = 0;
    Simulation& sim = stage.sim();
    sim.set_input(sim.find("hero"), stage.input);
    for (const double end = sim.time() + seconds; sim.time() < end;) {
        sim.step();
        count += static_cast<int>(std::ranges::count(sim.events(), name, &Event::name));
    }
    return count;
}

std::size_t solids_drawn(Stage& stage) {
    DrawList list;
    stage.sim().draw(list, 1);
    return list.solids.size();
}

}  // namespace

TEST_CASE("a coin is taken once, by a player at any speed, and is then not drawn") {
    for (const int speed : {6, 200}) {
        in_both_spaces([=](Stage& stage) {
            stage.floor(-10, 300);
            stage.add("low", "coin", {3, 1, 0});
            stage.add("high", "coin", {3, 2.2F, 0});
            stage.hero(vec3{0}, fmt::format("run_speed: {}", speed));
            const std::size_t before = solids_drawn(stage);
            stage.input.move = {1, 0};
            CHECK(events_heard(stage, "coin", 1) == 1);
            CHECK(stage.value("low.taken") == 1);
            CHECK(stage.value("high.taken") == 0);
            CHECK(solids_drawn(stage) < before);
        });
    }
}

TEST_CASE("a walker leaves a coin, and a coin rides on its parent") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("guard", "walker", {10, 0, 0}, "range: 2");
        stage.add("guarded", "coin", {11, 0.5F, 0});
        stage.add("deck", "platform", {-6, 3, 0}, "path: [[0, 0, 0], [6, 0, 0]], speed: 4");
        stage.add("hung", "coin", {0, -2, 0}, "parent: deck");
        stage.hero();
        stage.play(2);
        CHECK(stage.value("guarded.taken") == 0);
        CHECK(stage.value("hung.taken") == 1);
    });
}

TEST_CASE("a stomp flattens a walker and bounces the player, higher with jump held") {
    for (const bool held : {false, true}) {
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("guard", "walker", vec3{0}, "speed: 0, bounce: 1, held_bounce: 3");
            stage.hero({0.2F, 3, 0});
            stage.input.jump = held;
            stage.play_until([&] { return stage.value("guard.stomped") == 1; });
            const float from = stage.at().y;
            CHECK(stage.play(2).top() - from == near(held ? 3 : 1, 0.03));
            CHECK(stage.at().y == near(skin, 0.002));
            CHECK(stage.value("hero.deaths") == 0);
        });
    }
}

TEST_CASE("landing on a walker that is not stompable is a death") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("guard", "walker", vec3{0}, "speed: 0, stompable: false");
        stage.hero({0, 3, 0});
        CHECK(events_heard(stage, "stomped", 1) == 0);
        CHECK(stage.value("hero.deaths") > 0);
    });
}

TEST_CASE("running down a slope into a walker is no stomp") {
    in_both_spaces([](Stage& stage) {
        stage.ramp(vec3{0}, 40, 12);
        stage.add("guard", "walker", {2, 1.8F, 0}, "speed: 0");
        stage.hero({6, 5.15F, 0});
        stage.play(0.3F);
        stage.input.move = {-1, 0};
        stage.play_until([&] { return stage.value("hero.deaths") > 0; }, 2);
        CHECK(stage.value("guard.stomped") == 0);
    });
}

TEST_CASE("a stomped walker is gone for every sensor, until a checkpoint brings it and a coin back") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("scales", "plate", {0, 0.05F, 0});
        stage.add("watch", "trigger", {0, 1, 0}, "notices: characters");
        stage.add("guard", "walker", {0, 0.1F, 0}, "speed: 0");
        stage.add("prize", "coin", {4, 1, 0});
        stage.add("flag", "checkpoint", {7, 1, 0}, "resets: [guard, prize]");
        stage.add("spikes", "hazard", {16, 0.2F, 0});
        stage.hero({0, 3, 0});
        CHECK(events_heard(stage, "stomped", 1) == 1);
        stage.input.move = {1, 0};
        stage.play_until([&] { return stage.at().x > 12; });
        CHECK(stage.value("prize.taken") == 1);
        CHECK(stage.value("scales.load") == near(0, 0.5));
        CHECK(stage.value("watch.count") == 0);

        stage.play_until([&] { return stage.value("hero.deaths") > 0; });
        stage.input.move = {0, 0};
        stage.play(1);
        CHECK(stage.value("guard.stomped") == 0);
        CHECK(stage.value("prize.taken") == 0);
        CHECK(stage.at("guard") == near({0, 0.1F + skin, 0}, 0.002));
        CHECK(stage.value("scales.pressed") == 1);
        CHECK(stage.value("watch.count") == 1);
    });
}

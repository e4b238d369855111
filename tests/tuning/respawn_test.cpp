// What holds when entities go back to their start, break, are copied or are removed.

#include <fulcrum/physics/world.hpp>
#include <fulcrum/sim/prop.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

void on_both_back_ends(const std::function<void(Stage&)>& scene) {
    in_both_spaces(scene, {60});
}

/// The hero stands at the checkpoint `flag`, with a drop to its left.
void add_cliff_top(Stage& stage, std::string_view resets) {
    stage.floor(-1, 60);
    stage.hero();
    stage.add("flag", "checkpoint", {0, 1, 0}, fmt::format("resets: [{}]", resets));
}

/// Ends with the step in which the hero comes back.
void walk_off_cliff(Stage& stage) {
    const double deaths = stage.value("hero.deaths");
    stage.input.move = {-1, 0};
    stage.play_until([&] { return stage.value("hero.deaths") > deaths; });
    stage.input = {};
}

void add_ferry(Stage& stage) {
    stage.add("ferry", "platform", {10, 5, 0}, "size: [4, 0.4, 4], path: [[0, 0, 0], [40, 0, 0]], speed: 4");
}

void set_in_play(Stage& stage, std::string_view entity, std::string_view field, Value value) {
    stage.sim().set_field(stage.sim().find(entity), field, std::move(value));
}

}  // namespace

TEST_CASE("a button goes back with the platform that it is mounted on") {
    on_both_back_ends([](Stage& stage) {
        add_cliff_top(stage, "ferry");
        add_ferry(stage);
        stage.add("bell", "button", {1, 0.5F, 0}, "parent: ferry");
        walk_off_cliff(stage);
        CHECK(stage.at("bell") - stage.at("ferry") == near({1, 0.5F, 0}, 0.02));
        stage.play(1);
        CHECK(stage.at("bell") - stage.at("ferry") == near({1, 0.5F, 0}, 0.02));
    });
}

TEST_CASE("a board stays nailed to a platform that goes back") {
    on_both_back_ends([](Stage& stage) {
        add_cliff_top(stage, "ferry");
        add_ferry(stage);
        stage.add("plank", "board", {12, 5.25F, 0}, "fixed: true");
        walk_off_cliff(stage);
        stage.play(1);
        CHECK(stage.value("plank.fixed") == 1);
        CHECK(stage.at("plank") - stage.at("ferry") == near({2, 0.25F, 0}, 0.02));
    });
}

TEST_CASE("a platform on a platform that goes back does not sweep through what lies between") {
    on_both_back_ends([](Stage& stage) {
        add_cliff_top(stage, "ferry");
        add_ferry(stage);
        stage.add("deck", "platform", {0, 2, 0}, "parent: ferry");
        walk_off_cliff(stage);
        stage.play(stage.dt());
        CHECK(stage.velocity("deck") == near({4, 0, 0}, 0.05));
        CHECK(stage.at("deck") - stage.at("ferry") == near({0, 2, 0}, 0.02));
    });
}

TEST_CASE("a tank that is put back in the middle of a step gives no water that it lacks") {
    on_both_back_ends([](Stage& stage) {
        add_cliff_top(stage, "source, middle, sink");
        stage.add("source", "tank", {10, 1, 0}, "fill: 1");
        stage.add("middle", "tank", {15, 1, 0});
        stage.add("sink", "tank", {20, 1, 0});
        stage.add("fast", "valve", {12, 3, 0}, "from: source, to: middle, open: 1, flow: 0.1");
        stage.add("slow", "valve", {17, 3, 0}, "from: middle, to: sink, open: 1, flow: 0.05");
        walk_off_cliff(stage);
        CHECK(stage.value("source.level") == 1);
        CHECK(stage.value("middle.level") == 0);
        CHECK(stage.value("sink.level") == 0);
    });
}

TEST_CASE("a checkpoint that resets a group resets all that is in it") {
    on_both_back_ends([](Stage& stage) {
        add_cliff_top(stage, "room");
        stage.add("room", "group", {10, 0, 0});
        stage.add("lift", "platform", {0, 5, 0}, "parent: room, path: [[0, 0, 0], [40, 0, 0]]");
        stage.add("box", "crate", {0, 20, 0}, "parent: lift");
        walk_off_cliff(stage);
        CHECK(stage.at("lift") == near({10, 5, 0}, 0.01));
        CHECK(stage.at("box") == near({10, 25, 0}, 0.01));
    });
}

TEST_CASE("a checkpoint can be tuned after what it resets has gone, and its player hears of it") {
    on_both_back_ends([](Stage& stage) {
        add_cliff_top(stage, "box");
        add_ferry(stage);
        stage.add("box", "crate", {5, 0.4F, 0});
        stage.play(0.1F);
        stage.sim().remove(stage.sim().find("box"));
        CHECK_NOTHROW(set_in_play(stage, "flag", "visible", false));
        set_in_play(stage, "flag", "resets", Value::List{"ferry"});
        walk_off_cliff(stage);
        CHECK(stage.at("ferry") == near({10, 5, 0}, 0.01));
    });
}

TEST_CASE("a trigger whose one entity has gone notices no other, even once it is tuned") {
    on_both_back_ends([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("box", "crate", {5, 0.4F, 0});
        stage.add("watch", "trigger", {0, 1, 0}, "only: box");
        stage.sim().remove(stage.sim().find("box"));
        set_in_play(stage, "watch", "size", to_value(vec3{3}, stage.sim().space()));
        stage.play(0.1F);
        CHECK(stage.value("watch.inside") == 0);
    });
}

TEST_CASE("a crate that breaks on a rope stays broken, and hangs there again when it comes back") {
    on_both_back_ends([](Stage& stage) {
        stage.slab(-1, -0.4F, 0, 4);
        stage.add("jar", "crate", {3, 5, 0}, "break_speed: 3");
        stage.add("cord", "rope", {0, 5, 0}, "body: jar, end: [3, 0, 0]");
        stage.play_until([&] { return stage.value("jar.broken") == 1; }, 2);
        CHECK(stage.play_until([&] { return stage.value("jar.broken") == 0; }) == near(1, 0.04));
        stage.play(0.5F);
        CHECK(glm::distance(stage.at("jar"), vec3{0, 5, 0}) == near(3, 0.03));
        CHECK(stage.value("cord.span") == near(3, 0.03));
    });
}

TEST_CASE("a crate that is resized afloat displaces its new volume") {
    on_both_back_ends([](Stage& stage) {
        stage.add("pool", "tank", {0, 2, 0}, "size: [6, 4, 6], fill: 0.75, ignores: []");
        stage.add("raft", "crate", {0, 3, 0}, "size: [1, 0.4, 1], mass: 200");
        stage.play(3);
        CHECK(stage.at("raft").y == near(3, 0.02));
        set_in_play(stage, "raft", "size", to_value({2, 0.4F, 1}, stage.sim().space()));
        stage.play(3);
        CHECK(stage.at("raft").y == near(3.1, 0.02));
    });
}

TEST_CASE("a spawner's copies name one another, whatever their order in the file") {
    on_both_back_ends([](Stage& stage) {
        stage.add("always", "not", vec3{0});
        stage.add("soon", "delay", vec3{0}, "input: always.on, time: 0.1");
        stage.add("set", "group", {0, 10, 0});
        stage.add("cord", "rope", vec3{0}, "parent: set, body: bob");
        stage.add("bob", "crate", {0, -2, 0}, "parent: set");
        stage.add("blink", "not", vec3{0}, "parent: set, input: blink.on");
        stage.add("chute", "spawner", {20, 10, 0}, "copies: set, spawn: soon.value");
        stage.play(1);
        Simulation& sim = stage.sim();
        const auto copy_of = [&](const std::string& original) {
            for (const EntityId entity : sim.entities()) {
                if (sim.name(entity).starts_with(original + "-")) {
                    return sim.name(entity);
                }
            }
            return std::string{};
        };
        REQUIRE(!copy_of("bob").empty());
        CHECK(stage.at(copy_of("bob")) == near({20, 8, 0}, 0.03));
        CHECK(stage.at("bob") == near({0, 8, 0}, 0.03));
        CHECK(*sim.description(sim.find(copy_of("blink"))).find("input") == Value{copy_of("blink") + ".on"});
    });
}

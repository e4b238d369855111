#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

#include <stage/stage.hpp>

#include <limits>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// Logic of a game's own: its output is its input plus one.
class Successor final : public Prop {
public:
    explicit Successor(Setup& setup) : sim_(setup.sim()), in_(setup.input("in")) {}

    void settle() override { out_ = sim_.read(in_) + 1; }
    OutputValue output(std::size_t /*row*/) const override { return out_; }

private:
    Simulation& sim_;
    InputPort in_;
    double out_ = 0;
};

/// A game's own projectile: a ball that goes, with what it hits, and leaves a sign.
class Dart final : public Prop {
public:
    explicit Dart(Setup& setup) : sim_(setup.sim()), id_(setup.id()) {
        setup.add_body({.type = BodyType::dynamic, .pose = setup.pose(), .parts = {{Ball{0.1F}}}});
    }

    void on_contact(const PropContact& contact) override {
        if (!sim_.try_find("mark")) {
            sim_.spawn({.name = "mark", .kind = "sign"});
        }
        sim_.remove(contact.other);
        sim_.remove(id_);
    }

private:
    Simulation& sim_;
    EntityId id_;
};

/// A ball that counts the calls of its hooks.
class Tally final : public Prop {
public:
    explicit Tally(Setup& setup) {
        setup.add_body({.type = BodyType::dynamic, .pose = setup.pose(), .parts = {{Ball{0.5F}}}});
    }

    void drive() override { ++others; }
    void resist() override { ++others; }
    void on_contact(const PropContact& /*contact*/) override { ++others; }
    void move() override { ++others; }
    void sense() override { ++senses; }

    int senses = 0;
    int others = 0;
};

void add_own_kinds(Stage& stage) {
    stage.kinds().add({.table = {.name = "test:tally"},
                       .create = [](Setup& setup) { return std::make_unique<Tally>(setup); }});
    stage.kinds().add({.table = {.name = "test:next",
                                 .fields = {rows::input("in", 0, "Any number.")},
                                 .outputs = {{"out", OutputType::number, "One more."}}},
                       .create = [](Setup& setup) { return std::make_unique<Successor>(setup); }});
    stage.kinds().add({.table = {.name = "test:dart"},
                       .create = [](Setup& setup) { return std::make_unique<Dart>(setup); }});
}

Entity crate_at(Stage& stage, const char* name, vec3 at) {
    return {.name = name, .kind = "crate", .fields = {{"at", to_value(at, stage.sim().space())}}};
}

}  // namespace

TEST_CASE("twin simulations give the same hashes, and different input different ones") {
    in_both_spaces(
        [](Stage& stage) {
            Stage twin = stage.twin();
            Stage other = stage.twin();
            for (Stage* each : {&stage, &twin, &other}) {
                each->floor();
                for (int index = 0; index < 12; ++index) {
                    const vec2 cell{index % 3, index / 3};
                    each->add(fmt::format("box{}", index), "crate", {vec2{2, 0.4F} + cell * 0.85F, 0},
                              "mass: 2");
                }
                each->hero();
                each->input.move = {each == &other ? 0.999F : 1, 0};
            }
            for (int step = 0; step < 120; ++step) {
                for (Stage* each : {&stage, &twin, &other}) {
                    each->play(stage.dt());
                }
                REQUIRE(stage.sim().hash() == twin.sim().hash());
            }
            CHECK(stage.sim().hash() != other.sim().hash());
        },
        {60});
}

TEST_CASE("each player has an input of its own") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            for (int index = 0; index < 3; ++index) {
                stage.add(fmt::format("p{}", index), "player", {10 * index, 0, 0}, "speed_up_time: 0");
            }
            Simulation& sim = stage.sim();
            REQUIRE(sim.players().size() == 3);
            sim.set_input(sim.players()[0], {.move = {-1, 0}});
            sim.set_input(sim.players()[2], {.move = {0.5F, 0}});
            stage.play(1);
            CHECK(stage.at("p0").x == near(-6, 0.002));
            CHECK(stage.at("p1").x == near(10, 0.002));
            CHECK(stage.at("p2").x == near(23, 0.002));
            CHECK(sim.time() == 1);
        },
        {60});
}

TEST_CASE("logic settles within a step, in the order of its wires") {
    Stage stage{Space::two_d, 60};
    add_own_kinds(stage);
    stage.add("a", "test:next", vec3{0}, "in: m.out");
    stage.add("z", "test:next", vec3{0}, "in: exit.reached");
    stage.add("m", "test:next", vec3{0}, "in: z.out");
    stage.add("exit", "goal", vec3{0});
    stage.hero();
    CHECK(stage.value("a.out") == 3);
    stage.play(stage.dt());
    CHECK(stage.value("a.out") == 4);
}

TEST_CASE("a loop of wires delays by one step, whatever the order of the file") {
    for (const bool reversed : {false, true}) {
        Stage stage{Space::two_d, 60};
        add_own_kinds(stage);
        stage.add(reversed ? "b" : "a", "test:next", vec3{0}, reversed ? "in: a.out" : "in: b.out");
        stage.add(reversed ? "a" : "b", "test:next", vec3{0}, reversed ? "in: b.out" : "in: a.out");
        CHECK(stage.value("a.out") == 2);
        stage.play(10 * stage.dt());
        CHECK(stage.value("a.out") == 22);
        CHECK(stage.value("b.out") == 21);
    }
}

TEST_CASE("a child is placed in its parent's frame, wherever in the file the parent is") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("grandchild", "goal", {1, 0, 0}, "parent: child");
            stage.add("child", "block", {2, 0, 0}, "parent: root");
            stage.add("root", "block", {5, 5, 0}, "rotation: [0, 0, 90]");
            CHECK(stage.at("grandchild") == near({5, 8, 0}, 1e-5));
            CHECK(!stage.sim().moves(stage.sim().find("grandchild")));
        },
        {60});
}

TEST_CASE(
    "a block joins its parent's body, a lever is hinged to it, and a sensor and a platform ride on it") {
    in_both_spaces([](Stage& stage) {
        stage.add("deck", "platform", {0, -0.2F, 0}, "path: [[0, 0, 0], [20, 0, 0]], speed: 4, ease: true");
        stage.add("porch", "block", {-4, -0.3F, 0}, "parent: deck");
        stage.add("lever", "lever", {0, 0.5F, 0}, "parent: deck, start: 20");
        stage.add("lift", "platform", {0, 5, 0}, "parent: deck, path: [[0, 0, 0], [0, 10, 0]], speed: 1");
        stage.add("exit", "goal", {-12, 5, 0}, "parent: deck");
        stage.add("floater", "player", {-4, 5, 0}, "jump_height: 0.01, jump_time: 10");
        stage.hero({-4, 0, 0});
        CHECK(stage.value("exit.reached") == 0);
        CHECK(stage.play(2.5F).airborne_steps == 0);
        CHECK(stage.at().x == near(6, 0.002));
        CHECK(stage.at("lever") == near({10, 0.3F, 0}, 0.02));
        CHECK(stage.value("lever.angle") == near(20, 1));
        CHECK(stage.at("lift") == near({10, 7.3F, 0}, 1e-4));
        CHECK(stage.value("exit.reached") == 1);
    });
}

TEST_CASE("things pass through the layers that they ignore, whichever of the two says so") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor(-60, 60, -5);
            stage.floor(-60, 60, 0, "layer: glass, ignores: [ghost]");
            stage.add("solid", "crate", {3, 1, 0});
            stage.add("ghost", "crate", {6, 1, 0}, "layer: ghost");
            stage.add("sinker", "crate", {9, 1, 0}, "ignores: [glass]");
            stage.hero({0, 1, 0}, "ignores: [glass]");
            stage.play(3);
            CHECK(stage.at("solid").y == near(0.4, 0.02));
            CHECK(stage.at("ghost").y == near(-4.6, 0.02));
            CHECK(stage.at("sinker").y == near(-4.6, 0.02));
            CHECK(stage.at().y == near(-5, 0.02));
        },
        {60});
}

TEST_CASE("entities are spawned and removed as it runs, and old handles are refused") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.play(0.5F);
            Simulation& sim = stage.sim();
            const EntityId under = sim.spawn(crate_at(stage, "under", {0, 0.4F, 0}));
            sim.spawn(crate_at(stage, "over", {0, 1.3F, 0}));
            stage.play(4);
            CHECK(stage.at("over").y == near(1.2, 0.02));

            sim.remove(under);
            const EntityId successor = sim.spawn(crate_at(stage, "under", {5, 0.4F, 0}));
            stage.play(1);
            CHECK(stage.at("over").y == near(0.4, 0.02));
            CHECK(sim.contains(successor));
            CHECK_THROWS_AS(sim.pose(under), std::out_of_range);
        },
        {60});
}

TEST_CASE("an idle entity's hooks are skipped, but for `sense` under the fall limit") {
    in_both_spaces(
        [](Stage& stage) {
            add_own_kinds(stage);
            stage.floor();
            stage.add("ball", "test:tally", {0, 0.5F, 0});
            Simulation& sim = stage.sim();
            const EntityId ball = sim.find("ball");
            const Tally& tally = *sim.prop_as<Tally>(ball);
            sim.set_idle(ball, true);
            stage.play(0.2F);
            CHECK(tally.senses + tally.others == 0);

            sim.set_idle(ball, false);
            sim.step();
            CHECK(tally.senses == 1);
            CHECK(tally.others == 4);

            sim.set_idle(ball, true);
            sim.world().teleport(sim.body(ball), {y_axis * (sim.fall_limit() - 1)});
            sim.step();
            CHECK(tally.senses == 2);
            CHECK(tally.others == 4);
        },
        {60});
}

TEST_CASE("a spawn with a mistake is refused, and changes nothing") {
    Stage stage{Space::two_d, 60};
    stage.add("box", "crate", vec3{0});
    Simulation& sim = stage.sim();
    const std::uint64_t before = sim.hash();
    CHECK_THROWS_AS(sim.spawn({.name = "box", .kind = "crate"}), FileError);
    CHECK_THROWS_AS(sim.spawn({.name = "a", .kind = "dragon"}), FileError);
    CHECK_THROWS_AS(sim.spawn({.name = "a", .kind = "crate", .fields = {{"mass", 0}}}), FileError);
    CHECK_THROWS_AS(sim.spawn({.name = "a", .kind = "block", .fields = {{"parent", "a"}}}), FileError);
    CHECK_THROWS_AS(sim.spawn({.name = "a", .kind = "gate", .fields = {{"open", "box.angle"}}}), FileError);
    CHECK(sim.entities().size() == 1);
    CHECK(sim.hash() == before);
}

TEST_CASE("entities that are spawned together may name each other, and come all or not at all") {
    Stage stage{Space::two_d, 60};
    stage.kinds().add(
        {.table = {.name = "test:dud"},
         .figure = [](const Fields& /*fields*/) { return Figure{}; },
         .create = [](Setup& /*setup*/) -> std::unique_ptr<Prop> { throw std::invalid_argument("a dud"); }});
    Simulation& sim = stage.sim();
    const Entity gate{.name = "gate", .kind = "gate", .fields = {{"open", "lever.travel"}}};
    const Entity lever{.name = "lever", .kind = "lever", .fields = {{"parent", "gate"}}};
    CHECK_THROWS_AS(sim.spawn_together({lever, gate}), FileError);
    CHECK_THROWS_AS(sim.spawn_together({gate, lever, lever}), FileError);
    CHECK_THROWS_AS(sim.spawn_together({gate, lever, {.name = "dud", .kind = "test:dud"}}), FileError);
    CHECK(sim.entities().empty());
    CHECK_FALSE(sim.try_find("gate"));

    const std::vector<EntityId> ids = sim.spawn_together({gate, lever});
    CHECK(ids == std::vector{sim.find("gate"), sim.find("lever")});
}

TEST_CASE("a spawner's copy is wired to its own child") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("gate", "gate", {0, 0, 0}, "open: lever.travel, speed: 10");
            stage.add("lever", "lever", {0, 3, 0}, "parent: gate");
            stage.add("soon", "delay", {0, 9, 0}, "input: true");
            stage.add("chute", "spawner", {20, 0, 0}, "copies: gate, spawn: soon.value");
            stage.play(3);
            const Entity& copy = stage.sim().description(stage.sim().find("gate-1"));
            CHECK(*copy.find("open") == Value{"lever-2.travel"});
        },
        {60});
}

TEST_CASE(
    "removing an entity takes its children and its parts, drops who stood on it, and turns its wires off") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor(-60, 60, -3);
            stage.add("deck", "platform", {-5, -0.2F, 0});
            stage.add("porch", "block", {5, -0.3F, 0}, "parent: deck");
            stage.add("lever", "lever", {0, 1, 0}, "parent: deck, start: 45");
            stage.add("gate", "gate", {20, 0, 0}, "open: lever.travel, speed: 10");
            stage.hero();
            CHECK(stage.play(1).airborne_steps == 0);
            CHECK(stage.value("gate.travel") == near(1, 0.01));

            stage.sim().remove(stage.sim().find("porch"));
            stage.play(1);
            CHECK(stage.at().y == near(-3, 0.02));
            stage.sim().remove(stage.sim().find("deck"));
            CHECK(!stage.sim().try_find("lever"));
            stage.play(1);
            CHECK(stage.value("gate.travel") == near(0, 0.01));
        },
        {60});
}

TEST_CASE("a kind of a game's own hears of contacts, and spawns and removes within a step") {
    in_both_spaces(
        [](Stage& stage) {
            add_own_kinds(stage);
            stage.add("target", "block", vec3{0});
            stage.add("dart", "test:dart", {0, 2, 0});
            stage.play(1);
            REQUIRE(stage.sim().entities().size() == 1);
            CHECK(stage.sim().name(stage.sim().entities().front()) == "mark");
        },
        {60});
}

TEST_CASE("a body that a game adds to the world itself belongs to no entity") {
    in_both_spaces(
        [](Stage& stage) {
            add_own_kinds(stage);
            stage.add("dart", "test:dart", {5, 2000, 0});
            stage.floor();
            World& world = stage.sim().world();
            const BodyId ball =
                world.add_body({.type = BodyType::dynamic, .pose = {y_axis}, .parts = {{Ball{0.5F}}}});
            stage.play(1);
            CHECK(world.pose(ball).position.y == near(0.5, 0.02));
            CHECK(!stage.sim().owner(ball));
            CHECK(stage.sim().try_find("dart"));
        },
        {60});
}

TEST_CASE("drawing blends between the last two steps") {
    Stage stage{Space::three_d, 20};
    stage.add("deck", "platform", vec3{0}, "path: [[0, 0, 0], [20, 0, 0]], speed: 10");
    stage.play(1);
    DrawList list;
    stage.sim().draw(list, 0.25F);
    REQUIRE(list.solids.size() == 1);
    CHECK(list.solids.front().pose.position.x == near(10 - 0.75 * 10 / 20, 1e-4));
}

TEST_CASE("wrong names, rates and inputs are refused") {
    Stage stage{Space::two_d, 60};
    stage.hero();
    Simulation& sim = stage.sim();
    CHECK_THROWS_AS(sim.find("Hero"), std::out_of_range);
    CHECK_THROWS_AS(sim.signal("hero"), std::out_of_range);
    CHECK_THROWS_AS(sim.signal("hero.holding"), std::out_of_range);
    CHECK_THROWS_AS(sim.set_input(sim.find("hero"), {.move = {std::numeric_limits<float>::quiet_NaN(), 0}}),
                    std::invalid_argument);
    CHECK_THROWS_AS(Simulation(stage.level(), stage.kinds(), {.rate = 19}), std::invalid_argument);
}

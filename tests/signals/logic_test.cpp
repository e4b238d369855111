// Logic and spawners.

#include <fulcrum/base/random.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

using Values = std::vector<double>;

/// Gives one of its values after each step, and 0 before and after them.
class Tape final : public Prop {
public:
    Tape(const Simulation& sim, Values values) : sim_(sim), values_(std::move(values)) {}

    OutputValue output(std::size_t /*row*/) const override {
        const auto tick = static_cast<std::size_t>(sim_.tick());
        return tick >= 1 && tick <= values_.size() ? values_[tick - 1] : 0.0;
    }

private:
    const Simulation& sim_;
    Values values_;
};

/// Adds the signal `NAME.value`.
void add_tape(Stage& stage, const std::string& name, const Values& values) {
    stage.kinds().add(
        {{.name = "test:" + name, .help = "A tape.", .outputs = {{"value", OutputType::number, "Now."}}},
         [](const Fields&) { return Figure{}; },
         [values](Setup& setup) { return std::make_unique<Tape>(setup.sim(), values); }});
    stage.add(name, "test:" + name, vec3{0});
}

Values record(Stage& stage, const char* signal, std::size_t steps) {
    Values seen;
    while (seen.size() < steps) {
        stage.play(stage.dt());
        seen.push_back(stage.value(signal));
    }
    return seen;
}

/// What one piece of logic answers, step by step, to the tapes `x` and `y`.
void check_answer(const char* kind, const char* fields, const Values& x, const Values& y, const char* output,
                  const Values& expected) {
    CAPTURE(std::string{fields});
    in_both_spaces(
        [&](Stage& stage) {
            stage.add("chip", kind, vec3{0}, fields);
            add_tape(stage, "x", x);
            add_tape(stage, "y", y);
            CHECK(record(stage, fmt::format("chip.{}", output).c_str(), expected.size()) == expected);
        },
        {20});
}

/// A spawner of the crate `box`, which is asked for a copy at every other step, five times.
void add_spawner(Stage& stage, const std::string& fields) {
    stage.floor();
    stage.add("box", "crate", {-5, 0.4F, 0}, "mass: 7");
    add_tape(stage, "x", {1, 0, 1, 0, 1, 0, 1, 0, 1, 1, 1});
    stage.add("chute", "spawner", {3, 9, 0}, "copies: box, spawn: x.value, " + fields);
}

}  // namespace

TEST_CASE("and, or and not follow their truth tables, with 0.5 as on") {
    const Values x{0, 0.49, 0.5, 7};
    const Values y{-1, 1, 0, 1};
    check_answer("and", "a: x.value, c: y.value", x, y, "on", {0, 0, 0, 1});
    check_answer("or", "b: x.value, d: y.value", x, y, "on", {0, 1, 1, 1});
    check_answer("not", "input: x.value", x, y, "on", {1, 1, 0, 0});
}

TEST_CASE("a toggle changes over at each rise, and can be set and cleared") {
    check_answer("toggle", "input: x.value", {1, 1, 0, 1, 0, 1}, {}, "on", {1, 1, 1, 0, 0, 1});
    check_answer("toggle", "input: x.value, start: true", {0, 1}, {}, "on", {1, 0});
    check_answer("toggle", "set: x.value, clear: y.value", {0, 1, 0, 1, 0}, {0, 0, 0, 1, 0}, "on",
                 {0, 1, 1, 0, 0});
    check_answer("toggle", "input: true", {}, {}, "on", {0, 0});
}

TEST_CASE("a counter counts rises up and down") {
    const Values x{1, 1, 0, 1, 0, 1, 0};
    const Values y{0, 0, 0, 0, 1, 1, 0};
    check_answer("counter", "input: x.value, down: y.value", x, y, "count", {1, 1, 1, 2, 1, 2, 2});
    check_answer("counter", "input: x.value, clear: y.value", x, y, "count", {1, 1, 1, 2, 0, 0, 0});
    check_answer("counter", "input: x.value, target: 2", x, y, "on", {0, 0, 0, 1, 1, 1, 1});
}

TEST_CASE("a delay repeats every value, pulses included") {
    check_answer("delay", "input: x.value, time: 0.15", {1, 0, 42, -3}, {}, "value",
                 {0, 0, 0, 1, 0, 42, -3, 0});
    check_answer("delay", "input: x.value, time: 0", {1, 0, 42}, {}, "value", {1, 0, 42});
}

TEST_CASE("a threshold takes any number, and holds on within its margin") {
    const Values x{89, 90, 86, 84, 86, 200};
    check_answer("threshold", "input: x.value, at_least: 90", x, {}, "on", {0, 1, 0, 0, 0, 1});
    check_answer("threshold", "input: x.value, at_least: 90, margin: 5", x, {}, "on", {0, 1, 1, 0, 0, 1});
    check_answer("threshold", "input: x.value, at_least: 85, at_most: 89", x, {}, "on", {1, 0, 1, 0, 1, 0});
    check_answer("threshold", "input: 0.1, at_least: 0.1", {}, {}, "on", {1});
    check_answer("threshold", "input: -720, at_least: -800", {}, {}, "on", {1});
}

TEST_CASE("a remap scales any range to any other") {
    const Values x{-360, 0, 180, 720};
    check_answer("remap", "input: x.value, from_high: 360, to_low: 10, to_high: -10", x, {}, "value",
                 {10, 10, 0, -10});
    check_answer("remap", "input: x.value, from_high: 360, clamp: false", x, {}, "value", {-1, 0, 0.5, 2});
}

TEST_CASE("a pulse crosses a chain that is written backwards within its own step") {
    in_both_spaces([](Stage& stage) {
        constexpr int length = 20;
        for (int link = 0; link < length; ++link) {
            stage.add(fmt::format("n{}", link), "not", vec3{0},
                      link + 1 < length ? fmt::format("input: n{}.on", link + 1) : "input: x.value");
        }
        add_tape(stage, "x", {0, 1, 0});
        CHECK(record(stage, "n0.on", 4) == Values{0, 1, 0, 0});
    });
}

TEST_CASE("a loop delays by one step, and one that feeds on itself stays finite") {
    check_answer("not", "input: chip.on", {}, {}, "on", {0, 1, 0, 1});
    check_answer("or", "a: x.value, b: chip.on", {0, 1, 0}, {}, "on", {0, 1, 1, 1});
    check_answer("remap", "input: chip.value, from_high: 1e-300, to_low: 1, to_high: 1e9, clamp: false", {},
                 {}, "value", {1e9, 1e9, 1e9});
}

TEST_CASE("a tangle of loops does the same whatever the order of the file") {
    constexpr int chips = 12;
    for (std::uint32_t seed = 1; seed <= 20; ++seed) {
        CAPTURE(seed);
        in_both_spaces(
            [=](Stage& stage) {
                Random random{seed * 7919};
                const auto any = [&] { return fmt::format("n{}.on", random.below(chips)); };
                stage.add("n0", "not", vec3{0}, "input: n0.on");
                for (int index = 1; index < chips; ++index) {
                    const std::string kind =
                        std::array{"and", "or", "not", "toggle", "counter"}.at(random.below(5));
                    std::string fields = kind == "and" || kind == "or" ? "a: " + any() + ", b: " : "input: ";
                    fields += any();
                    stage.add(fmt::format("n{}", index), kind, vec3{0}, fields);
                }
                Level shuffled = stage.level();
                for (int index = chips - 1; index > 0; --index) {
                    std::swap(shuffled.entities[index], shuffled.entities[random.below(index + 1)]);
                }
                Simulation twin{shuffled, stage.kinds()};
                for (int step = 0; step < 30; ++step) {
                    stage.play(stage.dt());
                    twin.step();
                    for (int index = 0; index < chips; ++index) {
                        const std::string signal = fmt::format("n{}.on", index);
                        REQUIRE(stage.value(signal) == twin.value(twin.signal(signal)));
                    }
                }
            },
            {60});
    }
}

TEST_CASE("logic is labelled in the editor, and unseen in the game") {
    in_both_spaces(
        [](Stage& stage) {
            for (const char* kind :
                 {"and", "or", "not", "toggle", "delay", "counter", "threshold", "remap"}) {
                stage.add(kind, kind, vec3{0});
                const Figure figure = stage.kinds().figure(*stage.level().find(kind), Space::three_d);
                CHECK(figure.guides.labels.at(0).text == kind);
            }
            DrawList list;
            stage.sim().draw(list, 1);
            CHECK(list.solids.size() + list.labels.size() + list.lines.size() == 0);
        },
        {60});
}

TEST_CASE("a spawner makes one copy at its own place at each rise, and replaces the oldest at its limit") {
    in_both_spaces([](Stage& stage) {
        add_spawner(stage, "limit: 3");
        stage.play(stage.dt());
        CHECK(stage.at("box-1") == vec3{3, 9, 0});
        CHECK(*stage.sim().description(stage.sim().find("box-1")).find("mass") == Value{7});
        stage.sim().remove(stage.sim().find("box"));
        CHECK(record(stage, "chute.spawned", 11) == Values{0, 1, 0, 1, 0, 1, 0, 1, 0, 0, 0});
        CHECK(stage.value("chute.count") == 3);
        CHECK(!stage.sim().try_find("box-2"));
        CHECK(stage.sim().try_find("box-3"));

        stage.sim().prop(stage.sim().find("chute"))->reset();
        CHECK(stage.value("chute.count") == 0);
        CHECK(!stage.sim().try_find("box-5"));
    });
}

TEST_CASE("a spawner that refuses makes more only when a copy has gone, and never takes a name") {
    in_both_spaces([](Stage& stage) {
        add_spawner(stage, "limit: 2, when_full: refuse");
        stage.add("box-1", "sign", vec3{0});
        CHECK(record(stage, "chute.spawned", 6) == Values{1, 0, 1, 0, 0, 0});
        stage.sim().remove(stage.sim().find("box-2"));
        CHECK(record(stage, "chute.spawned", 4) == Values{1, 0, 0, 0});
    });
}

TEST_CASE("a copy has its own copy of what is mounted on the original, wired to itself") {
    in_both_spaces([](Stage& stage) {
        add_spawner(stage, "limit: 1, when_full: refuse");
        stage.add("sensor", "trigger", {0, 1, 0}, "parent: box");
        stage.add("light", "lamp", {0, 2, 0}, "parent: box, input: sensor.inside");
        stage.add("breeder", "spawner", vec3{0}, "parent: box, copies: box");
        stage.play(0.5F);
        CHECK(stage.at("light-3") == near(stage.at("box-1") + vec3{0, 2, 0}, 1e-4));
        CHECK(*stage.sim().description(stage.sim().find("light-3")).find("input") ==
              Value{"sensor-2.inside"});
        CHECK(stage.sim().entities().size() == 7 + 3);
    });
}

TEST_CASE("a copy can be replaced while a player on a plate has it in hand") {
    for (const auto take : {&Input::carry, &Input::grab}) {
        in_both_spaces([=](Stage& stage) {
            stage.floor();
            stage.add("plate", "plate", {0, 0.05F, 0});
            stage.hero({0, 0.1F, 0});
            stage.add("box", "crate", {-9, 0.4F, 0});
            stage.add("tick", "not", vec3{0}, "input: tock.value");
            stage.add("tock", "delay", vec3{0}, "input: tick.on, time: 1");
            stage.add("chute", "spawner", {2, 0.45F, 0}, "copies: box, spawn: tock.value, limit: 1");
            stage.play(1.5F);
            stage.input.aim = {2, 0.5F, 0};
            stage.input.*take = true;
            stage.play(0.1F);
            stage.input.aim.y = 2;
            stage.play(1);
            CHECK(stage.value("plate.load") == 70 + 10);
            stage.play(1);
            CHECK(!stage.sim().try_find("box-1"));
            CHECK(stage.value("plate.load") == 70);
        });
    }
}

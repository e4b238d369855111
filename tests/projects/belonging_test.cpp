#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/recorder.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/progress.hpp>
#include <fulcrum/sim/prop.hpp>

#include <doctest/doctest.h>
#include <projects/workshop.hpp>

namespace fulcrum::test {
namespace {

/// As the simulation reads it.
Value field_in_play(const Simulation& sim, const std::string& entity, const std::string& field) {
    const EntityId id = sim.find(entity);
    return Fields(sim.description(id), sim.kind(id), sim.setting()).value(field);
}

void walk_east(Simulation& sim, int steps, Recorder* recorder = nullptr) {
    sim.set_input(sim.find("hero"), {.move = {1, 0}});
    for (int step = 0; step < steps; ++step) {
        if (recorder != nullptr) {
            recorder->record(sim);
        }
        sim.step();
    }
}

}  // namespace

TEST_CASE("the project's defaults tune the hero in 2D and 3D") {
    const Workshop shop;
    for (const char* name : {"levels/key.yaml", "levels/vault.yaml"}) {
        Simulation sim(load_level(shop.path(name), shop.kinds), shop.kinds);
        walk_east(sim, 40);
        CHECK(sim.velocity(sim.find("hero")).x == doctest::Approx(4));
        const bool flat = sim.space() == Space::two_d;
        CHECK(field_in_play(sim, "box", "size") ==
              Value(flat ? Value::List{0.5, 0.6} : Value::List{0.5, 0.6, 0.7}));
    }
}

TEST_CASE(
    "a field comes from the entity, its prefab, its preset, the project, the project's preset, the table") {
    Workshop shop;
    shop.kinds.add({{.name = "test:thing",
                     .fields = {{.name = "a", .fallback = 1},
                                {.name = "b", .fallback = 1},
                                {.name = "c", .fallback = 1},
                                {.name = "v", .type = FieldType::vector, .fallback = Value::List{1, 1, 9}}},
                     .presets = {{"big", {{"a", 2}, {"b", 2}}}, {"huge", {{"a", 3}}}}},
                    [](const Fields&) { return Figure{}; },
                    [](Setup&) { return std::unique_ptr<Prop>(); }});
    shop.write("project.yaml", "fulcrum: 1\ndefaults: {\"test:thing\": {preset: big, a: 4, v: [2, 3]}}\n");
    shop.write("prefabs/p.yaml", "fulcrum: 1\nspace: 3d\nentities: {it: {kind: \"test:thing\", a: 5}}\n");
    const auto file = shop.write("levels/a.yaml", R"(fulcrum: 1
space: 3d
entities:
  plain: {kind: "test:thing"}
  chosen: {kind: "test:thing", preset: huge}
  own: {kind: "test:thing", preset: huge, a: 6}
  p: {kind: prefab, file: ../prefabs/p.yaml}
)");
    const Simulation sim(load_level(file, shop.kinds), shop.kinds);
    CHECK(field_in_play(sim, "own", "a") == Value(6));
    CHECK(field_in_play(sim, "p/it", "a") == Value(5));
    CHECK(field_in_play(sim, "chosen", "a") == Value(3));
    CHECK(field_in_play(sim, "chosen", "b") == Value(1));
    CHECK(field_in_play(sim, "plain", "a") == Value(4));
    CHECK(field_in_play(sim, "plain", "b") == Value(2));
    CHECK(field_in_play(sim, "plain", "c") == Value(1));
    CHECK(field_in_play(sim, "plain", "v") == Value(Value::List{2, 3, 9}));
}

TEST_CASE("paths reach the whole project and no further, and a default's starts from the project") {
    const Workshop shop;
    shop.write("project.yaml", "fulcrum: 1\ndefaults: {goal: {next: levels/key.yaml}}\n");
    const Level level = load_level(shop.path("levels/vault.yaml"), shop.kinds);
    CHECK(std::filesystem::exists(level.assets->resolve("../runs/vault.run.yaml")));
    CHECK_THROWS_AS(level.assets->resolve("../../other.yaml"), FileError);
    CHECK(field_in_play(Simulation(level, shop.kinds), "exit", "next") == Value("key.yaml"));

    CHECK(!level.assets->changed_on_disk());
    shop.write("levels/project.yaml", "fulcrum: 1\n");
    CHECK(level.assets->changed_on_disk());
}

TEST_CASE("a variable that one level adds to opens a gate in the next, and its recording replays exactly") {
    const Workshop shop;
    Simulation first(load_level(shop.path("levels/key.yaml"), shop.kinds), shop.kinds);
    CHECK(!next_level(first));
    walk_east(first, 120);
    CHECK(variables_of(first) == Variables{{"keys", 2}, {"seen", 0}});
    const std::filesystem::path next = next_level(first).value_or("");
    const Level vault = load_level(next, shop.kinds);

    Simulation keyless(vault, shop.kinds);
    walk_east(keyless, 150);
    CHECK(variables_of(keyless) == Variables{{"keys", 0}, {"seen", 0}});

    Simulation second(with_variables(vault, variables_of(first)), shop.kinds);
    Recorder recorder(next);
    walk_east(second, 150, &recorder);
    CHECK(variables_of(second) == Variables{{"keys", 2}, {"seen", 1}});

    save_run(recorder.run(), shop.path("a.run.yaml"));
    const Run run = load_run(shop.path("a.run.yaml"));
    std::uint64_t replayed = 0;
    play(run, load_level_of(run, shop.kinds), shop.kinds,
         [&](const Simulation& sim) { replayed = sim.hash(); });
    CHECK(replayed == second.hash());
}

TEST_CASE("entities that name one variable share it, even when one is tuned in play") {
    const Workshop shop;
    const auto file = shop.write("a.yaml", R"(fulcrum: 1
entities:
  reader: {kind: variable, name: keys}
  writer: {kind: variable, name: keys}
  seen: {kind: variable}
)");
    Simulation sim(load_level(file, shop.kinds), shop.kinds);
    sim.set_field(sim.find("writer"), "add", true);
    sim.step();
    sim.step();
    CHECK(sim.value(sim.signal("reader.value")) == 1);
    CHECK(sim.value(sim.signal("seen.value")) == 0);
}

TEST_CASE("a misspelt variable or next level is reported with a guess") {
    Workshop shop;
    const auto level = shop.write("levels/a.yaml", R"(fulcrum: 1
entities:
  kyes: {kind: variable}
  exit: {kind: goal, next: valut.yaml}
)");
    CHECK(shop.fulcrum({"check", level}) == 2);
    CHECK(mentions(shop.err, "no variable `kyes`; did you mean `keys`?"));
    CHECK(mentions(shop.err,
                   ":4:22: error: `exit`: there is no file `valut.yaml`; did you mean `vault.yaml`?"));

    const auto run =
        shop.write("a.run.yaml", "fulcrum: 1\nlevel: levels/key.yaml\nduration: 1\nvariables: {kyes: 1}\n");
    CHECK(shop.fulcrum({"sim", run}) == 2);
    CHECK(
        mentions(shop.err, ":4:1: error: the level's project has no variable `kyes`; did you mean `keys`?"));
}

}  // namespace fulcrum::test

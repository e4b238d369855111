#include "project.hpp"

#include <fulcrum/level/prefab.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <fmt/core.h>

namespace fulcrum::test {
namespace {

void run_for(Simulation& sim, int seconds) {
    for (int step = 0; step < seconds * sim.rate(); ++step) {
        sim.step();
    }
}

/// `p1` holds `copies` of `p2`, and so on down to a lamp.
void write_nest(const Project& project, std::size_t depth, int copies) {
    for (std::size_t level = 1; level < depth; ++level) {
        std::string entities;
        for (int copy = 0; copy < copies; ++copy) {
            entities += fmt::format("\n  i{}: {{kind: prefab, file: p{}.yaml}}", copy, level + 1);
        }
        project.write(fmt::format("p{}.yaml", level), entities);
    }
    project.write(fmt::format("p{}.yaml", depth), "\n  lamp: {kind: lamp}");
}

}  // namespace

TEST_CASE("each instance has its own wires, and slides in its own axes") {
    const Project project;
    project.write("prefabs/gateway.yaml", gateway);
    const Level level = project.level(R"(
  a: {kind: prefab, file: prefabs/gateway.yaml, at: [10, 0], rotation: 90}
  b: {kind: prefab, file: prefabs/gateway.yaml, at: [30, 0], overrides: {lever: {start: -45}}}
  c: {kind: prefab, file: prefabs/gateway.yaml, at: [50, 0], overrides: {gate: {OPEN: lever.travel}}}
  lever: {kind: lever, at: [60, 0], start: 0}
  watch: {kind: lamp, input: a/gate.travel})");
    Simulation sim(level, real_kinds());
    run_for(sim, 3);
    CHECK(sim.pose(sim.find("a/gate")).position == near(vec3{10 - 1.5 - 3, 0, 0}, 0.02));
    CHECK(sim.pose(sim.find("a/lamp")).position == near(vec3{10 - 1.5 - 3 - 1, 0, 0}, 0.02));
    CHECK(sim.value(sim.signal("b/gate.travel")) == near(0, 0.01));
    // A name in an override is the level's.
    CHECK(sim.value(sim.signal("c/gate.travel")) == near(0.5, 0.01));
    CHECK(Simulation(expanded(level, real_kinds()), real_kinds()).hash() ==
          Simulation(level, real_kinds()).hash());
}

TEST_CASE("in 3D an instance rides on its parent, and turns its members' paths") {
    const Project project(Space::three_d);
    project.write("cart.yaml",
                  "\n  deck: {kind: platform, at: [1, 0, 0], path: [[0, 0, 0], [20, 0, 0]], speed: 1}"
                  "\n  post: {kind: block, at: [0, 3, 0]}");
    Simulation sim(project.level(R"(
  lift: {kind: platform, at: [0, -5, 0], path: [[0, 0, 0], [0, 20, 0]], speed: 2}
  cart: {kind: prefab, file: cart.yaml, parent: lift, at: [0, 5, 0], rotation: [0, 90, 0]})"),
                   real_kinds());
    run_for(sim, 2);
    CHECK(sim.pose(sim.find("cart/post")).position == near(vec3{0, 7, 0}, 0.05));
    CHECK(sim.pose(sim.find("cart/deck")).position == near(vec3{0, 4, -3}, 0.05));
}

TEST_CASE("prefabs nest, each file's names and paths start from itself, and the outermost override wins") {
    const Project project;
    project.write("prefabs/parts/gateway.yaml", gateway);
    project.write("prefabs/pair.yaml", R"(
  one: {kind: prefab, file: parts/gateway.yaml, overrides: {gate: {speed: 5, open: two/gate.travel}}}
  two: {kind: prefab, file: parts/gateway.yaml, overrides: {gate: {speed: 6}}})");
    const std::string entities =
        "\n  p: {kind: prefab, file: prefabs/pair.yaml, overrides: {two/gate: {speed: 7}}}";
    CHECK(project.errors(entities) == "");
    const Level level = project.level(entities);
    CHECK(field_in(level, "p/one", "file") == "prefabs/parts/gateway.yaml");
    CHECK(field_in(level, "p/one/gate", "open") == "p/two/gate.travel");
    CHECK(field_in(level, "p/one/gate", "parent") == "p/one");
    CHECK(field_in(level, "p/one/lamp", "parent") == "p/one/gate");
    CHECK(field_in(level, "p/one/gate", "speed") == "5");
    CHECK(field_in(level, "p/two/gate", "speed") == "7");
    CHECK(*Expansion(level, real_kinds()).inherited("p/two/gate")->find("speed") == Value(6));
}

TEST_CASE("an override or a table's cell may be written in any way that a field may") {
    const Project project;
    project.write("p.yaml", "\n  map: {kind: tilemap}\n  art: {kind: sprite}\n  tiles: {kind: tile_layer}");
    const std::string entities = R"(
  a:
    kind: prefab
    file: p.yaml
    overrides:
      map:
        color: #aabbcc
        rows: |
          ..#
          ###
      art: {animations: {idle: {frames: 4, rate: 2}}}
      tiles: {rows: [1, 2 3]}
  layer:
    kind: tile_layer
    tilesets:
      main:
        key_color: #ff00ff
)";
    CHECK(project.errors(entities) == "");
    const Level level = project.level(entities);
    CHECK(field_in(level, "a/map", "color") == "\"#aabbcc\"");
    CHECK(field_in(level, "a/map", "rows") == "['..#', '###']");
    CHECK(field_in(level, "a/art", "animations") == "{idle: {frames: \"4\", rate: 2}}");
    CHECK(field_in(level, "layer", "tilesets") == "{main: {key_color: \"#ff00ff\"}}");
}

TEST_CASE("a mistake is blamed on the file and the line that hold it, and names the instance") {
    const Project project;
    project.write("prefabs/box.yaml", "\n  box: {kind: crate, mas: 3}");
    project.write("prefabs/gateway.yaml", gateway);
    const auto errors = [&](const std::string& file, const std::string& rest = "") {
        return project.errors("\n  it:\n    kind: prefab\n    file: " + file + rest);
    };
    const auto override_errors = [&](const std::string& row) {
        return errors("prefabs/gateway.yaml", "\n    overrides:\n      lamp: {}\n      " + row);
    };
    CHECK(errors("prefabs/box.yaml") ==
          "prefabs/box.yaml:4:22: error: `it/box`: kind `crate` has no field `mas`; did you mean `mass`?");
    CHECK(override_errors("gate: {speed: fast}")
              .starts_with("level.yaml:9:14: error: `it/gate`: `speed` must"));
    CHECK(
        override_errors("gat: {speed: 1}") ==
        "level.yaml:9:7: error: `it`: it overrides `gat`, but `prefabs/gateway.yaml` has no such member; did "
        "you mean `gate`?");
    CHECK(override_errors("gate: {kind: door}").ends_with("`it/gate`: `kind` cannot be overridden"));
    CHECK(override_errors("lamp: {}").ends_with("`lamp` is overridden twice"));
    CHECK(override_errors("gate: {speed: 1, Speed: 2}").ends_with("`Speed` is overridden twice"));
    CHECK(mentions(override_errors("gate: 3"), "`overrides` must be a map of maps"));
    CHECK(override_errors("lever: {color: none, ignores: none}") == "");

    // What leads into a prefab that cannot be read is not blamed as well.
    const std::string missing = errors("gone.yaml", "\n  lamp: {kind: lamp, input: it/gate.travel}");
    CHECK(missing.starts_with("level.yaml:6:5: error: `it`: the prefab `gone.yaml` cannot be used: "));
    CHECK_FALSE(mentions(missing, "\n"));
    CHECK(mentions(errors("../up.yaml"), "it lies outside"));

    project.write_text("deep.yaml", "fulcrum: 1\nspace: 3d\n");
    CHECK(errors("deep.yaml").ends_with("`deep.yaml` is 3d, and this level is 2d"));
    project.write_text("new.yaml", "fulcrum: 2\n");
    CHECK(mentions(errors("new.yaml"), "`new.yaml` cannot be used: this level is in format 2"));
    project.write("broken.yaml", "\n  a: {kind: lamp}\n  b: [");
    CHECK(mentions(errors("broken.yaml"), "\nbroken.yaml:"));
    project.write("joint.yaml", "\n  wall: {kind: block}\n  tie: {kind: rope, body: wall}");
    CHECK_THROWS_WITH_AS(Simulation(project.level("\n  it: {kind: prefab, file: joint.yaml}"), real_kinds()),
                         doctest::Contains("joint.yaml:5:3: error: `it/tie` cannot be built"), FileError);
    CHECK(mentions(project.errors("\n  a/b: {kind: lamp}"), "a name cannot hold `/`"));
}

TEST_CASE("loops, depth and size are refused") {
    const Project project;
    const std::string entities = "\n  top: {kind: prefab, file: p1.yaml}";
    CHECK(project.errors("\n  me: {kind: prefab, file: level.yaml}")
              .ends_with("a prefab cannot hold itself: `level.yaml` holds `level.yaml`"));
    project.write("p1.yaml", "\n  it: {kind: prefab, file: sub/p2.yaml}");
    project.write("sub/p2.yaml", "\n  it: {kind: prefab, file: ../p1.yaml}");
    CHECK(project.errors(entities).ends_with("`p1.yaml` holds `p2.yaml` holds `p1.yaml`"));

    write_nest(project, max_prefab_depth, 1);
    CHECK(project.errors(entities) == "");
    write_nest(project, max_prefab_depth + 1, 1);
    CHECK(project.errors(entities).ends_with("more than 16 deep in one another"));
    // The inner part is within the limit whichever is met first.
    CHECK(project.errors("\n  low: {kind: prefab, file: p2.yaml}" + entities).starts_with("level.yaml:5:"));
    CHECK_FALSE(mentions(project.errors(entities + "\n  low: {kind: prefab, file: p2.yaml}"), "`low`"));

    write_nest(project, max_prefab_depth, 50);
    CHECK(mentions(project.errors(entities), "more than 250000 members"));
    write_nest(project, 4, 20);
    project.write("p4.yaml", "\n  sign: {kind: sign, text: " + std::string(100'000, 'x') + "}");
    CHECK(mentions(project.errors(entities), "or 256 MiB"));
}

}  // namespace fulcrum::test

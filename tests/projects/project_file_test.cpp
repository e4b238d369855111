#include <fulcrum/level/level_file.hpp>

#include <doctest/doctest.h>
#include <projects/workshop.hpp>

#include <algorithm>
#include <random>

namespace fulcrum::test {
namespace {

void change_at_random(Project& project, std::mt19937& random) {
    const std::string word = std::string("w") + static_cast<char>('a' + random() % 3);
    const std::string kind = random() % 2 == 0 ? "crate" : "block";
    switch (random() % 8) {
    case 0:
        project.title = random() % 2 == 0 ? "a: #" + word : "true";
        break;
    case 1:
        project.levels.push_back(word + std::to_string(random()) + ".yaml");
        break;
    case 2:
        std::shuffle(project.levels.begin(), project.levels.end(), random);
        break;
    case 3:
        project.levels.resize(project.levels.size() / 2);
        break;
    case 4:
        project.variables[word] = static_cast<double>(random() % 9) / 2;
        break;
    case 5:
        project.variables.clear();
        break;
    case 6:
        project.set_default(kind, "size", Value::List{1, static_cast<int>(1 + random() % 3)});
        break;
    default:
        project.unset_default(kind, random() % 2 == 0 ? "size" : "friction");
    }
}

}  // namespace

TEST_CASE("the frozen project reads as it always has, and its run passes") {
    Workshop shop;
    const Project project = load_project(shop.path(""), shop.kinds);
    CHECK(project.title == "The vault");
    CHECK(project.levels == std::vector<std::string>{"levels/key.yaml", "levels/vault.yaml"});
    CHECK(project.variables == Variables{{"keys", 0}, {"seen", 0}});
    CHECK(*project.find_default("crate", "mass") == Value(3));
    CHECK(project.index_of(shop.path("runs/../levels/vault.yaml")) == 1);
    CHECK(shop.fulcrum({"check", shop.path("")}) == 0);
    CHECK((shop.out + shop.err).empty());
    CHECK(shop.fulcrum({"test", shop.path("runs")}) == 0);
}

TEST_CASE("our own project has no mistakes, and lists every level beside it") {
    const Kinds kinds = builtin_kinds();
    const Project project = load_project(source_folder() / "levels", kinds);
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "levels")) {
        if (entry.path().extension() == ".yaml" && !names_project(entry.path())) {
            INFO(entry.path().string(), " must be listed in levels/project.yaml");
            CHECK(project.index_of(entry.path()).has_value());
        }
    }
}

TEST_CASE("a project's mistakes come all at once, each once, with its place and a guess") {
    Workshop shop;
    shop.write("inner/project.yaml", "fulcrum: 1\n");
    shop.write("inner/a.yaml", "fulcrum: 1\nentities: {hero: {kind: player}}\n");
    const auto file = shop.write("project.yaml", R"(fulcrum: 1
titel: x
levels: [levels/kye.yaml, ../out.yaml, levels/vault.yaml, levels/vault.yaml, inner/a.yaml, [a]]
defaults:
  playr: {}
  crate: {mas: 1, mass: -1, at: [0, 0], size: [1]}
  gate: {open: lever.travel}
  model: {model: ../out.glb}
variables: {keys: lots, 9: 1, seen: 0, seen: 1}
)");
    CHECK(shop.fulcrum({"check", file}) == 2);
    for (const std::string expected :
         {":2:1: error: a project has no key `titel`; did you mean `title`?",
          ":3:10: error: there is no file `levels/kye.yaml`; did you mean `levels/key.yaml`?",
          ":3:27: error: `../out.yaml` cannot be used: it lies outside", "is listed twice, first on line 3",
          "belongs to another project", "must be a list of paths",
          ":5:3: error: there is no kind `playr`; did you mean `player`?", "did you mean `mass`?",
          "`mass` must be from", "`at` is each entity's own", "`size` must be", "cannot name an entity",
          ":8:11: error: `../out.glb` cannot be used", "`keys` must be a number", "`9` is no name",
          "`seen` is written twice"}) {
        INFO(expected, " in ", shop.err);
        CHECK(mentions(shop.err, expected));
        CHECK(shop.err.find(expected) == shop.err.rfind(expected));
    }
    CHECK_THROWS_AS(load_level(shop.path("levels/key.yaml"), shop.kinds), FileError);

    Project project = read_project(file, shop.kinds).project;
    project.set_default("crate", "friction", 1);
    project.variables["more"] = 1;
    const std::string saved = format_project(project, shop.kinds);
    for (const char* kept : {"titel: x", "mas: 1, mass: -1", "keys: lots", "playr"}) {
        CHECK(mentions(saved, kept));
    }
}

TEST_CASE("a project that is newer, or is not YAML, is refused, and so are its levels") {
    Workshop shop;
    for (const char* text : {"fulcrum: 2\nlevels: []\n", "fulcrum: 1\nlevels: [\n"}) {
        const auto file = shop.write("project.yaml", text);
        CHECK(shop.fulcrum({"fmt", file}) == 2);
        CHECK(read_file(file) == text);
        CHECK(shop.fulcrum({"check", shop.path("levels/key.yaml")}) == 2);
        CHECK(mentions(shop.err, "project.yaml:"));
    }
}

TEST_CASE("another tool's project.yaml is not ours") {
    Workshop shop;
    shop.write("levels/project.yaml", "name: something else\n");
    CHECK(std::filesystem::equivalent(find_project(shop.path("levels")), shop.path("project.yaml")));
}

TEST_CASE("a project and a level are never written over each other") {
    Workshop shop;
    const std::string before = read_file(shop.path("project.yaml"));
    CHECK(shop.fulcrum({"fmt", shop.path("levels/key.yaml"), "-o", shop.path("project.yaml")}) == 2);
    CHECK(mentions(shop.err, "write over a project"));
    CHECK(shop.fulcrum({"fmt", shop.path("project.yaml"), "-o", shop.path("levels/key.yaml")}) == 2);
    CHECK(shop.fulcrum({"fmt", shop.path("project.yaml")}) == 0);
    CHECK(read_file(shop.path("project.yaml")) == before);
}

TEST_CASE("saving a project changes only what changed, and comments move with their levels") {
    Workshop shop;
    Project project = load_project(shop.path(""), shop.kinds);
    std::swap(project.levels[0], project.levels[1]);
    project.set_default("crate", "size", Value::List{0.5, 0.9, 0.7});
    project.unset_default("player", "run_speed");
    project.variables["keys"] = 1;
    project.variables["gems"] = 5;
    CHECK(format_project(project, shop.kinds) ==
          R"(# Frozen: every later release must read this folder as it is.
fulcrum: 1
title: The vault

levels:
  # The key opens this one.
  - levels/vault.yaml
  - levels/key.yaml    # flat

defaults:
  player: {jump_height: 2}
  crate:
    size: [0.5, 0.9, 0.7]  # small
    mass: 3

variables:
  keys: 1   # none yet
  seen: false
  gems: 5
)");
}

TEST_CASE("any edits to a project, however it is written, read back and keep its heading") {
    const Kinds kinds = builtin_kinds();
    std::mt19937 random(7);
    for (const char* start :
         {"# top\nfulcrum: 1", "# top\n{fulcrum: 1, levels: [a.yaml], defaults: {}}\n",
          "# top\r\nFulcrum: 1\r\nLevels:\r\n- a.yaml\r\nDefaults:\r\n  Crate:\r\n    Friction: "
          "1\r\nvariables:\r\n",
          "# top\nfulcrum: 1\nlevels: []\ndefaults:\n  crate: &c {friction: 1}\n  block: {<<: *c}\n"}) {
        for (int trial = 0; trial < 20; ++trial) {
            std::string text = start;
            for (int save = 0; save < 8; ++save) {
                Project project = parse_project(text, "project.yaml", kinds).project;
                change_at_random(project, random);
                change_at_random(project, random);
                text = format_project(project, kinds);
                INFO(text);
                const ProjectReading back = parse_project(text, "project.yaml", kinds);
                REQUIRE(back.project == project);
                REQUIRE(back.diagnostics.empty());
                REQUIRE(text.starts_with("# top"));
            }
        }
    }
}

}  // namespace fulcrum::test

#include "fixture.hpp"

#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>
#include <support/check.hpp>

namespace fulcrum::test {
namespace {

using List = Value::List;

Fields fields_of(const Entity& entity, Space space = Space::two_d) {
    return {entity, *sample_schema().find(entity.kind), space};
}

std::string errors_of(Level level) {
    level.put({"hero", "player"});
    return FileError(validate(level, sample_schema())).what();
}

/// Each entity is the parent of the one before it.
Level chain_of(int count, double step) {
    Level level;
    for (int i = 0; i < count; ++i) {
        const Value parent = i + 1 < count ? Value("e" + std::to_string(i + 1)) : Value{};
        level.entities.push_back(std::make_shared<const Entity>(
            Entity{"e" + std::to_string(i), "lever", {{"parent", parent}, {"at", List{step, 0}}}}));
    }
    return level;
}

}  // namespace

TEST_CASE("a field comes from the entity, else its preset, else the table") {
    Entity crate{"a", "crate"};
    CHECK(fields_of(crate).number("mass") == 10);
    CHECK(fields_of(crate).flag("fixed"));
    CHECK_FALSE(fields_of(crate, Space::three_d).flag("fixed"));
    crate.set("preset", "Anvil");
    CHECK(fields_of(crate).number("mass") == 90);
    CHECK(fields_of(crate).value("size") == Value(List{2, 4}));
    crate.set("mass", 5);
    CHECK(fields_of(crate).number("mass") == 5);
    CHECK_THROWS_AS(fields_of(crate).number("weight"), std::invalid_argument);
}

TEST_CASE("each type of field reads as its own") {
    const Entity crate{
        "a",
        "crate",
        {{"size", List{5, 6}}, {"rotation", 90}, {"color", "#FF8000"}, {"triangles", List{List{0, 2, 1}}}}};
    CHECK(fields_of(crate).vector("size") == vec3{5, 6, 3});
    CHECK(fields_of(crate).rotation("rotation") * x_axis == near(y_axis, 1e-6));
    CHECK(fields_of(crate).color("color") == Color::hex(0xff8000));
    CHECK(fields_of(crate).triangles("triangles").at(0) == std::array<std::uint32_t, 3>{0, 2, 1});
    CHECK(fields_of(crate).text("parent").empty());

    Entity gate{"b", "gate", {{"open", "lever.travel"}, {"twins", List{"a", "c"}}}};
    CHECK(fields_of(gate).wire("open").entity == "lever");
    CHECK(fields_of(gate).wire("open").output == "travel");
    CHECK(fields_of(gate).words("twins") == std::vector<std::string>{"a", "c"});
    CHECK(fields_of(gate).points("path") == std::vector<vec3>{{1, 2, 0}});
    CHECK(fields_of(gate, Space::three_d).points("path") == std::vector<vec3>{{1, 2, 3}});
    gate.set("open", true);
    CHECK(fields_of(gate).wire("open").constant == 1);

    Entity lever{"c", "lever"};
    CHECK_FALSE(fields_of(lever).range("limits"));
    lever.set("limits", List{-1, 2});
    CHECK(fields_of(lever).range("limits").value_or(Range{}).high == 2);
}

TEST_CASE("a float becomes its shortest decimal, and reads back as itself") {
    CHECK(Value(0.1F) == Value(0.1));
    // The shortest decimal of this one rounds, through a double, to its neighbour.
    const float awkward = 0x1.5c87fap-84F;
    CHECK(to_vector(to_value({awkward, 0, 0}, Space::two_d)).x == awkward);
}

TEST_CASE("a table with a mistake of its own is refused") {
    Schema schema = sample_schema();
    CHECK_THROWS_AS(schema.add({.name = "Crate"}), std::invalid_argument);
    CHECK_THROWS_AS(schema.add({.name = "a", .fields = {{.name = "at", .fallback = 1}}}),
                    std::invalid_argument);
    CHECK_THROWS_AS(schema.add({.name = "a", .fields = {{.name = "x", .fallback = 2, .max = 1}}}),
                    std::invalid_argument);
    CHECK_THROWS_AS(schema.add({.name = "a", .presets = {{"p", {{"x", 1}}}}}), std::invalid_argument);
    CHECK_THROWS_AS(schema.add({.name = "a", .outputs = {{"velocity"}}}), std::invalid_argument);
    CHECK(schema.add({.name = "a"}).fields.size() == 4);
}

TEST_CASE("a free name is valid and counts on from its stem") {
    Level level;
    for (const char* name : {"crate", "crate2", "wall9"}) {
        level.put({name, "crate"});
    }
    CHECK(free_name(level, "gate") == "gate");
    CHECK(free_name(level, "crate") == "crate3");
    CHECK(free_name(level, "wall9") == "wall10");
    CHECK(free_name(level, "game:dragon") == "game_dragon");
    for (const std::string& stem :
         {std::string(), std::string("7"), std::string("a.b"), std::string(999, 'x')}) {
        CHECK_FALSE(is_valid_name(stem));
        CHECK(is_valid_name(free_name(level, stem)));
    }
}

TEST_CASE("a pose in the world goes through the parents, and stops at a loop") {
    Level level;
    level.put({"cart", "crate", {{"at", List{10, 0}}, {"rotation", 90}}});
    level.put({"mast", "crate", {{"at", List{2, 0}}, {"parent", "cart"}}});
    level.put({"flag", "dragon", {{"at", List{0, 1}}, {"parent", "mast"}}});
    CHECK(world_pose(level, *level.find("flag")).position == near(vec3{9, 2, 0}, 1e-5));
    level.put({"cart", "crate", {{"at", "nowhere"}, {"parent", "flag"}}});
    CHECK(world_pose(level, *level.find("flag")).position == near(vec3{2, 1, 0}, 1e-5));
}

TEST_CASE("parents may be neither too many nor too far away") {
    CHECK(errors_of(chain_of(max_parent_depth + 1, 1)).empty());
    CHECK(errors_of(chain_of(max_parent_depth + 2, 1)) ==
          "error: `e0`: it has more than 100 parents above it");
    CHECK(errors_of(chain_of(50'000, 1)) == "error: `e49898`: it has more than 100 parents above it");
    CHECK(errors_of(chain_of(2, 6000)).find("from the origin") != std::string::npos);
}

TEST_CASE("layers are counted with the defaults in use") {
    Level level;
    for (int i = 0; i < max_layers; ++i) {
        level.put({"e" + std::to_string(i), "crate", {{"layer", "layer" + std::to_string(i)}}});
    }
    CHECK(errors_of(level).empty());
    level.put({"last", "crate"});
    CHECK(errors_of(level) == "error: `last`: layer `crates` is one too many: a level may name 32");
}

}  // namespace fulcrum::test

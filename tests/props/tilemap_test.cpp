#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/tile_grid.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <stage/stage.hpp>

#include <algorithm>
#include <map>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// Whether a point of a cell, from (0, 0) at its bottom left to (1, 1), is in the tile.
bool tile_covers(char symbol, vec2 point) {
    const auto [x, y] = std::pair{point.x, point.y};
    const std::map<char, bool> covered{{'.', false},           {'#', true},          {'=', y > 0.75F},
                                       {'/', y < x},           {'\\', y < 1 - x},    {'r', y < x / 2},
                                       {'R', y < (1 + x) / 2}, {'F', y < 1 - x / 2}, {'f', y < (1 - x) / 2},
                                       {'P', y > x},           {'7', y > 1 - x}};
    return covered.at(symbol);
}

bool piece_covers(const TilePiece& piece, vec2 point) {
    const std::vector<vec2> outline = piece.outline();
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const vec2 side = outline[(index + 1) % outline.size()] - outline[index];
        const vec2 to_point = point - outline[index];
        if (side.x * to_point.y - side.y * to_point.x <= 0) {
            return false;
        }
    }
    return true;
}

LevelReading read_tiles(const std::string& entity) {
    return parse_level("fulcrum: 1\nspace: 2d\nentities:\n  hero: {kind: player}\n  map:" + entity,
                       "map.yaml", builtin_kinds());
}

}  // namespace

TEST_CASE("merged pieces cover each point of the tiles once, and nothing else") {
    const std::string symbols = "....######=/\\rRFfP7";
    Random random{5};
    for (int round = 0; round < 60; ++round) {
        std::vector<std::string> rows(6, std::string(9, '.'));
        for (std::string& row : rows) {
            for (char& symbol : row) {
                symbol = symbols[random.below(static_cast<int>(symbols.size()))];
            }
        }
        const std::vector<TilePiece> pieces = merge_tiles(TileGrid{rows});
        for (int sample = 0; sample < 300; ++sample) {
            const Cell cell{random.below(9), random.below(6)};
            const vec2 within{0.03F + 0.1F * static_cast<float>(random.below(10)),
                              0.08F + 0.1F * static_cast<float>(random.below(10))};
            const vec2 point = vec2{cell.x, -cell.y - 1} + within;
            const auto covers = [point](const TilePiece& piece) { return piece_covers(piece, point); };
            REQUIRE(std::ranges::count_if(pieces, covers) ==
                    (tile_covers(rows[cell.y][cell.x], within) ? 1 : 0));
        }
    }
}

TEST_CASE("a floor, a wall, a shelf and a long slope are each one piece") {
    CHECK(merge_tiles(TileGrid{std::vector<std::string>(30, std::string(200, '#'))}).size() == 1);
    CHECK(merge_tiles(TileGrid{{"=====", "....."}}).size() == 1);
    CHECK(merge_tiles(TileGrid{{"../", "./#", "/##", "###"}}).size() == 1);
    CHECK(merge_tiles(TileGrid{{"..rR", "rR##"}}).size() == 1);
    CHECK(merge_tiles(TileGrid{{"#   #", "#   #", "#####"}}).size() == 3);
}

TEST_CASE("a player runs over tiled hills without leaving the ground or slowing") {
    in_both_spaces([](Stage& stage) {
        stage.add("map", "tilemap", {-2, 2, 0},
                  R"(rows: ['...../#\........................', '..../###\...rR##Ff..............', )"
                  R"('################################', '#.#..##...#.#...##..#..#....#..#'])");
        stage.hero();
        stage.input.move = {1, 0};
        stage.play(0.2F);
        const Stage::Take take = stage.play(4);
        CHECK(take.airborne_steps == 0);
        CHECK(take.top() == near(2, 0.03));
        CHECK(stage.at().x > 20);
    });
}

TEST_CASE("a crate slides over the joins of a tiled floor as over one block") {
    in_both_spaces([](Stage& stage) {
        stage.add("map", "tilemap", {0, 0, 0}, "friction: 0, rows: ['################', '#.#.#.#.#.#.#.#.']");
        stage.add("box", "crate", {0.5F, 0.41F, 0}, "size: [0.8, 0.8, 0.8], mass: 10");
        stage.hero({-5, 0, 0});
        stage.play(0.5F);
        World& world = stage.sim().world();
        world.apply_impulse(stage.sim().body(stage.sim().find("box")), {40, 0, 0}, stage.at("box"));
        stage.play(3);
        CHECK(stage.velocity("box") == near({4, 0, 0}, 0.02));
    });
}

TEST_CASE("a one-way tile is jumped through and stood on") {
    in_both_spaces([](Stage& stage) {
        stage.add("map", "tilemap", {-1.5F, 1, 0}, "rows: ['===', '###']");
        stage.hero();
        stage.input.jump = true;
        stage.play(1.5F);
        CHECK(stage.at().y == near(1, 0.025));
    });
}

TEST_CASE("a character that is no tile is named, with its row and column") {
    const LevelReading reading = read_tiles(" {kind: tilemap, rows: ['..', '#é']}\n");
    REQUIRE(reading.diagnostics.size() == 1);
    CHECK(reading.diagnostics[0].cause.find("row 2, column 2: `é` is no tile") != std::string::npos);
}

TEST_CASE("rows are saved one under another, and painting a tile changes one line") {
    Level level = read_tiles(" {kind: tilemap}\n").level;
    Entity map = *level.find("map");
    map.set("rows", Value::List{"./\\.", "####"});
    level.put(map);
    const std::string saved = format_level(level);
    CHECK(saved.ends_with("  map: {kind: tilemap, rows: [\n      './\\.',\n      '####']}\n"));

    level = parse_level(saved, "map.yaml", builtin_kinds()).level;
    map = *level.find("map");
    map.set("rows", Value::List{"./\\.", "##.#"});
    level.put(map);
    CHECK(format_level(level).ends_with("rows: [\n      './\\.',\n      '##.#']}\n"));
    map.set("rows", Value::List{"=...", "./\\.", "####"});
    level.put(map);
    CHECK(format_level(level).ends_with("rows: [\n      '=...',\n      './\\.',\n      '####']}\n"));
}

TEST_CASE("rows may be written as a block of text, and survive an edit") {
    const LevelReading reading =
        read_tiles("\n    kind: tilemap\n    rows: |\n      ..#\n      ###\n    depth: 2\n");
    CHECK(reading.diagnostics.empty());
    Level level = reading.level;
    Entity map = *level.find("map");
    CHECK(*map.find("rows") == Value{Value::List{"..#", "###"}});
    map.set("rows", Value::List{"#.#", "###"});
    level.put(map);
    CHECK(parse_level(format_level(level), "map.yaml", builtin_kinds()).level == level);
}

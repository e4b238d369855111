#include <fulcrum/base/random.hpp>
#include <fulcrum/look/tile_rows.hpp>

#include <art/atelier.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

TEST_CASE("a row of tiles reads back as it was written") {
    const std::vector<PaintedTile> known{{}, {}, {}, {7, true}, {7, true}, {12, false, true, true}, {}};
    CHECK(tile_row_text(known) == ".*3 7h 7h 12dv");
    Random random{5};
    for (int trial = 0; trial < 200; ++trial) {
        std::vector<PaintedTile> row;
        while (row.size() < 30) {
            const PaintedTile tile{static_cast<std::uint32_t>(1 + random.below(3)), random.chance(0.3F),
                                   random.chance(0.3F), random.chance(0.3F)};
            row.insert(row.end(), 1 + random.below(4), random.chance(0.3F) ? PaintedTile{} : tile);
        }
        row.push_back({1});
        REQUIRE(parse_tile_row(tile_row_text(row)).tiles == row);
    }
    for (const char* bad : {"0", "-1", "h", "1x", "1hh", "1h2", "1*0", "1*", ".h", "99999999999", "1*4097"}) {
        CAPTURE(bad);
        CHECK(parse_tile_row(bad).fault);
    }
}

TEST_CASE_FIXTURE(Atelier, "the three flips are applied as Tiled's are: the diagonal first") {
    start(
        "  it: {kind: tile_layer, tilesets: {a: {image: sheet.png}}, rows: ['1 1h 1v 1hv 1d 1dh 1dv 1dhv']}");
    // What shows at the cell's pixel (1, 0). After a quarter turn clockwise, `dh`, the top row is the left
    // column read upward.
    constexpr std::array<glm::ivec2, 8> expected{
        {{1, 0}, {14, 0}, {1, 15}, {14, 15}, {0, 1}, {0, 14}, {15, 1}, {15, 14}}};
    for (std::size_t column = 0; column < expected.size(); ++column) {
        CHECK(pixel_at({static_cast<float>(column) + 1.5F / 16, -0.5F / 16}) == expected.at(column));
    }
}

TEST_CASE_FIXTURE(Atelier,
                  "a layer takes tiles from several sets, stands large ones on their cells, and animates") {
    start("  it: {kind: tile_layer, at: [10, 5], tile_size: 2, cell_width: 8, cell_height: 4,\n"
          "    tilesets: {big: {image: ground.png, first: 100, single: true, left: 100, top: 40, offset_x: "
          "-2,\n"
          "                     offset_y: 1},\n"
          "               small: {image: sheet.png, margin: 1, spacing: 1}},\n"
          "    animations: {blink: {tile: 2, frames: 2 3, durations: 1 2}},\n"
          "    rows: ['9 2', '.', '.', '.*2 100']}");
    // A pixel is 0.25 m. Seven tiles fit across.
    CHECK(pixel_at({10.1F, 4.9F}) == glm::ivec2{1 + 9, 1 + 5});
    CHECK(pixel_at({12.1F, 4.9F}, 0.9).x == 1 + 9);
    CHECK(pixel_at({12.1F, 4.9F}, 2.9).x == 1 + 18);
    CHECK(pixel_at({12.1F, 4.9F}, 3.1).x == 1 + 9);
    // The cell's bottom left is at (14, 1), and the offset is (-0.5, -0.25).
    CHECK(pixel_at({13.6F, 0.8F}) == glm::ivec2{100, 47});
    CHECK(pixel_at({13.4F + 7, 0.7F + 2}) == glm::ivec2{127, 40});
    CHECK(pixel_at({13.4F, 0.8F}) == glm::ivec2{-1});
}

TEST_CASE_FIXTURE(Atelier, "a layer's mistakes are named") {
    const std::string layer = "kind: tile_layer, tilesets: {a: {image: sheet.png}}, ";
    CHECK(complaints(layer + "rows: ['1 8']").empty());
    CHECK(says(complaints(layer + "rows: ['.', '1*2 9']"),
               "warning: `it`: row 2, column 3: no tileset has a tile 9"));
    CHECK(says(complaints(layer + "rows: ['1 #']"), "error: `it`: row 1, column 2: `#` is no tile"));
    CHECK(says(complaints("kind: tile_layer, tilesets: {a: {image: sheet.png}, b: {}}"),
               "give the second `first: 9`"));
    std::string rows;
    for (int row = 0; row < 251; ++row) {
        rows += "'1*4000', ";
    }
    CHECK(says(complaints(layer + "rows: [" + rows + "]"),
               "1004000 tiles, and a layer may have at most 1000000"));
    CHECK(says(complaints("kind: tilemap, tileset: sheet.png"), "64 by 32 pixels, but a tileset is 8 by 3"));
}

TEST_CASE_FIXTURE(Atelier, "a tile map picks edges, corners, slopes and shelves from its tileset") {
    for (const Space space : art_spaces) {
        start("  it: {kind: tilemap, tileset: ground.png, rows: ['#....===', '###./', '#####.#', '#####']}",
              space);
        const auto tile_at = [this](float column, float row) { return pixel_at({column, -row}) / 16; };
        // A pillar one wide has both top corners.
        CHECK(tile_at(0.2F, 0.2F) == Cell{0, 0});
        CHECK(tile_at(0.8F, 0.2F) == Cell{2, 0});
        CHECK(tile_at(0.8F, 0.8F) == Cell{2, 1});
        CHECK(tile_at(0.8F, 1.2F) == Cell{3, 0});
        CHECK(tile_at(1.5F, 1.2F) == Cell{1, 0});
        CHECK(tile_at(0.8F, 2.2F) == Cell{1, 1});
        CHECK(tile_at(1.5F, 3.8F) == Cell{1, 2});
        CHECK(tile_at(4.5F, 1.5F) == Cell{4, 0});
        CHECK(tile_at(4.2F, 2.2F) == Cell{6, 2});
        CHECK(tile_at(6.8F, 2.8F) == Cell{2, 2});
        CHECK(tile_at(5.2F, 0.1F) == Cell{3, 2});
        CHECK(tile_at(6.2F, 0.1F) == Cell{4, 2});
        CHECK(tile_at(7.8F, 0.1F) == Cell{5, 2});
        // Each quarter comes from the same quarter of its tile.
        CHECK(pixel_at({0.8F, -0.2F}) % 16 == glm::ivec2{12, 3});
        CHECK(drawn().solids.empty() == (space == Space::two_d));
    }
}

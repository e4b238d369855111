#include <fulcrum/props/tilemap_look.hpp>
#include <support/check.hpp>

namespace fulcrum::test {

TEST_CASE("a tile map is drawn whole, and only its outside has edges") {
    // A step with a notch in it: 11 tiles, and 20 sides of tiles that face the air.
    const TileGrid grid{{"#...#", "##.##", "#####"}};
    float area = 0;
    float edge = 0;
    for (const Solid& solid : tile_solids(grid, {.tile_size = 2})) {
        const vec3 size = std::get<Box>(solid.shape).size;
        const auto bare = [&](Joins::Side side) { return (solid.joins.sides & side) == 0 ? 1.0F : 0.0F; };
        area += size.x * size.y;
        edge += size.y * (bare(Joins::left) + bare(Joins::right)) +
                size.x * (bare(Joins::below) + bare(Joins::above));
        CHECK(solid.joins.origin == vec2{solid.pose.position});
    }
    CHECK(area == near(11 * 4, 1e-4));
    CHECK(edge == near(20 * 2, 1e-4));
}

TEST_CASE("a slope joins the ground at its high side, and a one-way floor joins nothing") {
    const std::vector<Solid> solids = tile_solids(TileGrid{{"/#="}}, {});
    REQUIRE(solids.size() == 3);
    for (const Solid& solid : solids) {
        const float x = bounds(solid.shape, solid.pose).centre().x;
        CHECK(int{solid.joins.sides} == (x < 1 ? int{Joins::right} : x < 2 ? int{Joins::left} : 0));
    }
}

}  // namespace fulcrum::test

#include "bench.hpp"

#include <editor/core/boxes.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/level_sketch.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/place_tool.hpp>
#include <editor/core/select_tool.hpp>
#include <fulcrum/level/level_file.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

using namespace editor;

const std::string flat_room = R"(
  floor: {kind: slab, at: [0, -0.5], size: [16, 1]}
  left:  {kind: slab, at: [-4, 0.4], size: [0.8, 0.8]}
  right: {kind: slab, at: [4, 0.5]})";

const std::string deep_room = R"(
  floor: {kind: slab, at: [0, -0.5, 0], size: [16, 1, 16]}
  table: {kind: slab, at: [3, 0.6, 0], size: [2, 1.2, 2]})";

std::string picked_at(const Bench& bench, vec3 point) {
    const auto pick = pick_entity(bench.workspace.stage(), bench.over(point).ray);
    return pick ? pick->item->name() : "nothing";
}

}  // namespace

TEST_CASE("the stage builds a figure only for an entity that has changed") {
    Bench bench(Space::two_d, flat_room);
    CHECK(bench.workspace.stage().items().size() == 3);
    CHECK(bench.figures_built == 3);
    bench.document().apply(move(bench.document().level(), bench.kinds, {"left"}, x_axis));
    CHECK(bench.workspace.stage().find("left")->pose.position == near({-3, 0.4F, 0}, 1e-6));
    CHECK(bench.figures_built == 4);
    bench.document().apply(remove(bench.document().level(), bench.kinds, {"floor"}));
    CHECK(bench.workspace.stage().find("floor") == nullptr);
    CHECK(bench.figures_built == 4);
}

TEST_CASE("the stage places children through parents that come later, are missing, or loop") {
    Bench bench(Space::two_d, R"(
  tip:    {kind: slab, parent: arm, at: [1, 0]}
  arm:    {kind: slab, parent: post, at: [2, 0], rotation: 90}
  post:   {kind: slab, at: [0, 5]}
  orphan: {kind: slab, parent: nobody, at: [7, 0]}
  hen:    {kind: slab, parent: egg, at: [1, 0]}
  egg:    {kind: slab, parent: hen, at: [1, 0]})");
    const Stage& stage = bench.workspace.stage();
    CHECK(stage.find("tip")->pose.position == near({2, 6, 0}, 1e-5));
    CHECK(stage.find("orphan")->pose.position == near({7, 0, 0}, 1e-5));
    CHECK(stage.find("hen")->pose.position == near({2, 0, 0}, 1e-5));
}

TEST_CASE("a child is shown, moved and freed where its parent's moving part starts") {
    Bench bench(Space::two_d, R"(
  door: {kind: leaf, at: [1, 0], ajar: 90}
  knob: {kind: button, parent: door, at: [2, 0]})");
    Document& document = bench.document();
    CHECK(bench.workspace.stage().find("knob")->pose.position == near({1, 2, 0}, 1e-5));
    document.apply(move(document.level(), bench.kinds, {"knob"}, x_axis));
    CHECK(bench.workspace.stage().find("knob")->pose.position == near({2, 2, 0}, 1e-5));
    document.apply(set_parent(document.level(), bench.kinds, "knob", ""));
    CHECK(bench.field("knob", "at") == "[2, 2]");
}

TEST_CASE("an entity with a mistake or an unknown kind is a marker that can be picked, moved and mended") {
    Bench bench(Space::two_d, R"(
  alien: {kind: ufo, at: [-3, 2], beam: {width: 2}}
  wrong: {kind: slab, at: [3, 2], size: big})");
    CHECK(bench.workspace.problems().size() == 2);
    CHECK(bench.workspace.stage().find("wrong")->look->is_marker);
    CHECK(picked_at(bench, {3, 2, 0}) == "wrong");

    MoveTool tool;
    bench.drag(tool, {-3, 2, 0}, {-1, 2, 0});
    tool.release(bench.workspace);
    const Level saved = parse_level(format_level(bench.document().level()), "saved.yaml", bench.kinds).level;
    CHECK(field_of(saved, "alien", "at") == "[-1, 2]");
    CHECK(field_of(saved, "alien", "beam") == "{width: 2}");
    CHECK(field_of(saved, "wrong", "size") == "big");

    bench.document().apply(reset_field(bench.document().level(), "wrong", "size"));
    CHECK_FALSE(bench.workspace.stage().find("wrong")->look->is_marker);
    CHECK(bench.workspace.problems().size() == 1);
}

TEST_CASE("a click means the smaller of two that overlap, or that show through one another") {
    Bench bench(Space::two_d, R"(
  small: {kind: slab, at: [0, 0]}
  large: {kind: slab, at: [0, 0], size: [8, 8]}
  area:  {kind: zone, at: [0, 0]}
  edge:  {kind: zone, at: [7, 0]})");
    CHECK(picked_at(bench, {0, 0, 0}) == "small");
    CHECK(picked_at(bench, {1.5F, 0, 0}) == "area");
    CHECK(picked_at(bench, {3, 0, 0}) == "large");
    CHECK(picked_at(bench, {4.5F, 0, 0}) == "nothing");
    CHECK(picked_at(bench, {6, 0, 0}) == "edge");
}

TEST_CASE("the camera") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        EditCamera camera(space);
        camera.set_area({{100, 50}, {900, 500}});
        camera.orbit({70, 30});
        const vec2 pixel{300, 120};
        const vec3 under = *meet_plane(camera.ray_through(pixel), camera.focus(), camera.camera().forward());
        const auto appears = [&](vec3 point) { return vec3{camera.pixel_of(point).value_or(vec2{-1}), 0}; };

        // It zooms about the cursor, and a pan carries the point with it.
        const float scale = camera.metres_per_pixel(under);
        camera.zoom(3, pixel);
        CHECK(camera.metres_per_pixel(under) < scale);
        CHECK(appears(under) == near(vec3{pixel, 0}, 0.05));
        camera.pan({40, -25});
        CHECK(appears(under) == near({340, 95, 0}, 0.05));

        // Framing shows the whole of a box, and fills most of the picture with it.
        const Aabb box{{30, -2, -4}, {90, 6, 4}};
        camera.frame(box);
        float reach = 0;
        for (const vec3 corner : corners_of(box)) {
            const vec2 seen{appears(corner)};
            CHECK(camera.area().contains(seen));
            const vec2 share = glm::abs(seen - camera.area().centre()) / vec2{450, 250};
            reach = std::max({reach, share.x, share.y});
        }
        CHECK(reach > 0.8F);
    }
}

TEST_CASE("the select tool") {
    Bench bench(Space::two_d, flat_room);
    SelectTool tool;
    bench.click(tool, {-4, 0.4F, 0});
    CHECK(bench.document().selection() == Selection{"left"});

    SUBCASE("adds and takes away with a modifier, and clears on empty space") {
        bench.click(tool, {4, 0.5F, 0}, true);
        CHECK(bench.document().selection() == Selection{"left", "right"});
        bench.click(tool, {-4, 0.4F, 0}, true);
        CHECK(bench.document().selection() == Selection{"right"});
        bench.click(tool, {0, 5, 0});
        CHECK(bench.document().selection().empty());
    }
    SUBCASE("selects by a box, which can be cancelled") {
        bench.drag(tool, {-6, 3, 0}, {6, 0.1F, 0});
        CHECK(bench.document().selection() == Selection{"left", "right"});
        tool.cancel(bench.workspace);
        CHECK(bench.document().selection() == Selection{"left"});
    }
}

TEST_CASE("the move tool in 2D") {
    Bench bench(Space::two_d, flat_room);
    MoveTool tool;
    const vec3 left{-4, 0.4F, 0};

    SUBCASE("snaps the distance, so that what rested still rests, and makes one undo") {
        bench.drag(tool, left, left + vec3{2.1F, 0.1F, 0});
        tool.release(bench.workspace);
        CHECK(bench.field("left", "at") == "[-2, 0.4]");
        bench.document().undo();
        CHECK(bench.field("left", "at") == "[-4, 0.4]");
        CHECK(bench.document().undo_label() == nullptr);
    }
    SUBCASE("moves freely with the snap off") {
        bench.workspace.snap.enabled = false;
        bench.drag(tool, left, left + vec3{2.13F, 0.1F, 0});
        CHECK(bench.field("left", "at") == "[-1.87, 0.5]");
    }
    SUBCASE("puts everything back when it is cancelled, whatever the mouse does next") {
        bench.drag(tool, left, left + x_axis);
        tool.cancel(bench.workspace);
        tool.move(bench.workspace, bench.over(left + y_axis));
        tool.release(bench.workspace);
        CHECK(bench.field("left", "at") == "[-4, 0.4]");
        CHECK_FALSE(bench.document().is_dirty());
    }
    SUBCASE("moves nothing on a shaky click") {
        bench.workspace.snap.enabled = false;
        bench.drag(tool, left, left + x_axis * (2 * bench.workspace.camera.metres_per_pixel(left)));
        tool.release(bench.workspace);
        CHECK(bench.document().selection() == Selection{"left"});
        CHECK_FALSE(bench.document().is_dirty());
    }
    SUBCASE("drags the whole selection by any of it") {
        bench.document().select({"left", "right"});
        bench.drag(tool, left, left + y_axis);
        CHECK(bench.field("right", "at") == "[4, 1.5]");
    }
}

TEST_CASE("the move tool in 3D keeps to the ground, or to an arrow's axis") {
    Bench bench(Space::three_d, deep_room);
    MoveTool tool;
    bench.drag(tool, {3, 1.2F, 0}, {1, 1.2F, 3});
    tool.release(bench.workspace);
    REQUIRE(bench.field("table", "at") == "[1, 0.6, 3]");

    const std::array<std::string, 3> expected{"[3, 0.6, 3]", "[1, 2.6, 3]", "[1, 0.6, 5]"};
    for (int axis = 0; axis < 3; ++axis) {
        const vec3 along = unit_axes.at(axis);
        const vec3 held = bench.knob(tool, std::string("move/") + axis_names.at(axis));
        const vec3 astray = glm::normalize(glm::cross(along, bench.over(held + along * 2.0F).ray.direction));
        bench.drag(tool, held, held + along * 2.0F + astray * 0.6F);
        CHECK(bench.field("table", "at") == expected.at(axis));
        tool.cancel(bench.workspace);
    }
}

TEST_CASE("the place tool in 2D") {
    Bench bench(Space::two_d, flat_room);
    PlaceTool pawns(*bench.kinds.find("toy:pawn"));
    PlaceTool slabs(*bench.kinds.find("slab"));

    SUBCASE("rests a thing on the surface below the pointer, by its own lowest point") {
        bench.click(pawns, {-4.1F, 1.4F, 0});
        CHECK(bench.field("pawn", "at") == "[-4, 0.8]");
        bench.click(slabs, {1.1F, -0.2F, 0});
        CHECK(bench.field("slab", "at") == "[1, 0.5]");
        CHECK(bench.document().selection() == Selection{"slab"});
    }
    SUBCASE("leaves it in the air, on the grid, far from any surface") {
        bench.click(slabs, {1.1F, 5.1F, 0});
        CHECK(bench.field("slab", "at") == "[1, 5]");
    }
    SUBCASE("draws a kind that has a size, in any direction") {
        bench.drag(slabs, {3.1F, 6.1F, 0}, {-1.1F, 4.4F, 0});
        slabs.release(bench.workspace);
        CHECK(bench.field("slab", "at") == "[1, 5.25]");
        CHECK(bench.field("slab", "size") == "[4, 1.5]");
    }
    SUBCASE("gives a level drag the default height") {
        bench.drag(slabs, {0, 5, 0}, {3, 5, 0});
        slabs.release(bench.workspace);
        CHECK(bench.field("slab", "at") == "[1.5, 5.5]");
        CHECK(bench.field("slab", "size") == "[3, 1]");
    }
    SUBCASE("fills the drawn box with a kind that is not centred on its place") {
        PlaceTool leaves(*bench.kinds.find("leaf"));
        bench.drag(leaves, {2, 0.1F, 0}, {-1, 3, 0});
        leaves.release(bench.workspace);
        CHECK(bench.field("leaf", "at") == "[-1, 1.5]");
    }
    SUBCASE("changes nothing by hovering, or when it is cancelled") {
        slabs.move(bench.workspace, bench.over({0, 3, 0}));
        bench.drag(slabs, {0, 5, 0}, {3, 7, 0});
        slabs.cancel(bench.workspace);
        slabs.release(bench.workspace);
        CHECK_FALSE(bench.document().is_dirty());
    }
}

TEST_CASE("the place tool in 3D") {
    Bench bench(Space::three_d, deep_room);
    PlaceTool slabs(*bench.kinds.find("slab"));

    SUBCASE("rests a thing on the top or against the side of what is under the pointer") {
        bench.click(slabs, {3.4F, 1.2F, 0.1F});
        CHECK(bench.field("slab", "at") == "[3.5, 1.7, 0]");
        bench.click(slabs, {2.6F, 0.6F, 1});
        CHECK(bench.field("slab2", "at") == "[2.5, 0.5, 1.5]");
    }
    SUBCASE("uses the ground plane beyond everything, and places nothing in the sky") {
        bench.click(slabs, {0, 0, -12});
        CHECK(bench.field("slab", "at") == "[0, 0.5, -12]");
        slabs.press(bench.workspace, {.ray = {{0, 5, 0}, y_axis}});
        slabs.release(bench.workspace);
        CHECK(bench.document().level().entities.size() == 3);
    }
    SUBCASE("draws a footprint on the surface") {
        bench.drag(slabs, {-4, 0, 4}, {-1, 0, 2});
        slabs.release(bench.workspace);
        CHECK(bench.field("slab", "at") == "[-2.5, 0.5, 3]");
        CHECK(bench.field("slab", "size") == "[3, 1, 2]");
    }
}

TEST_CASE("an entity's extent is its size, whatever trim its figure has") {
    Bench bench(Space::two_d, "\n  post: {kind: slab, size: [1, 2], trim: true}");
    const Appearance& look = *bench.workspace.stage().find("post")->look;
    CHECK(look.extent.high.y == near(1, 1e-6));
    CHECK(look.bounds.high.y == near(2.3, 1e-6));
}

TEST_CASE("a wire is sketched as an arrow from the signal to the input") {
    Bench bench(Space::two_d, R"(
  knob:  {kind: button, at: [-3, 1]}
  light: {kind: lamp, at: [4, 2], lit: knob.down})");
    Sketch sketch;
    sketch_level(bench.workspace, sketch);
    REQUIRE(sketch.curves.size() == 1);
    const Curve& wire = sketch.curves.front();
    CHECK(glm::distance(wire.points.front(), bench.over({-3, 1, 0}).pixel) < 0.01F);
    CHECK(glm::distance(wire.points.back(), bench.over({4, 2, 0}).pixel) < 0.01F);
    CHECK(wire.pen.head > 0);
}

TEST_CASE("a click that narrowly misses a thin plate selects it, unless it is hidden behind something") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Bench bench(space, space == Space::two_d
                               ? flat_room + "\n  plate: {kind: slab, at: [0, 0.02], size: [2, 0.04]}"
                               : deep_room + "\n  plate: {kind: slab, at: [0, 0.02, 0], size: [2, 0.04, 2]}");
        EditCamera& camera = bench.workspace.camera;
        camera.look_from(z_axis);
        const auto selected_by_click = [&](float pixels_up) {
            SelectTool tool;
            bench.document().select({});
            bench.click(tool, y_axis * (0.02F + pixels_up * camera.metres_per_pixel(vec3{0})));
            return bench.document().selection();
        };
        CHECK(selected_by_click(4) == Selection{"plate"});
        CHECK(selected_by_click(8).empty());
        CHECK(selected_by_click(-8) == Selection{"floor"});
        // In 3D the floor reaches further forward, but does not hide the plate.
        CHECK(selected_by_click(-4) == Selection{"plate"});
        if (space == Space::three_d) {
            bench.document().apply(move(bench.document().level(), bench.kinds, {"table"}, {-3, -0.5F, 4}));
            CHECK(selected_by_click(4) == Selection{"table"});
        }
    }
}

}  // namespace fulcrum::test

#include "bench.hpp"

#include <editor/core/field_rows.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/place_tool.hpp>
#include <editor/core/polygon_tool.hpp>
#include <editor/core/select_tool.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/handles.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

using namespace editor;

/// Whether the tool shows a refusal beside the cursor.
bool shows_refusal(const Bench& bench, const Tool& tool) {
    Sketch sketch;
    sketch.begin(bench.workspace.camera);
    tool.sketch(bench.workspace, sketch);
    return std::ranges::count(sketch.notes, colors::refusal, &Note::color) > 0;
}

/// Drags a knob round the origin, a little at a time.
void wind_knob(Bench& bench, GizmoTool& tool, const std::string& name, vec3 axis, int angle) {
    const vec3 spoke = bench.knob(tool, name);
    tool.press(bench.workspace, bench.over(spoke));
    for (int turned = 0; std::abs(turned) <= std::abs(angle); turned += angle > 0 ? 5 : -5) {
        tool.move(bench.workspace,
                  bench.over(glm::angleAxis(radians(static_cast<float>(turned)), axis) * spoke));
    }
    tool.release(bench.workspace);
}

void click_corners(Bench& bench, PolygonTool& tool, std::initializer_list<vec3> corners) {
    for (const vec3 corner : corners) {
        bench.click(tool, corner);
    }
}

}  // namespace

TEST_CASE("an edge or a corner resizes in 2D, and the opposite one stays") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  wall: {kind: block, at: [1, 4.12345], size: [4, 2]}
  lamp: {kind: lamp, parent: wall, at: [1, 3]}
  beam: {kind: block, parent: lamp, at: [-6, -4], rotation: 90}
  door: {kind: door, at: [-6, 0], start: 90})");
    MoveTool tool;
    bench.document().select({"wall"});

    SUBCASE("with its children left where they were, and other numbers as they were written") {
        bench.pull_knob(tool, "size/+x", {2.1F, 0.7F, 0});
        CHECK(bench.field("wall", "size") == "[6, 2]");
        CHECK(bench.field("wall", "at") == "[2, 4.12345]");
        CHECK(bench.field("lamp", "at") == "[0, 3]");
        CHECK(bench.field("beam", "at") == "[-6, -4]");
    }
    SUBCASE("by a corner, and never inside out") {
        bench.pull_knob(tool, "size/-x-y", {-1, 5, 0});
        CHECK(bench.field("wall", "size") == "[5, 0.5]");
        CHECK(bench.field("wall", "at") == "[0.5, 4.873]");
    }
    SUBCASE("turned, and under a parent") {
        bench.document().select({"beam"});
        bench.pull_knob(tool, "size/+x", {0, 1, 0});
        CHECK(bench.field("beam", "size") == "[3, 1]");
        CHECK(bench.field("beam", "at") == "[-6, -3.5]");
    }
    SUBCASE("of a door that stands open: the hinge stays, or follows the near end") {
        SelectTool plain;
        bench.document().select({"door"});
        bench.pull_knob(plain, "size/+x", {0, 1, 0});
        CHECK(bench.field("door", "size") == "[3, 0.12]");
        CHECK(bench.field("door", "at") == "[-6, 0]");
        bench.pull_knob(plain, "size/-x", {0, -1, 0});
        CHECK(bench.field("door", "size") == "[4, 0.12]");
        CHECK(bench.field("door", "at") == "[-6, -1]");
    }
}

TEST_CASE("a face resizes in 3D, by its square or anywhere with Shift") {
    Bench bench(builtin_kinds(), Space::three_d, R"(
  wall: {kind: block, size: [4, 2, 2], rotation: [0, 90, 0]}
  rock: {kind: block, at: [5, 0, 0], shape: polygon})");
    SelectTool tool;
    bench.document().select({"wall"});
    bench.pull_knob(tool, "size/-x", {0, 0, 2});
    CHECK(bench.field("wall", "size") == "[6, 2, 2]");
    CHECK(bench.field("wall", "at") == "[0, 0, 1]");
    bench.pull(tool, {0.6F, 1, -1.2F}, {0.6F, 2, -1.2F}, {.shift = true});
    CHECK(bench.field("wall", "size") == "[6, 3, 2]");
    CHECK(bench.field("wall", "at") == "[0, 0.5, 1]");

    bench.document().select({"rock"});
    CHECK_THROWS(bench.knob(tool, "size/+x"));
    bench.pull_knob(tool, "size/+z", {0, 0, 1});
    CHECK(bench.field("rock", "size") == "[2, 1, 3]");
}

TEST_CASE("a polygon is edited by its points") {
    Bench bench(builtin_kinds(), Space::two_d,
                "\n  rock: {kind: block, shape: polygon, points: [[-4, 0], [4, 0], [4, 6], [-4.12345, 6]]}");
    MoveTool tool;
    bench.document().select({"rock"});
    const auto press_delete = [&](const std::string& knob) {
        tool.move(bench.workspace, bench.over(bench.knob(tool, knob)));
        return tool.key(bench.workspace, {Key::del});
    };

    SUBCASE("dragged") {
        bench.pull_knob(tool, "points/2", {1.1F, -0.9F, 0});
        CHECK(bench.field("rock", "points") == "[[-4, 0], [5, -1], [4, 6], [-4.12345, 6]]");
    }
    SUBCASE("added on a side, by a drag or a click") {
        bench.pull_knob(tool, "points/add/2", {0, -2, 0});
        bench.click(tool, bench.knob(tool, "points/add/4"));
        CHECK(bench.field("rock", "points") == "[[-4, 0], [0, -2], [4, 0], [4, 3], [4, 6], [-4.12345, 6]]");
    }
    SUBCASE("deleted, but not below three") {
        CHECK(press_delete("points/4"));
        CHECK(press_delete("points/1"));
        CHECK(shows_refusal(bench, tool));
        CHECK(bench.field("rock", "points") == "[[-4, 0], [4, 0], [4, 6]]");
    }
    SUBCASE("and says so where it would cross itself, keeping the last sound shape") {
        tool.press(bench.workspace, bench.over({4, 0, 0}));
        tool.move(bench.workspace, bench.over({3, 1, 0}));
        CHECK_FALSE(shows_refusal(bench, tool));
        tool.move(bench.workspace, bench.over({-7, 3, 0}));
        CHECK(shows_refusal(bench, tool));
        tool.release(bench.workspace);
        CHECK(shows_refusal(bench, tool));
        CHECK(bench.field("rock", "points") == "[[-4, 0], [3, 1], [4, 6], [-4.12345, 6]]");
    }
}

TEST_CASE("a polygon that crosses itself can be mended by its points") {
    Bench bench(builtin_kinds(), Space::two_d,
                "\n  rock: {kind: block, shape: polygon, points: [[-4, 0], [-7, 3], [4, 6], [-4, 6]]}");
    MoveTool tool;
    bench.document().select({"rock"});
    REQUIRE(bench.workspace.has_error("rock"));
    bench.pull_knob(tool, "points/2", {11, -3, 0});
    CHECK_FALSE(bench.workspace.has_error("rock"));
}

TEST_CASE("the inspector shows a polygon's size only in 3D, where it gives the depth") {
    const Kinds kinds = builtin_kinds();
    const auto shows_size = [&](const char* shape, Space space) {
        const auto groups = field_groups({"rock", "block", {{"shape", shape}}}, kinds, space);
        return std::ranges::any_of(groups, [](const FieldGroup& group) {
            return std::ranges::count(group.rows, "size", &FieldRow::name) > 0;
        });
    };
    CHECK_FALSE(shows_size("polygon", Space::two_d));
    CHECK(shows_size("polygon", Space::three_d));
    CHECK(shows_size("wedge", Space::two_d));
}

TEST_CASE("the polygon tool") {
    SUBCASE("closes on its first corner in 2D, but not while it crosses itself") {
        Bench bench(builtin_kinds(), Space::two_d, "");
        PolygonTool tool(*polygon_kind(bench.kinds));
        click_corners(bench, tool, {{0.1F, 0, 0}, {4, 0.1F, 0}, {0, 2, 0}, {4, 2, 0}, {0, 0, 0}});
        CHECK(shows_refusal(bench, tool));
        CHECK(bench.document().level().entities.empty());
        CHECK(tool.key(bench.workspace, {Key::backspace}));
        click_corners(bench, tool, {{0, 0, 0}});
        CHECK_FALSE(tool.is_busy());
        CHECK(bench.field("block", "at") == "[2, 1]");
        CHECK(bench.field("block", "shape") == "polygon");
        CHECK(bench.field("block", "points") == "[[-2, -1], [2, -1], [-2, 1]]");
    }
    SUBCASE("stands on the surface in 3D") {
        Bench bench(builtin_kinds(), Space::three_d, "\n  floor: {kind: block, size: [16, 2, 16]}");
        PolygonTool tool(*polygon_kind(bench.kinds));
        click_corners(bench, tool, {{0, 1, 0}, {4, 1, 0}, {0, 1, 2}});
        CHECK(tool.key(bench.workspace, {Key::enter}));
        const Aabb bounds = bench.workspace.stage().find("block")->bounds;
        CHECK(bounds.low == near({0, 1, 0}, 1e-3));
        CHECK(bounds.high == near({4, 2, 2}, 1e-3));
    }
}

TEST_CASE("a hinge's limits and start are dragged round its axis") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Bench bench(builtin_kinds(), space, "\n  door: {kind: door}");
        const vec3 axis = space == Space::two_d ? z_axis : y_axis;
        MoveTool tool;
        bench.document().select({"door"});
        wind_knob(bench, tool, "limits/low", axis, -40);
        CHECK(bench.field("door", "limits") == "[-45, 110]");
        wind_knob(bench, tool, "start", axis, 170);
        CHECK(bench.field("door", "start") == "110");
        wind_knob(bench, tool, "limits/high", axis, 430);
        CHECK(bench.field("door", "limits") == "[-45, 540]");
        wind_knob(bench, tool, "limits/high", axis, -720);
        CHECK(bench.field("door", "limits") == "[-45, -45]");
    }
}

TEST_CASE("a wheel that turns freely is given limits by a drag, either way round") {
    Bench bench(builtin_kinds(), Space::two_d, "\n  wheel: {kind: wheel}");
    MoveTool tool;
    bench.document().select({"wheel"});
    wind_knob(bench, tool, "limits/add", z_axis, -675);
    CHECK(bench.field("wheel", "limits") == "[-720, 0]");
    CHECK_THROWS(bench.knob(tool, "limits/add"));
    bench.document().undo();
    wind_knob(bench, tool, "limits/add", z_axis, 135);
    CHECK(bench.field("wheel", "limits") == "[0, 90]");
}

TEST_CASE("a wheel that is placed in the air has its axle on the grid") {
    Bench bench(builtin_kinds(), Space::two_d, "");
    PlaceTool wheels(*bench.kinds.find("wheel"));
    bench.click(wheels, {2.1F, 1.6F, 0});
    CHECK(bench.field("wheel", "at") == "[2, 1.5]");
}

TEST_CASE("a path's first point is dragged like any other") {
    Bench bench(builtin_kinds(), Space::two_d, "\n  lift: {kind: platform, path: [[0, 0], [6, 0]]}");
    MoveTool tool;
    bench.document().select({"lift"});
    bench.pull_knob(tool, "path/1", {-1, 2, 0});
    CHECK(bench.field("lift", "path") == "[[-1, 2], [6, 0]]");
}

TEST_CASE("a slide is dragged in its parent's axes, and a length along its arm") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  gate:  {kind: gate, rotation: 90}
  lever: {kind: lever, at: [5, 0], start: 45})");
    SelectTool tool;
    bench.document().select({"gate"});
    CHECK(bench.knob(tool, "slide") == near({0, 3, 0}, 1e-5));
    bench.pull_knob(tool, "slide", {2, -3, 0});
    CHECK(bench.field("gate", "slide") == "[2, 0]");
    bench.document().select({"lever"});
    bench.pull_knob(tool, "length", glm::normalize(vec3{-1, 1, 0}) * 0.52F);
    CHECK(bench.field("lever", "length") == "1.5");
}

TEST_CASE("a platform's path is begun, extended, bent and taken away again") {
    Bench bench(builtin_kinds(), Space::two_d, "\n  lift: {kind: platform, at: [-4, 0], rotation: 30}");
    MoveTool tool;
    bench.document().select({"lift"});
    const auto drag_to = [&](const std::string& knob, vec3 point) {
        bench.pull(tool, bench.knob(tool, knob), point);
    };
    drag_to("path/add/2", {-1, 0, 0});
    CHECK(bench.field("lift", "path") == "[[0, 0], [3, 0]]");
    CHECK_THROWS(bench.knob(tool, "path/add/2"));  // It would lie on the arrow.
    drag_to("path/add/3", {5, 0, 0});
    drag_to("path/add/3", {2, 4, 0});
    CHECK(bench.field("lift", "path") == "[[0, 0], [3, 0], [6, 4], [9, 0]]");
    for (int count = 0; count < 3; ++count) {
        tool.move(bench.workspace, bench.over(bench.knob(tool, "path/2")));
        CHECK(tool.key(bench.workspace, {Key::del}));
    }
    CHECK(bench.field("lift", "path") == "[]");
}

TEST_CASE("a rope's end is dragged in its own axes, as far as it reaches") {
    Bench bench(builtin_kinds(), Space::two_d, "\n  cord: {kind: rope, at: [0, 4], rotation: 90, length: 4}");
    SelectTool tool;
    bench.document().select({"cord"});
    bench.pull_knob(tool, "end", {1, 1, 0});
    CHECK(bench.field("cord", "end") == "[1, -3]");
    bench.pull_knob(tool, "end", {5, 0, 0});
    CHECK(shows_refusal(bench, tool));
    CHECK(bench.field("cord", "end") == "[1, -3]");
}

TEST_CASE("a button stands on a floor, and turns its face out of a wall or a ceiling") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        const bool flat = space == Space::two_d;
        Bench bench(builtin_kinds(), space,
                    flat ? "\n  wall: {kind: block, at: [4, 1], size: [2, 2]}"
                         : "\n  wall: {kind: block, at: [4, 1, 0], size: [2, 2, 2]}");
        PlaceTool tool(*bench.kinds.find("button"));
        for (const vec3 out : {y_axis, -x_axis, flat ? -y_axis : z_axis}) {
            const vec3 point = vec3{4, 1, 0} + out;
            bench.click(tool, point);
            const Pose pose = bench.workspace.stage().find("button")->pose;
            CHECK(pose.rotation * y_axis == near(out, 1e-5));
            CHECK(pose.position == near(point + out * 0.08F, 1e-3));
            bench.document().undo();
        }
    }
}

TEST_CASE("a game's own kind gets the handles that it asks for") {
    Kinds kinds;
    kinds.add(
        {.table = {.name = "game:cannon",
                   .fields = {{.name = "aim", .type = FieldType::vector, .fallback = Value::List{3, 3, 0}}}},
         .handles = [](const Fields&, Handles& handles) { handles.offsets.emplace_back("aim"); }});
    Bench bench(kinds, Space::three_d, "\n  gun: {kind: game:cannon}");
    MoveTool tool;
    bench.document().select({"gun"});
    bench.pull_knob(tool, "aim", {1, -1, 0});
    CHECK(bench.field("gun", "aim") == "[4, 2, 0]");
    bench.pull_knob(tool, "aim", {0, 0, 2}, {.shift = true});
    CHECK(bench.field("gun", "aim") == "[4, 2, 2]");
}

TEST_CASE("Shift sets the height of a block that is being drawn in 3D") {
    Bench bench(Space::three_d, "");
    PlaceTool tool(*bench.kinds.find("slab"));
    bench.drag(tool, {-2, 0, -2}, {2, 0, 1});
    for (const float height : {0.0F, 1.0F, 2.1F}) {
        Pointer pointer = bench.over({2, height, 1});
        pointer.keys.shift = true;
        tool.move(bench.workspace, pointer);
    }
    tool.move(bench.workspace, bench.over({2, 2.1F, 1}));  // Shift comes up a moment before the button.
    tool.release(bench.workspace);
    CHECK(bench.field("slab", "size") == "[4, 3, 3]");
    CHECK(bench.field("slab", "at") == "[0, 1.5, -0.5]");
}

TEST_CASE("what is fixed to walls faces out of them, and touches them") {
    Bench bench(builtin_kinds(), Space::three_d, "\n  wall: {kind: block, at: [4, 2, 0], size: [2, 4, 8]}");
    for (const char* kind : {"wheel", "lever", "lamp"}) {
        PlaceTool tool(*bench.kinds.find(kind));
        bench.click(tool, {3, 2, 1});
        const StageItem& item = *bench.workspace.stage().find(kind);
        CHECK(item.pose.rotation * z_axis == near(-x_axis, 1e-5));
        CHECK(item.bounds.high.x == near(3, 1e-3));
        bench.document().undo();
    }
}

}  // namespace fulcrum::test

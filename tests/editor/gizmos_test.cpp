#include "bench.hpp"

#include <editor/core/move_tool.hpp>
#include <editor/core/moving.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/rotate_tool.hpp>
#include <editor/core/scale_tool.hpp>
#include <editor/core/select_tool.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <random>

namespace fulcrum::test {
namespace {

using namespace editor;

/// Drags a ring round a pivot, a little at a time.
void turn_ring(Bench& bench, RotateTool& tool, const std::string& ring, vec3 pivot, vec3 axis, float angle,
               Modifiers keys = {}) {
    constexpr int steps = 12;
    const vec3 spoke = bench.knob(tool, ring) - pivot;
    for (int step = 0; step <= steps; ++step) {
        Pointer pointer = bench.over(
            pivot + glm::angleAxis(radians(angle) * static_cast<float>(step) / steps, axis) * spoke);
        pointer.keys = keys;
        if (step == 0) {
            tool.press(bench.workspace, pointer);
        } else {
            tool.move(bench.workspace, pointer);
        }
    }
    tool.release(bench.workspace);
}

/// How far to drag an arm of the scale tool for a factor.
float arm_travel(const Bench& bench, vec3 pivot, float factor) {
    return (factor - 1) * 80 * bench.workspace.camera.metres_per_pixel(pivot);
}

const std::string crate_and_table = R"(
  floor: {kind: block, at: [0, -0.5, 0], size: [16, 1, 16]}
  table: {kind: block, at: [3, 0.6, 0], size: [2, 1.2, 2]}
  box:   {kind: crate, at: [-2, 0.4, 0]})";

}  // namespace

TEST_CASE("a plane's square moves in its plane, and local axes follow the entity") {
    Bench bench(Space::three_d, "\n  post: {kind: slab, at: [0, 1, 0], rotation: [0, 90, 0]}");
    bench.document().select({"post"});
    MoveTool tool;
    bench.pull_knob(tool, "move/xy", {2.1F, 0.9F, 0});
    CHECK(bench.field("post", "at") == "[2, 2, 0]");
    bench.workspace.snap.local_axes = true;
    bench.pull_knob(tool, "move/x", {0, 0, -3});
    CHECK(bench.field("post", "at") == "[2, 2, -3]");
}

TEST_CASE("the keys that are held change a move") {
    Bench bench(Space::two_d, "\n  post: {kind: slab, size: [2, 2]}");
    bench.document().select({"post"});
    MoveTool tool;
    const vec3 held{-0.4F, -0.4F, 0};

    SUBCASE("Alt leaves the original, selects the copy, and is one undo") {
        bench.pull(tool, held, held + vec3{3, 0, 0}, {.alt = true});
        CHECK(bench.field("post", "at") == "unset");
        CHECK(bench.field("post2", "at") == "[3, 0]");
        CHECK(bench.document().selection() == Selection{"post2"});
        bench.document().undo();
        CHECK(bench.document().level().entities.size() == 1);
    }
    SUBCASE("Alt makes no copy on top of the original") {
        bench.pull(tool, held, held + vec3{0.2F, 0, 0}, {.alt = true});
        CHECK_FALSE(bench.document().is_dirty());
    }
    SUBCASE("Shift keeps to one axis") {
        bench.pull(tool, held, held + vec3{3, 1, 0}, {.shift = true});
        CHECK(bench.field("post", "at") == "[3, 0]");
    }
    SUBCASE("an inverted snap is off") {
        bench.workspace.snap.inverted = true;
        bench.pull(tool, held, held + vec3{1.23F, 0, 0});
        CHECK(bench.field("post", "at") == "[1.23, 0]");
    }
}

TEST_CASE("a crate that is dragged in 3D follows the surfaces") {
    Bench bench(builtin_kinds(), Space::three_d, crate_and_table);
    MoveTool tool;
    const vec3 foot{-2, 0, 0};
    const vec3 held{-2, 0.8F, 0};
    // Where the hand must go for the foot to appear over a point.
    const auto hand_for = [&](vec3 point) {
        return *meet_plane(bench.over(point).ray, foot, y_axis) + held - foot;
    };

    SUBCASE("onto a table") {
        bench.pull(tool, held, hand_for({3, 1.2F, 0}));
        CHECK(bench.field("box", "at") == "[3, 1.6, 0]");
    }
    SUBCASE("as a copy too, which does not climb onto itself") {
        Pointer pointer = bench.over(held);
        pointer.keys.alt = true;
        tool.press(bench.workspace, pointer);
        for (const float x : {0.0F, 0.05F}) {
            tool.move(bench.workspace, bench.over({x, 0.8F, 2}));
            CHECK(bench.field("box2", "at") == "[0, 0.4, 2]");
        }
    }
    SUBCASE("up to its side, and no further") {
        bench.pull(tool, held, hand_for({3, 0.5F, 1}));
        CHECK(bench.field("box", "at") == "[3, 0.4, 1.4]");
    }
    SUBCASE("but a table does not climb a crate") {
        bench.pull(tool, {3, 1.2F, 0}, {-2, 1.2F, 0});
        CHECK(bench.field("table", "at") == "[-2, 0.6, 0]");
    }
}

TEST_CASE("a drop lands each thing on what is below it, in one undo") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  floor: {kind: block, at: [0, -0.5], size: [30, 1]}
  post:  {kind: block, at: [5.13, 1], size: [0.05, 2]}
  upper: {kind: crate, at: [0.2, 7]}
  lower: {kind: crate, at: [0, 4]}
  plank: {kind: crate, at: [4, 6], size: [4, 0.2]}
  hero:  {kind: player, at: [-4, -0.3]}
  bird:  {kind: crate, at: [40, 3]})");
    bench.document().select({"upper", "lower", "plank", "hero", "bird"});
    drop_selection(bench.workspace);
    CHECK(bench.field("lower", "at") == "[0, 0.4]");
    CHECK(bench.field("upper", "at") == "[0.2, 1.2]");
    CHECK(bench.field("plank", "at") == "[4, 2.1]");
    CHECK(bench.field("hero", "at") == "[-4, 0]");
    CHECK(bench.field("bird", "at") == "[40, 3]");
    bench.document().undo();
    CHECK_FALSE(bench.document().is_dirty());
}

TEST_CASE("arrow keys nudge as the picture shows it, and leave what is locked") {
    Bench bench(Space::three_d, "\n  post: {kind: slab}\n  rock: {kind: slab, editing: [locked]}");
    bench.document().select({"post", "rock"});
    MoveTool tool;
    CHECK(tool.key(bench.workspace, {Key::up}));
    CHECK(tool.key(bench.workspace, {.key = Key::page_up, .modifiers = {.control = true}}));
    CHECK(bench.field("post", "at") == "[0, 0.01, -0.5]");
    bench.workspace.camera.look_from(x_axis);
    CHECK(tool.key(bench.workspace, {Key::right}));
    CHECK(tool.key(bench.workspace, {Key::up}));
    CHECK(bench.field("post", "at") == "[0, 0.51, -1]");
    CHECK(bench.field("rock", "at") == "unset");
    CHECK_FALSE(tool.key(bench.workspace, {Key::del}));
}

TEST_CASE("the rotate tool in 2D") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  base: {kind: block, at: [-5, 4], rotation: 90}
  arm:  {kind: block, parent: base, at: [0, -3]}
  gate: {kind: gate, at: [2, 4]}
  lift: {kind: platform, at: [5, 0], path: [[0, 0], [2, 0]]})");
    RotateTool tool;

    SUBCASE("snaps, and writes only the rotation of one entity") {
        bench.document().select({"lift"});
        turn_ring(bench, tool, "rotate/z", {5, 0, 0}, z_axis, 33);
        CHECK(bench.field("lift", "rotation") == "30");
        CHECK(bench.field("lift", "at") == "[5, 0]");
        CHECK(bench.field("lift", "path") == "[[0, 0], [2, 0]]");
    }
    SUBCASE("turns several about their middle, under parents too, with their slides") {
        bench.document().select({"arm", "gate"});
        const vec3 middle = bench.workspace.stage().extent_of({"arm", "gate"})->centre();
        turn_ring(bench, tool, "rotate/z", middle, z_axis, 180);
        CHECK(bench.workspace.stage().find("arm")->pose.position ==
              near(2.0F * middle - vec3{-2, 4, 0}, 1e-3));
        CHECK(bench.field("arm", "rotation") == "180");
        CHECK(bench.field("gate", "slide") == "[0, -3]");
    }
    SUBCASE("changes nothing by a whole turn") {
        bench.document().select({"gate"});
        turn_ring(bench, tool, "rotate/z", {2, 4, 0}, z_axis, 360);
        CHECK_FALSE(bench.document().is_dirty());
    }
}

TEST_CASE("each ring turns about its own axis in 3D, even when it is seen edge on") {
    Bench bench(Space::three_d, "\n  post: {kind: slab, at: [3, 0, 0]}");
    bench.document().select({"post"});
    RotateTool tool;
    const std::array<std::string, 3> expected{"[45, 0, 0]", "[0, 45, 0]", "[0, 0, 45]"};
    for (int axis = 0; axis < 3; ++axis) {
        turn_ring(bench, tool, std::string("rotate/") + axis_names.at(axis), {3, 0, 0}, unit_axes.at(axis),
                  45);
        CHECK(bench.field("post", "rotation") == expected.at(axis));
        bench.document().undo();
    }
    // From the front, the near side of the ring about y goes right as it turns.
    bench.workspace.camera.look_from(z_axis);
    bench.pull_knob(tool, "rotate/y", x_axis * arm_travel(bench, {3, 0, 0}, 1 + pi / 2));
    CHECK(bench.field("post", "rotation") == "[0, 90, 0]");
}

TEST_CASE("the scale tool multiplies the measures that a kind has") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  wall:  {kind: block, at: [-5, 4], rotation: 90}
  knob:  {kind: crate, parent: wall, at: [1, 1]}
  wheel: {kind: wheel, at: [0, 4]}
  lever: {kind: lever, at: [3, 4]}
  rock:  {kind: block, at: [6, 4], shape: polygon, points: [[0, 0], [1, 0], [0, 1]]})");
    ScaleTool tool;
    const float twice = arm_travel(bench, vec3{0}, 2);
    const auto stretch = [&](const Selection& names, const std::string& arm, vec3 along) {
        bench.document().select(names);
        bench.pull_knob(tool, arm, along * twice);
    };

    stretch({"wall"}, "scale/x", y_axis);
    CHECK(bench.field("wall", "size") == "[4, 1]");
    CHECK(bench.field("wall", "at") == "[-5, 4]");
    CHECK(bench.field("knob", "at") == "[2, 1]");
    CHECK(bench.field("knob", "size") == "[1.6, 0.8]");

    stretch({"wheel"}, "scale/y", y_axis);
    CHECK(bench.field("wheel", "radius") == "1");
    CHECK(bench.field("wheel", "thickness") == "unset");

    stretch({"rock"}, "scale/all", x_axis + y_axis);
    CHECK(bench.field("rock", "points") == "[[0, 0], [2, 0], [0, 2]]");
    CHECK(bench.field("rock", "size") == "unset");

    stretch({"wheel", "lever"}, "scale/all", x_axis + y_axis);
    CHECK(bench.field("lever", "length") == "2");
    const Stage& stage = bench.workspace.stage();
    CHECK(stage.find("lever")->pose.position - stage.find("wheel")->pose.position == near({6, 0, 0}, 2e-3));
}

TEST_CASE("any drag of any knob is one undo, can be cancelled, and leaves a sound level") {
    const Kinds kinds = builtin_kinds();
    std::mt19937 random(5);
    std::uniform_real_distribution<float> travel(-3, 3);
    int changes = 0;
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const char* kind : {"block, shape: polygon", "door", "lever", "wheel", "gate", "platform",
                                 "rope", "player", "tank", "crate, shape: ball"}) {
            Bench bench(kinds, space, std::string("\n  it: {kind: ") + kind + "}");
            bench.document().select({"it"});
            const std::string before = format_level(bench.document().level());
            MoveTool mover;
            RotateTool rotator;
            ScaleTool scaler;
            SelectTool selector;
            for (GizmoTool* tool : std::initializer_list<GizmoTool*>{&mover, &rotator, &scaler, &selector}) {
                for (const Knob& knob : tool->knobs(bench.workspace)) {
                    if (!knob.take) {
                        continue;
                    }
                    INFO(std::string(kind), " ", knob.name);
                    const vec3 to = knob.grip() + vec3{travel(random), travel(random), travel(random)};
                    bench.drag(*tool, knob.grip(), to);
                    tool->cancel(bench.workspace);
                    REQUIRE_FALSE(bench.document().is_dirty());

                    bench.pull(*tool, knob.grip(), to);
                    CHECK_FALSE(bench.workspace.stage().find("it")->look->is_marker);
                    changes += bench.document().is_dirty() ? 1 : 0;
                    bench.document().undo();
                    REQUIRE(format_level(bench.document().level()) == before);
                }
            }
        }
    }
    CHECK(changes > 300);
}

}  // namespace fulcrum::test

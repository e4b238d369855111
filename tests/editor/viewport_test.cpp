#include "bench.hpp"

#include <editor/core/axis_widget.hpp>
#include <editor/core/level_sketch.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/select_tool.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <support/folders.hpp>

#include <fstream>

namespace fulcrum::test {
namespace {

using namespace editor;

void double_click(Bench& bench, Tool& tool, vec3 point) {
    bench.click(tool, point);
    Pointer second = bench.over(point);
    second.double_click = true;
    tool.press(bench.workspace, second);
    tool.release(bench.workspace);
}

}  // namespace

TEST_CASE("clicks on one spot go through what overlaps there, and a drag then takes the chosen one") {
    Bench bench(Space::two_d, R"(
  small: {kind: slab, size: [2, 2]}
  large: {kind: slab, size: [8, 8]})");
    MoveTool tool;
    const vec3 spot{-0.4F, -0.4F, 0};
    for (const char* name : {"small", "large", "small", "large"}) {
        bench.click(tool, spot);
        CHECK(bench.document().selection() == Selection{name});
    }
    bench.pull(tool, spot, spot - x_axis);
    CHECK(bench.field("large", "at") == "[-1, 0]");
    CHECK(bench.field("small", "at") == "unset");
}

TEST_CASE("a click selects a whole group, and a double click goes inside") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  outer: {kind: group, at: [0, 9]}
  inner: {kind: group, parent: outer}
  one:   {kind: block, parent: inner, at: [-4, -9]}
  two:   {kind: block, parent: inner, at: [4, -9]}
  three: {kind: block, parent: outer, at: [0, -5]})");
    SelectTool tool;
    const auto& selection = bench.document().selection();
    bench.click(tool, {4, 0, 0});
    CHECK(selection == Selection{"outer"});
    double_click(bench, tool, {-4, 0, 0});
    CHECK(selection == Selection{"inner"});
    double_click(bench, tool, {4, 0, 0});
    CHECK(selection == Selection{"two"});
    bench.click(tool, {-4, 0, 0});
    CHECK(selection == Selection{"one"});

    bench.click(tool, {0, 0, 0});
    bench.pull(tool, {-6, 2, 0}, {-2, -2, 0});
    CHECK(selection == Selection{"outer"});
    MoveTool mover;
    bench.pull(mover, {-4, 0, 0}, {-3, 0, 0});
    CHECK(bench.field("outer", "at") == "[1, 9]");
}

TEST_CASE("a click selects a whole instance, and a member inside it is resized by an override") {
    const ScratchFolder folder;
    const std::string head = "fulcrum: 1\nspace: 2d\nentities:\n";
    std::ofstream(folder.path() / "hut.yaml") << head << "  wall: {kind: block, at: [3, 0], size: [4, 2]}\n";
    std::ofstream(folder.path() / "level.yaml")
        << head << "  hut: {kind: prefab, file: hut.yaml, at: [1, 0]}\n";
    Bench bench(builtin_kinds(), Space::two_d, "");
    bench.workspace.open(folder.path() / "level.yaml");
    SelectTool tool;
    bench.click(tool, {3, 0, 0});
    CHECK(bench.document().selection() == Selection{"hut"});
    double_click(bench, tool, {5, 0, 0});
    REQUIRE(bench.document().selection() == Selection{"hut/wall"});
    bench.pull_knob(tool, "size/+x", x_axis);
    const Aabb bounds = bench.workspace.stage().find("hut/wall")->bounds;
    CHECK(bounds.low.x == near(2, 1e-5));
    CHECK(bounds.high.x == near(7, 1e-5));
    CHECK(bench.document().level().entities.size() == 1);
}

TEST_CASE("what is hidden is not drawn, and neither that nor what is locked is picked") {
    Bench bench(Space::two_d, R"(
  gone:  {kind: slab, at: [-3, 0], editing: [hidden]}
  child: {kind: slab, parent: gone, at: [3, 0]}
  fixed: {kind: slab, at: [3, 0], editing: [locked]})");
    Sketch sketch;
    sketch_level(bench.workspace, sketch);
    CHECK(sketch.world.solids.size() == 1);
    MoveTool tool;
    for (const float x : {-3.0F, 0.0F, 3.0F}) {
        bench.click(tool, {x, 0, 0});
        CHECK(bench.document().selection().empty());
    }
    bench.pull(tool, {-6, 2, 0}, {6, -2, 0});
    CHECK(bench.document().selection().empty());
    bench.document().select({"fixed"});
    CHECK(tool.knobs(bench.workspace).empty());
}

TEST_CASE("the sketch leaves out what is far outside the picture") {
    Bench bench(Space::two_d, R"(
  here:  {kind: slab, trim: true}
  there: {kind: slab, at: [500, 0], trim: true})");
    Sketch sketch;
    sketch_level(bench.workspace, sketch);
    CHECK(sketch.world.solids.size() == 2);
    bench.workspace.frame_selection();
    sketch_level(bench.workspace, sketch);
    CHECK(sketch.world.solids.size() == 4);
}

TEST_CASE("a path is drawn while its platform is far outside the picture") {
    const auto lines_with = [](const std::string& path) {
        Bench bench(builtin_kinds(), Space::two_d,
                    "\n  lift: {kind: platform, at: [90, 0], path: " + path + "}");
        Sketch sketch;
        sketch_level(bench.workspace, sketch);
        return sketch.world.lines.size();
    };
    CHECK(lines_with("[[0, 0], [-90, 0]]") == lines_with("[[0, 0], [-9, 0]]") + 1);
}

TEST_CASE("an axis view has no perspective, and gives the old view back") {
    EditCamera camera(Space::three_d);
    const Pose before = camera.camera().pose;
    for (const AxisEnd& end : axis_ends(camera)) {
        CHECK(side_under(camera, end.pixel) == end.side);
        camera.look_from(end.side);
        CHECK(camera.camera().forward() == near(-end.side, 1e-6));
        CHECK(glm::distance(*camera.pixel_of(vec3{1}), *camera.pixel_of(vec3{1} + end.side * 9.0F)) < 0.01F);
        CHECK(camera.grid_axis() == end.axis);
        CHECK(side_under(camera, axis_ends(camera).back().pixel) == -end.side);
        camera.look_from(std::nullopt);
    }
    CHECK(camera.camera().pose == before);
}

TEST_CASE("the camera looks about from its eye, flies where it looks, and can take over another's picture") {
    EditCamera camera(Space::three_d);
    const vec3 eye = camera.camera().pose.position;
    camera.look({120, -40});
    camera.focus_at_depth_of({1, 2, -30});
    CHECK(camera.camera().pose.position == near(eye, 1e-4));
    camera.fly(z_axis, 0.5F);
    CHECK(glm::normalize(camera.camera().pose.position - eye) == near(camera.camera().forward(), 1e-4));

    const Camera other = Camera::orbiting({5, 1, 2}, 2, -0.4F, 7);
    camera.look_as(other, {5, 1, 2});
    CHECK(camera.camera().pose.position == near(other.pose.position, 1e-4));
    CHECK(camera.focus() == near({5, 1, 2}, 1e-4));
}

}  // namespace fulcrum::test

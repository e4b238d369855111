#include <editor/core/tile_tool.hpp>

#include <editor_kinds/desk.hpp>

using namespace fulcrum;
using namespace fulcrum::editor;
using namespace fulcrum::test;

namespace {

struct Easel : Desk {
    explicit Easel(const std::string& entities = "", Space space = Space::two_d)
        : Desk(space, "\n" + entities) {}

    static Pointer over(vec2 point, bool shift) {
        return {.ray = {vec3{point, 50}, -z_axis}, .keys = {.shift = shift}};
    }

    void stroke(TileTool::Mode mode, vec2 from, vec2 to, bool shift = false) {
        tool.mode = mode;
        tool.press(workspace, over(from, shift));
        tool.move(workspace, over(to, shift));
        tool.release(workspace);
    }

    TileTool tool;
};

using Paint = TileTool::Mode;

}  // namespace

TEST_CASE("the first stroke makes a tile map, with no gap however fast the mouse went, as one undo") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Easel easel{"", space};
        easel.stroke(Paint::brush, {-2.5F, 0.5F}, {2.5F, 0.5F});
        CHECK(easel.field("tilemap", "rows") == "['######']");
        CHECK(easel.field("tilemap", "at") == (space == Space::two_d ? "[-3, 1]" : "[-3, 1, 0]"));
        easel.workspace.document.undo();
        CHECK(easel.workspace.document.level().entities.empty());
    }
}

TEST_CASE("painting above and to the left moves no old tile and no child") {
    Easel easel{"  map: {kind: tilemap, at: [10, 0], rotation: 90, tile_size: 2, rows: ['##']}\n"
                "  lamp: {kind: lamp, parent: map, at: [1, 1]}\n"};
    const vec3 lamp = easel.workspace.stage().find("lamp")->pose.position;
    easel.tool.symbol = '/';
    easel.stroke(Paint::brush, {9, -1}, {9, -1});
    CHECK(easel.field("map", "rows") == "['/..', '.##']");
    CHECK(easel.field("map", "at") == "[8, -2]");
    CHECK(easel.workspace.stage().find("lamp")->pose.position == near(lamp, 1e-3));
}

TEST_CASE("a rectangle is painted and, with Shift, erased; a fill stays within its walls") {
    Easel easel;
    easel.stroke(Paint::rectangle, {0.5F, 0.5F}, {4.5F, 3.5F});
    easel.stroke(Paint::rectangle, {1.5F, 1.5F}, {2.5F, 2.5F}, true);
    easel.stroke(Paint::erase, {4.5F, 9.5F}, {4.5F, 2.5F});
    CHECK(easel.field("tilemap", "rows") == "['####.', '#..#.', '#..##', '#####']");
    easel.tool.symbol = '=';
    easel.stroke(Paint::fill, {1.5F, 1.5F}, {1.5F, 1.5F});
    CHECK(easel.field("tilemap", "rows") == "['####.', '#==#.', '#==##', '#####']");
}

TEST_CASE("a stroke that is cancelled, changes nothing, or is too large leaves no step to undo") {
    Easel easel{"  map: {kind: tilemap, rows: ['##']}\n"};
    easel.tool.press(easel.workspace, Easel::over({5, 5}, false));
    easel.tool.cancel(easel.workspace);
    easel.stroke(Paint::brush, {0.5F, -0.5F}, {1.5F, -0.5F});
    easel.stroke(Paint::erase, {7, 7}, {9, 9});
    easel.stroke(Paint::fill, {7, 7}, {7, 7});
    easel.stroke(Paint::brush, {5000, 0}, {5000, 0});
    CHECK(easel.workspace.document.undo_label() == nullptr);
}

TEST_CASE("paint goes to the selected map, and never to a locked one") {
    Easel easel{"  held: {kind: tilemap, rows: ['#'], editing: [locked]}\n"
                "  first: {kind: tilemap, rows: ['#']}\n"
                "  second: {kind: tilemap, rows: []}\n"};
    easel.stroke(Paint::brush, {1.5F, -0.5F}, {1.5F, -0.5F});
    easel.workspace.document.select({"second"});
    easel.stroke(Paint::brush, {3.5F, -0.5F}, {3.5F, -0.5F});
    CHECK(easel.field("held", "rows") == "['#']");
    CHECK(easel.field("first", "rows") == "['##']");
    CHECK(easel.field("second", "rows") == "['#']");
    CHECK(easel.field("second", "at") == "[3, 0]");
}

#include <editor/core/picking.hpp>
#include <editor/core/stage_drawing.hpp>
#include <editor/core/tile_tool.hpp>

#include <art/atelier.hpp>

using namespace fulcrum;
using namespace fulcrum::editor;
using namespace fulcrum::test;

namespace {

struct OpenAtelier : Atelier {
    static Ray toward(vec2 point) { return {vec3{point, 100}, -z_axis}; }

    std::string picked(vec2 point) const {
        const std::optional<Pick> pick = pick_entity(workspace.stage(), toward(point));
        return pick ? pick->item->name() : "";
    }

    void stroke(TileTool::Mode mode, vec2 from, vec2 to, Modifiers keys = {}) {
        tool.mode = mode;
        tool.press(workspace, {.ray = toward(from), .keys = keys});
        tool.move(workspace, {.ray = toward(to), .keys = keys});
        tool.release(workspace);
    }

    std::vector<std::string> rows() const {
        const Level& level = workspace.document.level();
        return Fields{*level.find("it"), *kinds.find("tile_layer"), level.setting()}.words("rows");
    }

    Workspace workspace{kinds};
    TileTool tool;
};

using Rows = std::vector<std::string>;

}  // namespace

TEST_CASE_FIXTURE(OpenAtelier,
                  "a click picks what is seen: by order, through transparent pixels, and wearers first") {
    workspace.open(
        write("  back: {kind: sprite, size: [20, 20], order: -1, parallax: [0, 0]}\n"
              "  wall: {kind: block, size: [8, 1]}\n"
              "  poster: {kind: sprite, at: [2, 0], size: [2, 2]}\n"
              "  hero: {kind: walker, at: [2, -0.4]}\n"
              "  hole: {kind: sprite, at: [-2, 0], size: [2, 2], order: 1, image: sheet.png, width: 2,\n"
              "    height: 2, key_color: '#000000'}\n"
              "  box: {kind: crate, at: [6, 6], size: [1, 1]}\n"
              "  look: {kind: sprite, parent: box, replace_parent: true, size: [2, 2]}"));
    CHECK(picked({0, 5}) == "back");
    CHECK(picked({0, 0}) == "wall");
    CHECK(picked({2.8F, 0}) == "poster");
    CHECK(picked({2, 0}) == "hero");
    CHECK(picked({-1.5F, 0.2F}) == "hole");
    CHECK(picked({-2.5F, 0.2F}) == "wall");
    CHECK(picked({6, 6}) == "box");
    CHECK(picked({6.8F, 6}) == "look");

    DrawList list;
    draw_body(workspace.stage(), *workspace.stage().find("box"), list);
    CHECK(list.solids.empty());
    CHECK(workspace.stage().find("back")->look->body().sprites.at(0).batch->style.parallax == vec2{1});
}

TEST_CASE_FIXTURE(OpenAtelier, "ground that wears a tileset can still be stood on in the editor") {
    workspace.open(write("  it: {kind: tilemap, tileset: ground.png, rows: ['##']}"));
    const std::optional<Pick> ground = pick_surface(workspace.stage(), {{1, 5, 0}, -y_axis}, {});
    REQUIRE(ground);
    CHECK(ground->point.y == near(0, 1e-4));
}

TEST_CASE_FIXTURE(OpenAtelier, "an image is read again when it comes or changes") {
    workspace.open(write("  it: {kind: sprite, image: late.png, fit: natural}"));
    const auto width = [this] { return workspace.stage().find("it")->bounds.size().x; };
    CHECK(!workspace.follow_assets());
    for (const int pixels : {48, 160}) {
        paint("late.png", pixels, 16);
        CHECK(workspace.follow_assets());
        CHECK(width() == near(pixels / 16.0, 1e-5));
    }
}

TEST_CASE_FIXTURE(OpenAtelier,
                  "the tile tools paint the selected layer, and leave other rows as they were written") {
    using Mode = TileTool::Mode;
    for (const Space space : art_spaces) {
        workspace.open(write("  map: {kind: tilemap}\n  it: {kind: tile_layer, cell_height: 8,\n"
                             "    tilesets: {a: {image: sheet.png}}, rows: ['1  1 1', '.']}",
                             space));
        workspace.document.select({"it"});
        tool.stamp = TileStamp::of_sheet(1, 4, {2, 1}, {1, 1});
        stroke(Mode::rectangle, {0.5F, -0.75F}, {4.5F, -0.75F});
        CHECK(rows() == Rows{"1  1 1", "6 7 6 7 6"});
        stroke(Mode::brush, {1.5F, -0.75F}, {2.5F, -0.75F}, {.shift = true});
        CHECK(rows() == Rows{"1  1 1", "6 . . 7 6"});

        stroke(Mode::brush, {3.5F, -0.75F}, {3.5F, -0.75F}, {.control = true});
        tool.stamp = tool.stamp.turned();
        stroke(Mode::fill, {0.5F, -0.25F}, {0.5F, -0.25F});
        CHECK(rows() == Rows{"7dh*3", "6 . . 7 6"});

        stroke(Mode::brush, {-0.5F, 0.25F}, {-0.5F, 0.25F});
        CHECK(rows() == Rows{"7dh", ". 7dh*3", ". 6 . . 7 6"});
        CHECK(workspace.stage().find("it")->pose.position == near(vec3{-1, 0.5F, 0}, 1e-5));
        workspace.document.undo();
        CHECK(rows() == Rows{"7dh*3", "6 . . 7 6"});
    }
}

TEST_CASE("a stamp turns and flips as one picture") {
    const TileStamp wide = TileStamp::of_sheet(1, 4, {0, 0}, {1, 0});
    CHECK(wide.turned() == TileStamp{{1, 2}, {{1, true, false, true}, {2, true, false, true}}});
    CHECK(wide.flipped_x() == TileStamp{{2, 1}, {{2, true}, {1, true}}});
    CHECK(wide.flipped_y() == TileStamp{{2, 1}, {{1, false, true}, {2, false, true}}});
    CHECK(wide.turned().turned().turned().turned() == wide);
}

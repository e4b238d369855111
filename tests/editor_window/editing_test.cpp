#include "designer.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <fstream>
#include <sstream>

namespace fulcrum::test {
namespace {

/// A 2D level in a folder of its own.
struct LevelFile {
    explicit LevelFile(const std::string& entities) {
        std::ofstream(path) << "fulcrum: 1\nname: Room\nspace: 2d\nentities:" << entities << "\n";
    }

    ScratchFolder folder;
    std::filesystem::path path = folder.path() / "room.yaml";
};

const std::string room = R"(
  floor: {kind: block, at: [0, -0.5], size: [12, 1]}
  box:   {kind: crate, at: [-3, 0.5], size: [1, 1]}
  pull:  {kind: lever, at: [0, 0]}
  bars:  {kind: gate, at: [3, 1.5], open: pull.travel})";

}  // namespace

TEST_CASE("one drag or one typed edit is one undo, and Esc cancels either") {
    const LevelFile file(room);
    Designer designer(editor_command({file.path.string(), "--select", "box"}), Space::two_d);
    const vec3 start = designer.position("box");
    const auto begin_drag = [&](vec2 from) {
        designer.point(from);
        designer.hold_button(true);
        designer.point(from + vec2{40, 0});
        designer.point(from + vec2{80, 0});
        REQUIRE(designer.position("box").x > start.x);
    };
    const auto check_nothing_changed = [&] {
        CHECK(designer.position("box") == start);
        CHECK(designer.reported("unsaved") == "false");
    };

    for (const vec2 handle : {designer.pixel_of(start), designer.pixel_of("field/at/0")}) {
        // The two presses are apart, so that even a quick machine sees no double click.
        begin_drag(handle - vec2{5, 0});
        designer.hold_button(false);
        designer.press("ctrl+z");
        check_nothing_changed();

        begin_drag(handle + vec2{5, 0});
        designer.press("Escape");
        designer.hold_button(false);
        check_nothing_changed();
    }

    // Tab starts a second edit.
    designer.click("field/at/0");
    designer.type_line("-2.25\t4.125");
    CHECK(designer.position("box") == vec3{-2.25F, 4.125F, 0});
    designer.press("ctrl+z");
    CHECK(designer.position("box") == vec3{-2.25F, 0.5F, 0});
    designer.press("ctrl+z");
    check_nothing_changed();
    designer.press("ctrl+shift+z");
    designer.press("ctrl+y");
    CHECK(designer.position("box") == vec3{-2.25F, 4.125F, 0});

    designer.click("field/at/1");
    designer.type("77");
    designer.press("Escape");
    CHECK(designer.position("box") == vec3{-2.25F, 4.125F, 0});
}

TEST_CASE("keys rename, duplicate and delete, and typing is never taken for a shortcut") {
    const LevelFile file(room);
    Designer designer(editor_command({file.path.string()}), Space::two_d);
    const std::string title = "100%s ##wide, quiet %n";
    designer.enter("name", title);

    designer.click("outliner/pull");
    designer.press("F2");
    designer.type("squawk");
    designer.press("ctrl+s");
    CHECK(saved_field(file.path, "bars", "open") == "squawk.travel");

    designer.hold("shift", true);
    designer.click("outliner/bars");
    designer.hold("shift", false);
    designer.press("ctrl+d");
    designer.click("outliner/squawk");
    designer.hold("ctrl", true);
    designer.click("outliner/box");
    designer.hold("ctrl", false);
    designer.press("Delete");
    designer.press("ctrl+s");
    CHECK(saved_field(file.path, "bars2", "open") == "squawk2.travel");
    CHECK(saved_field(file.path, "bars", "open") == "unset");
    CHECK(saved_field(file.path, "box", "at") == "no such entity");
    CHECK(load_level(file.path, builtin_kinds()).name == title);
}

TEST_CASE("a level with mistakes opens, says why it cannot play, and can be mended") {
    const LevelFile file(room + R"(
  hero:  {kind: player, at: [-5, 0], mass: heavy}
  alien: {kind: "%s##ufo", at: [5, 3], beam: 2})");
    Designer designer(editor_command({file.path.string()}), Space::two_d);
    designer.press("F5");
    CHECK(designer.reported("mode") == "edit");
    CHECK(designer.reported("notice").find("%s##ufo") != std::string::npos);
    designer.click("dialog/OK");

    designer.click("problem/hero");
    REQUIRE(designer.reported("selected/hero") == "true");
    designer.click("reset/mass");
    designer.press("ctrl+s");
    CHECK(saved_field(file.path, "hero", "mass") == "unset");
    CHECK(saved_field(file.path, "alien", "beam") == "2");

    designer.click("problem/alien");
    designer.click("choose/kind");
    designer.type_line("crate");
    designer.click("reset/beam");
    designer.press("F5");
    CHECK(designer.reported("mode") == "play");
}

TEST_CASE("what Play could not build is listed among the problems") {
    const LevelFile file(room + "\n  hero: {kind: player}\n  arm: {kind: lever, parent: hero}");
    Designer designer(editor_command({file.path.string()}), Space::two_d);
    designer.press("F5");
    designer.click("dialog/OK");
    designer.click("problem/arm");
    designer.click("reset/parent");
    CHECK(designer.reported("widget/problem/arm").empty());
    designer.press("F5");
    CHECK(designer.reported("mode") == "play");
}

TEST_CASE("every kind is in the palette, with no scrolling") {
    Designer designer(editor_command({"--new", "2d"}), Space::two_d);
    const Kinds kinds = builtin_kinds();
    for (const auto& kind : kinds.tables()) {
        if (designer.reported("widget/palette/" + kind->name).empty()) {
            designer.click("category/" + kind->category);
        }
        CHECK_MESSAGE(!designer.reported("widget/palette/" + kind->name).empty(), kind->name);
    }
}

TEST_CASE("a field that names one kind of entity offers no other") {
    const LevelFile file(room + "\n  tap: {kind: valve}\n  butt: {kind: tank}");
    Designer designer(editor_command({file.path.string(), "--select", "tap"}), Space::two_d);
    designer.click("choose/from");
    CHECK_FALSE(designer.reported("widget/option/butt").empty());
    CHECK(designer.reported("widget/option/box").empty());
}

TEST_CASE("in the smallest window, the level has more room than either column") {
    Designer designer(editor_command({"--new", "2d", "--size", "640x400"}), Space::two_d);
    std::istringstream area(designer.reported("camera/area"));
    int left = 0;
    int top = 0;
    int width = 0;
    area >> left >> top >> width;
    CHECK(width > 640 / 3);
}

TEST_CASE("the dialogs guard unsaved work and other files") {
    const LevelFile file(room);
    const auto other = file.folder.path() / "other.yaml";
    std::ofstream(other) << "not: a level\n";
    Designer designer(editor_command({file.path.string(), "--select", "box"}), Space::two_d);
    designer.press("Delete");

    designer.press("ctrl+n");
    designer.click("template/Basic 3D");
    designer.click("dialog/Cancel");
    designer.press("Escape");
    CHECK(designer.reported("mode") == "edit");
    designer.press("ctrl+q");
    designer.click("dialog/Cancel");
    CHECK(designer.reported("unsaved") == "true");

    designer.press("ctrl+o");
    designer.click("dialog/Don't save");
    designer.click("file/other.yaml");
    designer.click("dialog/Open");
    CHECK(designer.reported("notice").find("other.yaml") != std::string::npos);
    designer.press("Escape");
    designer.press("Escape");
    CHECK(designer.reported("unsaved") == "true");

    designer.click("menu/File");
    designer.click("menu/Save as");
    designer.type_line("missing/room");
    CHECK_FALSE(designer.reported("notice").empty());
    designer.press("Return");
    designer.type_line("other");
    CHECK(designer.editor().output().empty());
    designer.click("dialog/Replace");
    CHECK(saved_field(other, "box", "at") == "no such entity");
    CHECK(saved_field(file.path, "box", "at") == "[-3, 0.5]");

    designer.press("ctrl+o");
    designer.type_line("room");
    CHECK(designer.position("box").x == -3);
}

TEST_CASE("the inspector edits every type of field, of a kind that the editor has never met") {
    const LevelFile file("\n  one: {kind: game:gadget}\n  two: {kind: game:gadget, at: [3, 0]}");
    Designer designer({OWN_KINDS_EDITOR, file.path.string(), "--select", "one", "--size", "900x1400"},
                      Space::two_d, {900, 1400});
    designer.enter("at/1", "2");
    designer.enter("rotation", "30");
    designer.enter("charge", "250");
    designer.enter("motto", "50%d, ##off");
    designer.enter("power", "0,25");
    for (const char* widget :
         {"field/armed", "choose/mood", "option/wild", "field/tricks/hum", "field/swing", "add/route",
          "add/rim", "add/faces", "field/tint", "choose/foe", "option/two", "choose/friends", "option/two",
          "choose/ignores", "option/things", "choose/layer"}) {
        designer.click(widget);
    }
    designer.type_line("ghosts");
    designer.enter("swing/0", "120");
    designer.enter("route/1", "-1.5");
    designer.enter("faces/2", "4");
    designer.press("ctrl+s");

    const std::map<std::string, std::string> expected{{"at", "[0, 2]"},
                                                      {"rotation", "30"},
                                                      {"armed", "true"},
                                                      {"charge", "100"},
                                                      {"motto", to_yaml("50%d, ##off")},
                                                      {"mood", "wild"},
                                                      {"tricks", "[hum]"},
                                                      {"swing", "[90, 90]"},
                                                      {"route", "[[0, 0], [2, -1.5]]"},
                                                      {"rim", "[[-1, 0], [1, 0], [0, 1]]"},
                                                      {"faces", "[[0, 1, 4]]"},
                                                      {"tint", to_yaml("#c0c0c0")},
                                                      {"foe", "two"},
                                                      {"friends", "[two]"},
                                                      {"power", "0.25"},
                                                      {"layer", "ghosts"},
                                                      {"ignores", "[things]"}};
    for (const auto& [field, value] : expected) {
        CHECK(saved_field(file.path, "one", field) == value);
    }
}

TEST_CASE("the command line") {
    const LevelFile file(room);
    const auto broken = file.folder.path() / "broken.yaml";
    std::ofstream(broken) << "fulcrum: 1\nentities: [unclosed\n";

    SUBCASE("refuses what it cannot use, with the cause and status 2") {
        const std::vector<std::pair<Arguments, std::string>> cases{
            {{(file.folder.path() / "missing.yaml").string()}, "missing.yaml"},
            {{broken.string()}, "broken.yaml:"},
            {{"--new", "2d", file.path.string()}, "exists already"},
            {{"--new", "4d"}, "4d"},
            {{"--screenshot", file.path.string()}, "write over a level"},
            {{"--report", broken.string()}, "write over a level"},
            {{"--size", "800"}, "WxH"},
            {{file.path.string(), "--select", "nobody"}, "nobody"},
            {{file.path.string()}, "display"},
        };
        for (const auto& [arguments, cause] : cases) {
            Process editor(editor_command(arguments), {{"DISPLAY", ""}});
            CHECK(editor.wait() == 2);
            CHECK_MESSAGE(editor.errors().find(cause) != std::string::npos, editor.errors());
        }
    }
    SUBCASE("takes a picture of the start screen, at the size asked for, and leaves nothing else behind") {
        const Desktop desktop;
        const ScratchFolder folder;
        Process editor(editor_command({"--screenshot", "editor.png", "--size", "900x500"}),
                       desktop.environment(), folder.path());
        REQUIRE(editor.wait() == 0);
        const Picture picture = Picture::load(folder.path() / "editor.png");
        CHECK(picture.width == 900);
        CHECK(picture.height == 500);
        CHECK(picture.count_colors() > 500);
        CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
    }
}

}  // namespace fulcrum::test

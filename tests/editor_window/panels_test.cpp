#include "designer.hpp"

#include <fulcrum/base/files.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

namespace fulcrum::test {
namespace {

/// A 2D level in a folder of its own.
struct Yard {
    explicit Yard(const std::string& entities = R"(
  floor: {kind: block, at: [0, -0.5], size: [12, 1]}
  box:   {kind: crate, at: [-3, 0.5], size: [1, 1], mass: 5}
  bale:  {kind: crate, at: [-1.5, 2], size: [1, 1]}
  pull:  {kind: lever, at: [0, 0]}
  bars:  {kind: gate, at: [3, 1.5], open: pull.travel})") {
        write_file(path, "fulcrum: 1\nspace: 2d\nentities:" + entities + "\n");
    }

    std::string saved_names() const {
        std::string names;
        for (const auto& entity : read_level(path, builtin_kinds()).level.entities) {
            names += entity->name + " ";
        }
        return names;
    }

    ScratchFolder folder;
    std::filesystem::path path = folder.path() / "yard.yaml";
};

void select_both(Designer& designer, const std::string& first, const std::string& second) {
    designer.click("outliner/" + first);
    designer.hold("ctrl", true);
    designer.click("outliner/" + second);
    designer.hold("ctrl", false);
}

bool is_shown(const Designer& designer, const std::string& widget) {
    return !designer.reported("widget/" + widget).empty();
}

}  // namespace

TEST_CASE("the inspector edits several entities at once, folds, searches and follows a wire") {
    const Yard yard;
    Designer designer(editor_command({yard.path.string()}), Space::two_d);
    select_both(designer, "box", "bale");
    CHECK(is_shown(designer, "mixed/at/1"));
    CHECK_FALSE(is_shown(designer, "mixed/size/1"));
    designer.enter("at/1", "2");  // The very number that the first of them has.
    CHECK(designer.position("box") == vec3{-3, 2, 0});
    CHECK(designer.position("bale") == vec3{-1.5F, 2, 0});
    designer.press("ctrl+z");
    CHECK(designer.reported("unsaved") == "false");

    designer.click("heading/Place");
    designer.click("outliner/pull");
    CHECK_FALSE(is_shown(designer, "field/at/0"));
    designer.click("search/inspector");
    designer.type_line("notch h");
    CHECK_FALSE(is_shown(designer, "field/notches"));
    designer.enter("notch_hold", "12");
    designer.click("search/inspector");
    designer.press("BackSpace");
    for (const char* heading : {"Inputs", "Shape", "Body", "Travel", "Power", "Feel", "Catches"}) {
        designer.click(std::string("heading/") + heading);
    }
    designer.click("feeds/bars.open");
    designer.press("Delete");
    designer.press("ctrl+s");
    CHECK(saved_field(yard.path, "pull", "notch_hold") == "12");
    CHECK(yard.saved_names() == "floor box bale pull ");
}

TEST_CASE("the inspector edits a file, a suggested text, lines and a table") {
    const Yard yard("\n  doll: {kind: game:puppet}");
    write_file(yard.folder.path() / "fox.glb", "");
    Designer designer({OWN_KINDS_EDITOR, yard.path.string(), "--select", "doll", "--size", "900x1000"},
                      Space::two_d, {900, 1000});
    for (const char* widget :
         {"choose/model", "option/fox.glb", "choose/move", "option/fox.glb-dance", "field/face"}) {
        designer.click(widget);
    }
    designer.type_line("#.#");
    designer.type(" = ");
    designer.click("row/limbs/arm");
    designer.click("field/limbs/arm/limp");
    designer.click("choose/limbs");
    designer.type_line("tail");
    designer.click("row/limbs/tail");
    designer.enter("limbs/tail/mass", "3");
    designer.press("ctrl+s");
    CHECK(saved_field(yard.path, "doll", "model") == "fox.glb");
    CHECK(saved_field(yard.path, "doll", "move") == "fox.glb-dance");
    CHECK(saved_field(yard.path, "doll", "face") == to_yaml(Value::List{"#.#", " = "}));
    CHECK(saved_field(yard.path, "doll", "limbs") == "{arm: {limp: true}, tail: {mass: 3}}");

    designer.click("remove/limbs/tail");
    designer.click("reset/limbs/arm/limp");
    designer.press("ctrl+s");
    CHECK(saved_field(yard.path, "doll", "limbs") == "unset");
}

TEST_CASE("the outliner groups, renames, folds, rearranges, hides and locks") {
    const Yard yard;
    Designer designer(editor_command({yard.path.string(), "--size", "1280x1000"}), Space::two_d,
                      {1280, 1000});
    select_both(designer, "box", "bale");
    designer.press("ctrl+g");
    designer.press("F2");
    designer.type("wrong");
    designer.press("Escape");
    designer.press("F2");
    designer.type_line("pile");
    designer.click("fold/pile");
    CHECK_FALSE(is_shown(designer, "outliner/box"));
    designer.click(designer.pixel_of(vec3{3, 2.5F, 0}));

    designer.drag(designer.pixel_of("outliner/bars"), designer.pixel_of("outliner/pile"));
    CHECK(is_shown(designer, "outliner/box"));
    CHECK(designer.position("bars") == vec3{3, 1.5F, 0});
    designer.drag(designer.pixel_of("outliner/pull"), designer.pixel_of("outliner/floor") - vec2{0, 7});
    designer.click("eye/floor");
    designer.click("lock/pile");
    designer.click("outliner/box");
    designer.press("Delete");
    designer.press("ctrl+s");
    CHECK(yard.saved_names() == "pull floor pile box bale bars ");
    CHECK(saved_field(yard.path, "bars", "parent") == "pile");
    CHECK(saved_field(yard.path, "floor", "editing") == "[hidden]");

    designer.press("shift+h");
    designer.press("ctrl+shift+l");
    const ivec2 row{designer.pixel_of("outliner/pile")};
    designer.desktop().click(row.x, row.y, 3);
    designer.wait_until("the menu", [&] { return is_shown(designer, "menu/Ungroup"); });
    designer.point(vec2{row});
    designer.click("menu/Ungroup");
    designer.press("ctrl+s");
    CHECK(yard.saved_names() == "pull floor box bale bars ");
    CHECK(saved_field(yard.path, "box", "at") == "[-3, 0.5]");
    CHECK(saved_field(yard.path, "floor", "editing") == "unset");
}

TEST_CASE("the clipboard pastes at the cursor, and into another window") {
    const Yard yard;
    Designer designer(editor_command({yard.path.string(), "--select", "box"}), Space::two_d);
    designer.press("ctrl+x");
    designer.point(designer.pixel_of(vec3{1, 2.5F, 0}));
    designer.press("ctrl+v");
    CHECK(designer.position("box") == vec3{1, 2.5F, 0});

    select_both(designer, "pull", "bars");
    designer.press("ctrl+c");
    const std::filesystem::path deep = yard.folder.path() / "deep.yaml";
    write_file(deep, "fulcrum: 1\nspace: 3d\nentities: {}\n");
    const Desktop& desktop = designer.desktop();
    Process second = desktop.start(editor_command({deep.string()}));
    desktop.focus_window(second, "deep.yaml - Fulcrum Editor");
    desktop.press("ctrl+v");
    desktop.press("ctrl+s");
    CHECK(eventually([&] { return saved_field(deep, "bars", "open") == "pull.travel"; }));
    CHECK(saved_field(deep, "bars", "at") == "[3, 1.5, 0]");
}

}  // namespace fulcrum::test

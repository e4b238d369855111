#include "desk.hpp"

#include <editor/core/clipboard.hpp>

namespace fulcrum::test {
namespace {

using namespace editor;

/// Returns the message.
std::string paste_into(Desk& desk, std::string_view text, const std::optional<Ray>& ray = std::nullopt) {
    Pasting pasting = paste(desk.workspace, text, ray);
    if (pasting.change) {
        desk.apply(std::move(*pasting.change));
    }
    return pasting.message;
}

const std::string puzzle = R"(
  base: {kind: group, at: [10, 0], rotation: 90}
  pull: {kind: lever, parent: base, at: [1, 0]}
  knob: {kind: block, parent: pull, at: [0, 1], size: [0.2, 0.4]}
  pad:  {kind: plate}
  bars: {kind: gate, at: [3, 1.5], slide: [0, 2], open: pull.travel, lock: pad.pressed})";

}  // namespace

TEST_CASE("a paste brings children, frees names, joins inner wires and keeps outer ones") {
    Desk desk(Space::two_d, puzzle);
    CHECK(paste_into(desk, copied_text(desk.workspace, {"pull", "bars"})) == "Pasted 3 entities.");
    CHECK(desk.selection() == Selection{"pull2", "bars2"});
    CHECK(desk.field("knob2", "parent") == "pull2");
    CHECK(desk.field("bars2", "open") == "pull2.travel");
    CHECK(desk.field("bars2", "lock") == "pad.pressed");
    CHECK(desk.field("pull2", "parent") == "unset");
    CHECK(desk.field("pull2", "at") == "[10, 1]");
    CHECK(desk.field("pull2", "rotation") == "90");
}

TEST_CASE("in another level, names are kept and wires that lead to nothing are cut") {
    const Desk from(Space::two_d, puzzle);
    Desk to(Space::two_d, "\n  pad: {kind: crate}");
    CHECK(paste_into(to, copied_text(from.workspace, {"bars"})) ==
          "Pasted bars. Cut bars.lock and 1 more, which led to nothing here.");
    CHECK(to.field("bars", "open") == "unset");
    CHECK_MESSAGE(to.field("bars", "lock") == "unset", "this pad has no such output");
}

TEST_CASE("a paste from 2D to 3D and back gives what was copied") {
    const std::string entities = puzzle +
                                 "\n  lift: {kind: platform, path: [[0, 0], [1, 2]]}"
                                 "\n  rock: {kind: block, shape: polygon, points: [[0, 0], [1, 0], [0, 1]]}";
    const Desk flat(Space::two_d, entities);
    Desk deep(Space::three_d, " {}");
    const Selection all{"base", "pad", "bars", "lift", "rock"};
    CHECK(paste_into(deep, copied_text(flat.workspace, all)) == "Pasted 7 entities, in 3D.");
    CHECK_FALSE(has_errors(deep.workspace.problems()));
    CHECK(deep.field("base", "rotation") == "[0, 0, 90]");
    CHECK(deep.field("lift", "path") == "[[0, 0, 0], [1, 2, 0]]");

    Desk back(Space::two_d, " {}");
    paste_into(back, copied_text(deep.workspace, all));
    CHECK(back.level() == flat.level());

    paste_into(back, "wall: {kind: block, size: [1, 2, 8], rotation: [0, 90, 0]}");
    CHECK(back.field("wall", "size") == "[8, 2]");
}

TEST_CASE("a paste lands under the cursor, by whole grid steps") {
    Desk flat(Space::two_d, " {}");
    paste_into(flat,
               "a: {kind: crate, at: [0, 0.4], size: [1, 1]}\nb: {kind: crate, at: [2, 0.4], size: [1, 1]}",
               Ray{{11.1F, 5.3F, 10}, -z_axis, 100});
    CHECK(flat.field("a", "at") == "[10, 5.4]");
    CHECK(flat.field("b", "at") == "[12, 5.4]");

    Desk deep(Space::three_d, "\n  table: {kind: block, at: [4, 1, 4], size: [4, 0.6, 4]}");
    paste_into(deep, "a: {kind: crate, at: [0, 9, 0], size: [1, 1, 1]}", Ray{{4.1F, 20, 3.4F}, -y_axis, 100});
    CHECK(deep.field("a", "at") == "[4, 1.8, 3.5]");
}

TEST_CASE("text from a text editor can be pasted in any of the ways that it might be selected") {
    for (const char* text : {
             "\xef\xbb\xbf---\r\nfulcrum: 1\r\nentities:\r\n  a: {kind: crate, mass: 3}\r\n  b: {kind: lamp}",
             "entities:\n  a: {kind: crate, mass: 3}\n  b: {kind: lamp}\n",
             "  Entities:\n    a: {kind: crate, mass: 3}\n    b: {kind: lamp}\n",
             "  # Two.\n  a: {Kind: Crate, mass: 3}  # One.\n\n  b: {kind: lamp}",
             "a: {kind: crate, mass: 3}\n  b: {kind: lamp}\n",
             "a:\n    kind: crate\n    mass: 3\n  b:\n    kind: lamp\n",
             "a: &heavy {kind: crate, mass: 3}\nb: {<<: *heavy}",
         }) {
        CAPTURE(std::string(text));
        Desk desk(Space::two_d, " {}");
        CHECK(paste_into(desk, text) == "Pasted 2 entities.");
        CHECK(desk.names() == "a b ");
        CHECK(desk.field("a", "mass") == "3");
    }
    Desk desk(Space::two_d, "\n  crate: {kind: crate}");
    paste_into(desk, "{kind: crate, mass: 3}");
    paste_into(desk, "my box: {kind: crate}\nkind: {kind: lamp}");
    CHECK(desk.names() == "crate crate2 my_box kind ");
}

TEST_CASE("junk is not pasted, and says so") {
    Desk desk(Space::two_d, puzzle);
    for (const std::string& text :
         {std::string(), std::string("hello"), std::string("Dear Sam: hello"), std::string("- 1\n- 2"),
          std::string("a: {kind: crate"), std::string("a: *nothing"), std::string("{}"),
          std::string("\xff\xfe\x01"), std::string("fulcrum: 99\nentities: {a: {kind: crate}}"),
          std::string("entities: [1]"), std::string("fulcrum: 1\nlevel: a.yaml"), std::string(500, '['),
          std::string("a\0b", 3)}) {
        CAPTURE(text);
        const Pasting pasting = paste(desk.workspace, text, std::nullopt);
        CHECK_FALSE(pasting.change);
        CHECK(pasting.message.starts_with("Nothing pasted"));
    }
}

TEST_CASE("unknown kinds and fields survive the clipboard") {
    const Desk from(
        Space::two_d,
        "\n  ufo: {kind: game:ufo, at: [1, 2], beam: {hue: [1, red]}}\n  box: {kind: crate, loot: 3}");
    Desk to(Space::three_d, " {}");
    paste_into(to, copied_text(from.workspace, {"ufo", "box"}));
    CHECK(to.level().find("ufo")->kind == "game:ufo");
    CHECK(to.field("ufo", "at") == "[1, 2, 0]");
    CHECK(to.field("ufo", "beam") == "{hue: [1, red]}");
    CHECK(to.field("box", "loot") == "3");
}

TEST_CASE("a pasted path means the same file, or is reported") {
    const Studio studio;
    const Desk from(studio.level("parts/side.yaml", "\n  trap: {kind: prefab, file: trap.yaml}"
                                                    "\n  light: {kind: lamp, input: trap/pull.travel}"));
    const std::string text = copied_text(from.workspace, {"trap/bars", "light"});

    Desk above(studio.level("room.yaml", "\n  trap: {kind: crate}"));
    CHECK(paste_into(above, text) == "Pasted 2 entities.");
    CHECK(above.field("trap2", "file") == "parts/trap.yaml");
    CHECK(above.field("light", "input") == "trap2/pull.travel");
    CHECK_FALSE(has_errors(above.workspace.problems()));

    Desk apart(studio.level("apart/room.yaml", " {}"));
    CHECK(paste_into(apart, text) == "Pasted 2 entities. This level's folder lacks trap.yaml.");
    CHECK(apart.field("trap", "file") == "trap.yaml");
}

}  // namespace fulcrum::test

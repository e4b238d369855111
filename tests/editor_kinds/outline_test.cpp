#include "desk.hpp"

#include <editor/core/edits.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/outline.hpp>

namespace fulcrum::test {
namespace {

using namespace editor;

/// `>` for each level of depth, `+` after what is folded, `!` after a problem, `?` after a mere parent of a
/// find.
std::string listing_of(Outline& outline, const Desk& desk) {
    std::string listing;
    for (const Outline::Row& row : outline.rows(desk.workspace)) {
        listing += std::string(row.depth, '>') + row.name() + (row.has_children && !row.is_open ? "+" : "") +
                   (row.problem == Severity::error ? "!" : "") + (row.is_found ? " " : "? ");
    }
    return listing;
}

const std::string wired_family = R"(
  room: {kind: group}
  shelf: {kind: group, parent: room}
  box: {kind: crate, parent: shelf}
  trap: {kind: prefab, file: parts/trap.yaml, parent: room, overrides: {bars: {lock: pad.pressed}}}
  pad: {kind: plate, parent: room, at: [5, 0]}
  light: {kind: lamp, input: trap/pull.travel}
  rider: {kind: block, parent: trap/bars})";

}  // namespace

TEST_CASE("the outline folds, searches inside what is folded, and shows the errors that it hides") {
    const Studio studio;
    Desk desk(studio.level("room.yaml", wired_family));
    desk.apply(set_field(desk.level(), "box", "mass", "heavy"));
    desk.apply(remove(desk.level(), desk.kinds, {"light", "rider"}));
    Outline outline;
    CHECK(listing_of(outline, desk) == "room >shelf >>box! >trap+ >pad ");
    outline.set_open("room", false);
    CHECK(listing_of(outline, desk) == "room+! ");
    outline.search("LEVER");
    CHECK(listing_of(outline, desk) == "room? >trap? >>trap/pull ");
    outline.search("");
    outline.set_open("shelf", false);
    outline.reveal(desk.stage(), "trap/bars");
    CHECK(listing_of(outline, desk) == "room >shelf+! >trap >>trap/pull >>trap/bars >pad ");
}

TEST_CASE("the outline is not worked out again during a drag") {
    Desk desk(Space::two_d, "\n  box: {kind: crate}");
    Outline outline;
    const auto listed = outline.rows(desk.workspace).front().entity;
    desk.workspace.document.preview(move(desk.level(), desk.kinds, {"box"}, x_axis));
    CHECK(outline.rows(desk.workspace).front().entity == listed);
    desk.workspace.document.commit();
    CHECK(outline.rows(desk.workspace).front().entity != listed);
}

TEST_CASE("wires through groups and prefabs follow a rename, a duplicate and a delete") {
    const Studio studio;
    Desk desk(studio.level("room.yaml", wired_family));
    REQUIRE_FALSE(has_errors(desk.workspace.problems()));

    desk.apply(rename(desk.level(), desk.kinds, "trap", "snare"));
    desk.apply(rename(desk.level(), desk.kinds, "pad", "mat"));
    CHECK(desk.field("light", "input") == "snare/pull.travel");
    CHECK(desk.field("rider", "parent") == "snare/bars");
    CHECK(desk.field("snare/bars", "lock") == "mat.pressed");

    desk.apply(duplicate(desk.level(), desk.kinds, {"room"}, x_axis));
    CHECK(desk.field("snare2/bars", "lock") == "mat2.pressed");
    CHECK(desk.field("snare2/bars", "open") == "snare2/pull.travel");
    CHECK(desk.field("rider2", "parent") == "snare2/bars");

    desk.apply(ungroup(desk.workspace, {"room2"}));
    desk.apply(remove(desk.level(), desk.kinds, {"room", "mat2"}));
    CHECK(desk.field("light", "input") == "unset");
    CHECK(desk.field("snare2/bars", "lock") == "unset");
    CHECK(desk.names() == "light shelf2 box2 snare2 rider2 ");
    CHECK_FALSE(has_errors(desk.workspace.problems()));
}

}  // namespace fulcrum::test

#include "desk.hpp"

#include <editor/core/asset_listing.hpp>
#include <editor/core/inspection.hpp>
#include <editor/core/table_rows.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

using namespace editor;

/// A row with no name if it is not shown.
FieldRow shown_row(const Inspection& inspection, std::string_view field) {
    for (const FieldGroup& group : inspection.groups) {
        if (const auto row = std::ranges::find(group.rows, field, &FieldRow::name); row != group.rows.end()) {
            return *row;
        }
    }
    return {};
}

void edit_field(Desk& desk, const Selection& names, std::string_view field, const RowEdit& edit) {
    const Inspection inspection = inspect(desk.workspace, names);
    desk.apply(edit_row(desk.workspace, inspection, shown_row(inspection, field), edit));
}

const std::string assorted = R"(
  a: {kind: crate, at: [1, 2], mass: 5, ignores: [things, ghosts]}
  b: {kind: crate, at: [3, 2], ignores: [ghosts]}
  bars: {kind: gate, open: pull.travel}
  light: {kind: lamp, at: [0, 4]}
  pull: {kind: lever, limits: [-10, 20]}
  push: {kind: lever, limits: [0, 90], servo: pull.travel, lock: pull.latched})";

}  // namespace

TEST_CASE("several entities show the fields that mean the same to all, and where they differ") {
    const Desk desk(Space::two_d, assorted);
    const Inspection crates = inspect(desk.workspace, {"a", "b"});
    CHECK(shown_row(crates, "mass").is_mixed());
    CHECK(shown_row(crates, "mass").written);
    CHECK_FALSE(shown_row(crates, "size").is_mixed());
    CHECK(shown_row(crates, "at").is_mixed(0));
    CHECK_FALSE(shown_row(crates, "at").is_mixed(1));
    CHECK(to_yaml(shown_row(crates, "ignores").shared_words()) == "[ghosts]");

    const Inspection works = inspect(desk.workspace, {"bars", "pull"});
    CHECK(shown_row(works, "latch").name == "latch");
    CHECK_MESSAGE(shown_row(works, "speed").name.empty(), "one is in m/s and one in °/s");
    CHECK(shown_row(works, "slide").name.empty());
}

TEST_CASE("an edit of several entities keeps what it is not about, and is one undo") {
    Desk desk(Space::two_d, assorted);
    const Level before = desk.level();
    edit_field(desk, {"a", "b"}, "at", {Value::List{1, 7}, 1});
    CHECK(desk.field("a", "at") == "[1, 7]");
    CHECK(desk.field("b", "at") == "[3, 7]");
    desk.workspace.document.undo();
    CHECK(desk.level() == before);

    edit_field(desk, {"a", "b"}, "ignores", {Value::List{"birds"}});
    CHECK(desk.field("a", "ignores") == "[things, birds]");
    CHECK(desk.field("b", "ignores") == "[birds]");

    edit_field(desk, {"pull", "push"}, "limits", {Value::List{45, 20}, 0});
    CHECK(desk.field("pull", "limits") == "[20, 20]");
    CHECK(desk.field("push", "limits") == "[45, 90]");

    edit_field(desk, {"a", "b"}, "parent", {"light"});
    CHECK(desk.field("b", "at") == "[3, -2]");
    edit_field(desk, {"a", "b"}, "mass", {});
    CHECK(desk.field("a", "mass") == "unset");
}

TEST_CASE("an entity's outputs say what they feed") {
    const Desk desk(Space::two_d, assorted);
    std::string feeds;
    for (const Feed& feed : inspect(desk.workspace, {"pull"}).feeds) {
        feeds += feed.output + ">" + feed.entity + "." + feed.field + " ";
    }
    CHECK(feeds == "travel>bars.open travel>push.servo latched>push.lock ");
}

TEST_CASE("a prefab's member is edited by overrides, and resets to its prefab") {
    const Studio studio;
    Desk desk(studio.level("room.yaml", "\n  trap: {kind: prefab, file: parts/trap.yaml}"));
    const auto speed = [&] { return shown_row(inspect(desk.workspace, {"trap/bars"}), "speed"); };
    CHECK(speed().value == Value(5));
    CHECK_FALSE(speed().written);

    edit_field(desk, {"trap/bars"}, "speed", {9});
    CHECK(desk.field("trap", "overrides") == "{bars: {speed: 9}}");
    CHECK(speed().written == Value(9));
    CHECK(speed().inherited == Value(5));
    edit_field(desk, {"trap/bars"}, "speed", {});
    CHECK(desk.field("trap", "overrides") == "unset");
}

TEST_CASE("a table lists the rows that its kind offers, with the cells that they inherit") {
    const FieldSpec spec{.name = "bones",
                         .type = FieldType::table,
                         .columns = {{.name = "mass", .fallback = 1}, {.name = "muscle", .fallback = 1}}};
    FieldRow field{spec.name, &spec};
    field.offered_rows = {{"head", Value::Map{{"mass", 4}}}, {"hips", Value::Map{}}};
    field.value = with_cell(with_row({}, "tail"), "head", "muscle", 0.5);
    CHECK(to_yaml(field.value) == "{tail: {}, head: {muscle: 0.5}}");

    std::string listing;
    for (const TableRow& row : rows_of_table(field, Space::two_d)) {
        listing += row.name + (row.is_written ? "* " : " ") + to_yaml(row.cells[0].value) + " " +
                   to_yaml(row.cells[1].value) + ", ";
    }
    CHECK(listing == "head* 4 0.5, hips 1 1, tail* 1 1, ");
    CHECK(to_yaml(with_cell(field.value, "head", "MUSCLE", std::nullopt)) == "{tail: {}}");
    CHECK(without_row(without_row(field.value, "tail"), "head").is_none());
}

TEST_CASE("a kind's hooks see no faulty field, and one that throws offers nothing") {
    const Desk desk(Space::two_d, "\n  box: {kind: crate, mass: heavy}");
    const Entity& box = *desk.level().find("box");
    FieldSpec spec{
        .suggestions = [](const Fields& fields) { return std::vector{to_yaml(fields.value("mass"))}; }};
    CHECK(suggestions_for(desk.workspace, box, spec) == std::vector<std::string>{"10"});
    spec.suggestions = [](const Fields& fields) { return std::vector{fields.assets().root().string()}; };
    CHECK(suggestions_for(desk.workspace, box, spec).empty());
}

TEST_CASE("a file field offers the matching files under the root, from the level's folder") {
    const Studio studio;
    for (const char* file : {"art/Fox.GLB", "art/notes.txt", ".cache/old.glb", "levels/near.glb"}) {
        studio.write(file, "");
    }
    const Assets assets(studio.folder.path() / "levels", studio.folder.path());
    CHECK(asset_paths(assets, {".glb"}) == std::vector<std::string>{"../art/Fox.GLB", "near.glb"});
}

TEST_CASE("the last of many like entities still counts in the rows that they share") {
    const Desk desk(Space::two_d, R"(
  a: {kind: crate, mass: 5, size: [1, 1], shape: box, odd: 1}
  b: {kind: crate, mass: 5, size: [1, 1], shape: box, odd: 1}
  c: {kind: crate, mass: 6, size: [1, -1], shape: box, odd: 1}
  d: {kind: crate, mass: 5, size: [1, 1], shape: ball, odd: 1})");
    const Inspection boxes = inspect(desk.workspace, {"a", "b", "c"});
    CHECK(shown_row(boxes, "mass").is_mixed());
    CHECK(shown_row(boxes, "size").fault);
    CHECK_FALSE(shown_row(boxes, "shape").is_mixed());
    CHECK(shown_row(boxes, "odd").name.empty());
    CHECK(shown_row(inspect(desk.workspace, {"a", "b", "d"}), "shape").is_mixed());
}

}  // namespace fulcrum::test

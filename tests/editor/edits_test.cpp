#include "bench.hpp"

#include <editor/core/edits.hpp>
#include <editor/core/field_rows.hpp>
#include <fulcrum/base/random.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

using namespace editor;

const std::string wired_room = R"(
  # The floor's comment.
  floor: {kind: slab, at: [0, -0.5], size: [20, 1]}
  arm:   {kind: slab, at: [2, 1], rotation: 90}   # Turned.
  knob:  {kind: button, parent: arm, at: [1, 0]}
  light:
    kind: lamp
    at: [5.123456, 3]
    lit: knob.down
    aim: knob
    spares: [knob, floor]
    caption: knob.down)";

std::vector<FieldRow> rows_of(const Bench& bench, std::string_view name) {
    std::vector<FieldRow> rows;
    const Level& level = bench.workspace.document.level();
    for (const FieldGroup& group : field_groups(*level.find(name), bench.kinds, level.space)) {
        rows.insert(rows.end(), group.rows.begin(), group.rows.end());
    }
    return rows;
}

/// A row with no name if it is not shown.
FieldRow row_of(const Bench& bench, std::string_view name, std::string_view field) {
    const std::vector<FieldRow> rows = rows_of(bench, name);
    const auto found = std::ranges::find(rows, field, &FieldRow::name);
    return found != rows.end() ? *found : FieldRow{};
}

/// Any edit that the UI could make, and that leaves a sound level sound.
Change random_edit(const Level& level, const Kinds& kinds, Random& random) {
    const auto any_of = [&](const auto& items) {
        return items[random.below(static_cast<int>(items.size()))];
    };
    const vec3 offset{random.between(-3, 3), random.between(-3, 3), level.space == Space::two_d ? 0 : 1};
    if (level.entities.size() < 3 || random.chance(0.15F)) {
        return place(level, {"", any_of(kinds.tables())->name, {{"at", tidy_value(offset, level.space)}}});
    }
    const Entity entity = *any_of(level.entities);
    const std::string other = any_of(level.entities)->name;
    const std::vector<std::string> signals = signals_of(level, kinds);
    switch (random.below(8)) {
    case 0:
        return move(level, kinds, {entity.name, other}, offset);
    case 1:
        return duplicate(level, kinds, {entity.name, other}, offset);
    case 2:
        return remove(level, kinds, {entity.name});
    case 3: {
        const std::string name = "né" + std::to_string(random.below(1000));
        return rename(level, kinds, entity.name, rename_fault(level, entity.name, name) ? entity.name : name);
    }
    case 4:
        return set_parent(level, kinds, entity.name,
                          with_descendants(level, {entity.name}).contains(other) ? "" : other);
    case 5:
        return reset_field(level, entity.name, entity.fields.empty() ? "at" : any_of(entity.fields).name);
    default:
        if (entity.kind == "lamp" && !signals.empty()) {
            return set_field(level, entity.name, "lit", any_of(signals));
        }
        return set_field(level, entity.name, "at", tidy_value(offset, level.space));
    }
}

}  // namespace

TEST_CASE("any sequence of edits keeps a level sound, and undoes and redoes to the same bytes") {
    for (std::uint32_t seed = 1; seed <= 24; ++seed) {
        CAPTURE(seed);
        Random random(seed);
        Bench bench(seed % 3 == 0 ? Space::three_d : Space::two_d, seed % 3 == 0 ? "" : wired_room);
        Document& document = bench.document();
        std::vector<std::string> history{format_level(document.level())};
        for (int edit = 0; edit < 30; ++edit) {
            const std::uint64_t before = document.committed_revision();
            document.preview(random_edit(document.committed(), bench.kinds, random));
            if (random.chance(0.15F)) {
                document.cancel();
            }
            document.commit();
            const std::string bytes = format_level(document.level());
            if (document.committed_revision() != before) {
                history.push_back(bytes);
            }
            REQUIRE(bytes == history.back());
            REQUIRE_FALSE(has_errors(validate(document.level(), bench.kinds)));
            REQUIRE(parse_level(bytes, "saved.yaml", bench.kinds).level == document.level());
        }
        REQUIRE(history.size() > 10);
        for (std::size_t step = history.size() - 1; step-- > 0;) {
            document.undo();
            REQUIRE(format_level(document.level()) == history[step]);
        }
        CHECK_FALSE(document.is_dirty());
        CHECK(document.undo_label() == nullptr);
        for (std::size_t step = 1; step < history.size(); ++step) {
            document.redo();
            REQUIRE(format_level(document.level()) == history[step]);
        }
    }
}

TEST_CASE("the document") {
    Bench bench(Space::two_d, wired_room);
    Document& document = bench.document();
    const Level original = document.level();
    const auto shifted = [&](float x) {
        return move(document.committed(), bench.kinds, {"floor"}, x_axis * x);
    };

    SUBCASE("makes one step of a gesture, however many previews it has") {
        document.preview(shifted(1));
        document.preview(shifted(2));
        CHECK(bench.field("floor", "at") == "[2, -0.5]");
        CHECK(document.committed() == original);
        document.commit();
        document.undo();
        CHECK(document.level() == original);
        CHECK(document.undo_label() == nullptr);
    }
    SUBCASE("keeps no trace of a gesture that is cancelled or changes nothing, and can still redo") {
        document.apply(shifted(1));
        document.undo();
        document.preview(shifted(2));
        document.cancel();
        document.apply(shifted(0));
        CHECK(document.level() == original);
        CHECK_FALSE(document.is_dirty());
        CHECK(document.redo_label() != nullptr);
    }
    SUBCASE("is dirty exactly when it is not at the step that was saved") {
        document.apply(shifted(1));
        CHECK(document.is_dirty());
        document.mark_saved();
        CHECK_FALSE(document.is_dirty());
        document.undo();
        CHECK(document.is_dirty());
        document.redo();
        CHECK_FALSE(document.is_dirty());
        document.undo();
        document.apply(shifted(3));
        CHECK(document.is_dirty());
        CHECK(document.redo_label() == nullptr);
    }
    SUBCASE("shares the entities that an edit leaves alone") {
        document.apply(shifted(1));
        CHECK(document.level().entities[0] != original.entities[0]);
        CHECK(document.level().entities[1] == original.entities[1]);
    }
    SUBCASE("brings the selection back with an undo") {
        document.select({"light"});
        document.apply(remove(original, bench.kinds, {"light"}));
        CHECK(document.selection().empty());
        document.undo();
        CHECK(document.selection() == Selection{"light"});
    }
}

TEST_CASE("edits") {
    const Kinds kinds = toy_kinds();
    const Level level = toy_level(kinds, Space::two_d, wired_room);
    const auto place_of = [](const Level& in, const char* name) {
        return world_pose(in, *in.find(name)).position;
    };

    SUBCASE("a rename carries wires, parents and references along, and leaves text alone") {
        const Level renamed = rename(rename(level, kinds, "knob", "bell").level, kinds, "arm", "post").level;
        CHECK(field_of(renamed, "light", "lit") == "bell.down");
        CHECK(field_of(renamed, "light", "aim") == "bell");
        CHECK(field_of(renamed, "light", "spares") == "[bell, floor]");
        CHECK(field_of(renamed, "light", "caption") == "knob.down");
        CHECK(field_of(renamed, "bell", "parent") == "post");
        CHECK(renamed.entities[2]->name == "bell");
    }
    SUBCASE("a name must be valid and free") {
        CHECK(rename_fault(level, "knob", "floor"));
        CHECK(rename_fault(level, "knob", "two words"));
        CHECK(rename_fault(level, "knob", ""));
        CHECK_FALSE(rename_fault(level, "knob", "knob"));
        CHECK_FALSE(rename_fault(level, "knob", "Floor"));
    }
    SUBCASE("a delete takes the children, and every reference to them") {
        const Level left = remove(level, kinds, {"arm"}).level;
        CHECK(left.entities.size() == 2);
        CHECK(field_of(left, "light", "lit") == "unset");
        CHECK(field_of(left, "light", "aim") == "unset");
        CHECK(field_of(left, "light", "spares") == "[floor]");
    }
    SUBCASE("copies are wired to each other, and to what was not copied") {
        const Change change = duplicate(level, kinds, {"arm", "light"}, x_axis * 4.0F);
        CHECK(change.selection == Selection{"arm2", "light2"});
        CHECK(field_of(change.level, "light2", "lit") == "knob2.down");
        CHECK(field_of(change.level, "light2", "spares") == "[knob2, floor]");
        CHECK(field_of(change.level, "light", "lit") == "knob.down");
        CHECK(place_of(change.level, "knob2") == near({6, 2, 0}, 1e-5));
        CHECK(field_of(duplicate(level, kinds, {"light"}, vec3{0}).level, "light2", "lit") == "knob.down");
    }
    SUBCASE("a move is in the world's axes, and a child moves once") {
        CHECK(field_of(move(level, kinds, {"knob"}, x_axis).level, "knob", "at") == "[1, -1]");
        CHECK(place_of(move(level, kinds, {"knob", "arm"}, x_axis).level, "knob") == near({3, 2, 0}, 1e-5));
    }
    SUBCASE("a move keeps the digits of an axis that it does not change") {
        CHECK(field_of(move(level, kinds, {"light"}, y_axis * 0.1F).level, "light", "at") ==
              "[5.123456, 3.1]");
    }
    SUBCASE("a change of parent leaves the entity where it is") {
        const Level freed = set_parent(level, kinds, "knob", "").level;
        CHECK(field_of(freed, "knob", "at") == "[2, 2]");
        CHECK(field_of(freed, "knob", "rotation") == "90");
        const Level adopted = set_parent(level, kinds, "floor", "arm").level;
        CHECK(place_of(adopted, "floor") == near({0, -0.5F, 0}, 1e-3));
        CHECK(field_of(adopted, "floor", "rotation") == "-90");
    }
    SUBCASE("a new entity is named for its kind") {
        const Change first = place(level, {"", "toy:pawn"});
        CHECK(first.selection == Selection{"pawn"});
        CHECK(place(first.level, {"", "toy:pawn"}).selection == Selection{"pawn2"});
    }
    SUBCASE("only flags and numbers are offered as signals") {
        CHECK(signals_of(level, kinds) == std::vector<std::string>{"knob.down"});
    }
}

TEST_CASE("of two entities with one name, an edit takes the first and the second keeps the wires") {
    const Kinds kinds = toy_kinds();
    Level level = toy_level(kinds, Space::two_d, wired_room);
    level.entities.push_back(std::make_shared<const Entity>(Entity{"knob", "button"}));
    for (const Change& change : {rename(level, kinds, "knob", "bell"), remove(level, kinds, {"knob"})}) {
        CHECK(field_of(change.level, "light", "lit") == "knob.down");
        CHECK_FALSE(has_errors(validate(change.level, kinds)));
    }
}

TEST_CASE("the inspector's rows") {
    Bench bench(Space::two_d, R"(
  plain: {kind: lamp}
  flood: {kind: lamp, preset: flood}
  dim:   {kind: lamp, preset: flood, watts: 5}
  wrong: {kind: lamp, watts: lots, glow: 3}
  dot:   {kind: slab, form: dot, size: [2, 2], layer: sky}
  blot:  {kind: slab, form: dot, size: big}
  alien: {kind: ufo, beam: {width: 2}})");

    SUBCASE("show what is written, else the preset's value, else the default") {
        CHECK(row_of(bench, "plain", "watts").value == Value(40));
        CHECK(row_of(bench, "flood", "watts").value == Value(300));
        CHECK(row_of(bench, "dim", "watts").value == Value(5));
        CHECK(row_of(bench, "dim", "watts").inherited == Value(300));
        CHECK(row_of(bench, "dim", "preset").inherited.is_none());
        CHECK(row_of(bench, "plain", "at").value == Value(Value::List{0, 0}));
    }
    SUBCASE("leave out a field that does not matter, unless it has a mistake") {
        CHECK(row_of(bench, "dot", "size").name.empty());
        CHECK(row_of(bench, "blot", "size").fault);
    }
    SUBCASE("keep a mistake beside a value that a widget can edit") {
        const FieldRow watts = row_of(bench, "wrong", "watts");
        CHECK(watts.fault);
        CHECK(watts.written == Value("lots"));
        CHECK(watts.value == Value(40));
    }
    SUBCASE("list unknown fields") {
        CHECK(rows_of(bench, "wrong").back().name == "glow");
        CHECK(rows_of(bench, "wrong").back().spec == nullptr);
        CHECK(rows_of(bench, "alien").size() == 1);
    }
    SUBCASE("offer the layers in use") {
        CHECK(layers_of(bench.document().level(), bench.kinds) == std::vector<std::string>{"ground", "sky"});
    }
}

}  // namespace fulcrum::test

// What the editor tells a designer, and the choices that it makes for them.

#include "bench.hpp"

#include <editor/core/advisor.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/field_rows.hpp>
#include <editor/core/hierarchy.hpp>
#include <editor/core/jump_preview.hpp>
#include <editor/core/level_sketch.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/placement.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/sim/prop.hpp>

#include <algorithm>
#include <thread>

namespace fulcrum::test {
namespace {

using namespace editor;

/// A bar with this centre, which turns about `at`.
Kind hinged_kind(const std::string& name, vec3 size, vec3 centre, Value limits) {
    const auto figure = [=](const Fields& fields) {
        Figure hinged{.start = {.rotation = glm::angleAxis(radians(fields.number("start")), z_axis)}};
        hinged.base.solids.push_back({Ball{0.2F}});
        hinged.moving.solids.push_back({Box{size}, {centre}});
        return hinged;
    };
    return {{.name = name,
             .fields = {{.name = "limits", .type = FieldType::range, .fallback = std::move(limits)},
                        {.name = "start", .fallback = 0}}},
            figure};
}

/// The toy kinds, and some with the traits that these tests are about.
Kinds more_kinds() {
    using List = Value::List;
    Kinds kinds = toy_kinds();
    kinds.add(hinged_kind("switch", {0.1F, 1, 0.1F}, y_axis * 0.5F, List{-30, 60}));
    kinds.add(hinged_kind("flap", {0.1F, 1, 0.1F}, y_axis * 0.5F, List{0, 90}));
    kinds.add(hinged_kind("crank", {0.1F, 1, 0.1F}, y_axis * 0.5F, Value()));
    kinds.add(hinged_kind("plank", {4, 0.1F, 1}, vec3{0}, List{-20, 20}));
    kinds.add(
        {{.name = "table",
          .fields = {{.name = "size", .type = FieldType::vector, .fallback = List{2, 0.2, 1}}}},
         [](const Fields& fields) {
             Figure figure;
             figure.base.solids = {{Box{fields.vector("size")}}, {Box{{0.2F, 1, 0.2F}}, {y_axis * -0.5F}}};
             return figure;
         }});
    kinds.add({{.name = "caption"}, [](const Fields&) {
                   Figure figure;
                   figure.base.labels.push_back({"Mind the long gap", vec3{0}, 0.5F});
                   figure.guides.solids.push_back({Ball{0.1F}});
                   return figure;
               }});
    kinds.add({{.name = "shard",
                .fields = {{.name = "rim", .type = FieldType::outline, .fallback = List{}},
                           {.name = "meshed", .type = FieldType::flag, .fallback = false},
                           {.name = "faces",
                            .type = FieldType::triangles,
                            .fallback = List{},
                            .only_when = FieldSpec::Condition{"meshed", {"true"}}}}}});
    kinds.add({{.name = "dud"}, {}, [](Setup&) -> std::unique_ptr<Prop> {
                   throw std::invalid_argument("it is a dud");
               }});
    kinds.add({{.name = "siren",
                .fields = {{.name = "pitch", .fallback = 440, .group = "Voice"},
                           {.name = "sound", .type = FieldType::input, .fallback = false, .group = "Voice"}},
                .outputs = {{"loud", OutputType::flag, "While it sounds."}}}});
    return kinds;
}

struct Desk {
    void open(const std::string& entities) {
        workspace.document.reset(toy_level(kinds, Space::two_d, entities));
    }

    const Kinds kinds = more_kinds();
    Workspace workspace{kinds};
    Document& document = workspace.document;
};

Ray ray_at(float x, float y) {
    return {{x, y, 50}, -z_axis, 100};
}

}  // namespace

TEST_CASE_FIXTURE(Desk, "what has a stand rests on it") {
    open("\n  floor: {kind: slab, at: [0, -1], size: [9, 2]}");
    const std::optional<Entity> entity = resting_entity(workspace, *kinds.find("table"), ray_at(0, 0.1F));
    REQUIRE(entity);
    CHECK(*entity->find("at") == Value{Value::List{0, 1}});
}

TEST_CASE_FIXTURE(Desk, "what has limits is placed at the lower one, unless that swings it into the ground") {
    const auto placed_start = [&](const std::string& kind) {
        const Entity entity = resting_entity(workspace, *kinds.find(kind), ray_at(0, 1)).value_or(Entity{});
        return field_of(place(document.level(), entity).level, kind, "start");
    };
    for (const Space space : {Space::two_d, Space::three_d}) {
        workspace.start_new(space);
        if (space == Space::three_d) {
            document.reset(toy_level(kinds, space, "\n  wall: {kind: slab, size: [9, 9, 1]}"));
        }
        CHECK(placed_start("switch") == "-30");
        CHECK(placed_start("flap") == "unset");
        CHECK(placed_start("crank") == "unset");
        CHECK(placed_start("plank") == "unset");
    }
}

TEST_CASE_FIXTURE(Desk, "children are listed under their own parent, and no loop or orphan is lost") {
    open(R"(
  hand:   {kind: slab, parent: arm}
  body:   {kind: slab}
  orphan: {kind: slab, parent: nobody}
  yin:    {kind: slab, parent: yang}
  yang:   {kind: slab, parent: yin}
  arm:    {kind: slab, parent: body}
  leg:    {kind: slab, parent: body})");
    std::string listing;
    for (const HierarchyRow& row : hierarchy_of(workspace.stage())) {
        listing += std::string(row.depth, '>') + document.level().entities[row.item]->name + " ";
    }
    CHECK(listing == "body >arm >>hand >leg orphan yin >yang ");
}

TEST_CASE_FIXTURE(Desk, "mistakes outside the entities are problems too, until they are mended") {
    const std::string text = "fulcrum: 1\ngravity: strong\nnmae: Room\n";
    const auto errors = [&] {
        std::string causes;
        for (const Diagnostic& problem : workspace.problems()) {
            causes += problem.severity == Severity::error ? problem.cause + "\n" : "";
        }
        return causes;
    };
    document.reset(parse_level(text, "room.yaml", kinds).level);
    CHECK(errors().starts_with("line 2 of the file: `gravity`"));
    CHECK(errors().find("line 3 of the file: a level has no key `nmae`") != std::string::npos);

    Change mended{"Set gravity", document.level()};
    mended.level.gravity = 20;
    document.apply(mended);
    CHECK(errors().starts_with("line 3"));
}

TEST_CASE_FIXTURE(Desk, "an entity that cannot be built stays a problem through other edits") {
    open("\n  floor: {kind: slab}\n  squib: {kind: dud}");
    Advisor advisor;
    const auto culprits = [&] {
        for (advisor.update(workspace); !advisor.is_current(workspace); advisor.update(workspace)) {
            std::this_thread::yield();
        }
        Selection names;
        for (const Advice& advice : advisor.advice()) {
            if (advice.problem.severity == Severity::error) {
                names.insert(advice.problem.entity);
            }
        }
        return names;
    };
    CHECK_FALSE(has_errors(workspace.problems()));
    CHECK(culprits() == Selection{"squib"});
    document.apply(move(document.level(), kinds, {"floor"}, x_axis));
    CHECK(culprits() == Selection{"squib"});
    document.apply(set_kind(document.level(), "squib", "slab"));
    CHECK(culprits().empty());
}

TEST_CASE_FIXTURE(Desk, "inputs come straight after the place, wherever the table has them") {
    const std::vector<FieldGroup> groups = field_groups({"one", "siren"}, kinds, Space::two_d);
    REQUIRE(groups.size() == 3);
    CHECK(groups[0].rows[0].name == "at");
    CHECK(groups[1].rows[0].name == "sound");
    CHECK(groups[2].rows[0].name == "pitch");
}

TEST_CASE_FIXTURE(Desk, "a signal is explained by its kind's table") {
    open("\n  alarm: {kind: siren}");
    CHECK(signal_help(document.level(), kinds, "alarm.loud") == "While it sounds.");
    CHECK(signal_help(document.level(), kinds, "nobody.loud").empty());
}

TEST_CASE_FIXTURE(Desk, "a wire that leads nowhere marks its entity") {
    open("\n  light: {kind: lamp, lit: nobody.down}");
    CHECK(workspace.has_error("light"));
}

TEST_CASE_FIXTURE(Desk, "a deletion tells of the children and the wires that go with it") {
    open(R"(
  arm:   {kind: slab}
  knob:  {kind: button, parent: arm}
  light: {kind: lamp, lit: knob.down, aim: arm})");
    CHECK(describe_removal(document.level(), kinds, {"light"}) == "Deleted light.");
    CHECK(describe_removal(document.level(), kinds, {"knob"}) == "Deleted knob. Cut from light.lit.");
    CHECK(describe_removal(document.level(), kinds, {"arm"}) ==
          "Deleted arm, with 1 child. Cut from light.aim and 1 more.");
    CHECK(describe_removal(document.level(), kinds, {"knob", "light"}) == "Deleted 2 entities.");
}

TEST_CASE_FIXTURE(Desk, "what is only words can be clicked away from its middle") {
    open("\n  words: {kind: caption}");
    CHECK(pick_entity(workspace.stage(), ray_at(1.5F, 0.1F)).has_value());
    CHECK_FALSE(pick_entity(workspace.stage(), ray_at(1.5F, 1)).has_value());
    CHECK_FALSE(pick_surface(workspace.stage(), ray_at(1.5F, 0.1F)).has_value());
}

TEST_CASE_FIXTURE(Desk,
                  "a selected outline has its points numbered, and its edges drawn if it has a mistake") {
    open(R"(
  sound:  {kind: shard, rim: [[0, 0], [2, 0], [0, 2]]}
  meshed: {kind: shard, rim: [[0, 0], [2, 0], [0, 2]], meshed: true}
  faulty: {kind: shard, rim: [[0, 0], [2, 0], [0, 2]], nonsense: 1})");
    Sketch sketch;
    const auto numbers_of = [&](const std::string& name) {
        document.select({name});
        sketch_level(workspace, sketch);
        std::string numbers;
        for (const Note& note : sketch.notes) {
            numbers += note.text;
        }
        return numbers;
    };
    const auto red_edges = [&] {
        return std::ranges::count(sketch.strokes, colors::mistake,
                                  [](const Stroke& it) { return it.pen.color; });
    };
    CHECK(numbers_of("meshed") == "012");
    CHECK(numbers_of("sound") == "123");
    CHECK(red_edges() == 0);
    CHECK(numbers_of("faulty") == "123");
    CHECK(red_edges() == 3);
}

TEST_CASE_FIXTURE(Desk, "a kind that throws as it is built leaves no jump arcs, and the editor running") {
    open("\n  bad: {kind: dud}");
    JumpPreview preview;
    CHECK_NOTHROW(preview.update(workspace, ray_at(0, 1)));
    CHECK(preview.builds() == 1);
}

}  // namespace fulcrum::test

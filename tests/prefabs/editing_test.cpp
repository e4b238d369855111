#include "project.hpp"

#include <editor/core/edits.hpp>
#include <editor/core/members.hpp>
#include <editor/core/prefab_edits.hpp>
#include <fulcrum/base/random.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/validator.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::test {
namespace {

using namespace editor;

const std::string turned_gateway = R"(
  hero: {kind: player, at: [-20, 0]}
  a: {kind: prefab, file: prefabs/gateway.yaml, at: [10, 0], rotation: 90, overrides: {lamp: {input: key.travel}}}
  key: {kind: lever, at: [-5, 0]}
  watch: {kind: lamp, parent: a/gate, input: a/gate.travel})";

/// A level that is open in the editor, in a folder that has the gateway.
struct Desk {
    explicit Desk(const std::string& entities, Space space = Space::two_d) : project(space) {
        project.write("prefabs/gateway.yaml", gateway);
        project.write("level.yaml", entities);
        workspace.open(project.path("level.yaml"));
    }

    const Level& level() const { return workspace.document.level(); }
    void apply(Change change) { workspace.document.apply(std::move(change)); }
    std::string field(std::string_view name, std::string_view key) const {
        return field_in(level(), name, key);
    }
    std::string problems() const { return FileError(workspace.problems()).what(); }

    Project project;
    Workspace workspace{real_kinds()};
};

/// Where each entity is after two seconds, by the last part of its name.
std::map<std::string, vec3> places_in_play(const Level& level) {
    Simulation sim(level, real_kinds());
    for (int step = 0; step < 2 * sim.rate(); ++step) {
        sim.step();
    }
    std::map<std::string, vec3> places;
    for (const EntityId entity : sim.entities()) {
        places[sim.name(entity).substr(sim.name(entity).rfind('/') + 1)] = sim.pose(entity).position;
    }
    return places;
}

void check_plays_alike(const Level& before, const Level& after) {
    const std::map<std::string, vec3> places = places_in_play(after);
    for (const auto& entry : places_in_play(before)) {
        CAPTURE(entry.first);
        CHECK(places.at(entry.first) == near(entry.second, 0.01));
    }
}

/// Mistakes are welcome.
Change any_edit(const Workspace& workspace, Random& random) {
    const Level& level = workspace.document.level();
    const auto pick = [&](const auto& items) { return items[random.below(static_cast<int>(items.size()))]; };
    if (level.entities.size() < 3 || random.chance(0.15F)) {
        const std::vector<std::string> files{"prefabs/gateway.yaml", "prefabs/outer.yaml", "gone.yaml"};
        Entity entity{"", random.chance(0.5F) ? "prefab" : "crate"};
        if (is_instance(entity)) {
            entity.set("file", pick(files));
        }
        return place(level, entity);
    }
    const std::string name = pick(workspace.stage().entities())->name;
    const std::string other = pick(workspace.stage().entities())->name;
    switch (random.below(10)) {
    case 0:
        return move(level, real_kinds(), {name, other}, {random.between(-6000, 6000), 1, 0});
    case 1:
        return duplicate(level, real_kinds(), {name}, x_axis);
    case 2:
        return remove(level, real_kinds(), {std::string(instance_of(name))});
    case 3: {
        const std::string fresh = name + "x";
        return rename(level, real_kinds(), name,
                      std::string(instance_of(random.chance(0.2F) ? other : fresh)));
    }
    case 4:
        return set_field(level, name, "parent", other);
    case 5:
        return set_field(level, name, pick(std::vector{"open", "input"}), other + ".travel");
    case 6:
        return set_field(level, name, "layer", "layer" + std::to_string(random.below(3)));
    case 7:
        return reset_field(level, name, pick(std::vector{"open", "input", "parent", "at"}));
    case 8:
        return revert_overrides(level, {name});
    default:
        return unpack(workspace, instances_among(level, {name}));
    }
}

void check_same_stage(const Stage& kept, const Stage& fresh) {
    REQUIRE(kept.items().size() == fresh.items().size());
    for (std::size_t row = 0; row < kept.items().size(); ++row) {
        const StageItem& a = kept.items()[row];
        const StageItem& b = fresh.items()[row];
        REQUIRE((*a.look->entity == *b.look->entity && a.pose == b.pose && a.parent == b.parent));
        REQUIRE(glm::distance(a.bounds.low, b.bounds.low) + glm::distance(a.bounds.high, b.bounds.high) <
                1e-2F);
    }
}

}  // namespace

TEST_CASE("edits to a member write and clear overrides, in the instance's axes") {
    Desk desk(turned_gateway);
    const std::string text = format_level(desk.level());
    CHECK(desk.workspace.stage().find("a/gate")->pose.position == near(vec3{8.5, 0, 0}, 1e-4));
    CHECK(desk.workspace.stage().extent_of({"a"})->low.y < -2);

    desk.apply(move(desk.level(), real_kinds(), {"a/gate", "a/lamp", "watch"}, {-1, 0, 0}));
    desk.apply(set_field(desk.level(), "a/gate", "speed", 4));
    CHECK(desk.field("a", "overrides") == "{lamp: {input: key.travel}, gate: {at: [0, 2.5], speed: 4}}");
    CHECK(desk.field("watch", "at") == "unset");
    CHECK(is_overridden(desk.level(), "a/gate", "at"));
    CHECK(*desk.workspace.stage().inherited("a/gate")->find("at") == Value(Value::List{0, 1.5}));

    desk.apply(reset_field(desk.level(), "a/gate", "at"));
    desk.apply(reset_field(desk.level(), "a/gate", "speed"));
    CHECK(format_level(desk.level()) == text);
    desk.apply(revert_overrides(desk.level(), {"a"}));
    CHECK(desk.field("a", "overrides") == "unset");
    CHECK(rename_fault(desk.level(), "a/gate", "door"));
}

TEST_CASE("renaming, duplicating and deleting keep the wires of members right") {
    Desk desk(turned_gateway);
    desk.apply(rename(desk.level(), real_kinds(), "a", "b"));
    desk.apply(rename(desk.level(), real_kinds(), "key", "switch"));
    CHECK(desk.field("watch", "input") == "b/gate.travel");
    CHECK(desk.field("b/lamp", "input") == "switch.travel");

    desk.apply(set_field(desk.level(), "b/gate", "open", "b/lever.angle"));
    desk.apply(duplicate(desk.level(), real_kinds(), {"b"}, x_axis));
    CHECK(desk.field("b2/gate", "open") == "b2/lever.angle");
    CHECK(desk.field("b2/lamp", "input") == "switch.travel");
    CHECK(desk.field("watch2", "parent") == "b2/gate");

    CHECK(describe_removal(desk.level(), real_kinds(), {"switch"}) ==
          "Deleted switch. Cut from b/lamp.input and 1 more.");
    desk.apply(remove(desk.level(), real_kinds(), {"switch"}));
    CHECK(desk.field("b/lamp", "input") == "b/gate.travel");
    desk.apply(set_field(desk.level(), "watch2", "input", "b/gate.travel"));
    desk.apply(remove(desk.level(), real_kinds(), {"b"}));
    CHECK(desk.field("watch", "at") == "no such entity");
    CHECK(desk.field("watch2", "input") == "unset");
    CHECK(desk.problems() == "");
}

TEST_CASE("a stale override is a problem, and stays until it is dropped") {
    Desk desk("\n  a: {kind: prefab, file: prefabs/gateway.yaml, overrides: {old: {mass: 2}}}");
    desk.apply(set_field(desk.level(), "a/gate", "speed", 4));
    CHECK(desk.workspace.has_error("a"));
    CHECK(unpack_fault(desk.workspace, {"a"}));
    CHECK(mentions(format_level(desk.level()), "{old: {mass: 2}, gate: {speed: 4}}"));
    desk.apply(drop_stale_overrides(desk.workspace, {"a"}));
    CHECK(desk.field("a", "overrides") == "{gate: {speed: 4}}");
}

TEST_CASE("making a prefab and unpacking it leave the level playing as it did") {
    Desk desk(turned_gateway + R"(
  ramp: {kind: block, at: [30, 0], rotation: 30}
  hatch: {kind: gate, parent: ramp, at: [0, 3], open: a/lever.travel}
  last: {kind: gate, at: [40, 0], open: hatch.travel})");
    const Level before = desk.level();
    desk.workspace.document.select({"a", "hatch"});
    make_prefab(desk.workspace, "yard");
    CHECK(desk.problems() == "");
    CHECK(desk.workspace.document.selection() == Selection{"yard"});
    CHECK(desk.field("last", "open") == "yard/hatch.travel");
    CHECK(desk.field("yard/a/lamp", "input") == "key.travel");
    check_plays_alike(before, desk.level());

    // It stands by itself, and is offered for placing.
    const LevelReading prefab = read_level(desk.project.path("prefabs/yard.yaml"), real_kinds());
    CHECK(prefab.diagnostics.empty());
    CHECK(field_in(prefab.level, "a", "file") == "gateway.yaml");
    CHECK(names_of(prefabs_of(desk.level())) == std::vector<std::string>{"gateway", "yard"});

    const std::string text = desk.project.text("prefabs/yard.yaml");
    desk.workspace.document.select({"key"});
    CHECK_THROWS_AS(make_prefab(desk.workspace, "yard"), FileError);
    CHECK_THROWS_AS(make_prefab(desk.workspace, "../yard"), FileError);
    CHECK(desk.project.text("prefabs/yard.yaml") == text);

    for (const char* instance : {"yard", "a"}) {
        desk.apply(unpack(desk.workspace, {instance}));
        CHECK(desk.problems() == "");
        check_plays_alike(before, desk.level());
    }
    CHECK(desk.field("lamp", "input") == "key.travel");
    CHECK(desk.field("watch", "parent") == "gate");
}

TEST_CASE("a prefab is made, previewed and placed in 3D") {
    Desk desk("\n  base: {kind: block, at: [4, 1, 6], size: [2, 2, 2]}\n  top: {kind: crate, at: [4, 2.5, "
              "6], size: [1, 1, 1]}",
              Space::three_d);
    desk.project.write_text("prefabs/gateway.yaml", "fulcrum: 1\nspace: 2d\n");
    desk.workspace.document.select({"base", "top"});
    make_prefab(desk.workspace, "stack");
    CHECK(desk.field("stack", "at") == "[4, 0, 6]");
    CHECK(desk.field("stack/top", "at") == "[0, 2.5, 0]");

    const std::vector<Entity> offered = prefabs_of(desk.level());
    REQUIRE(offered.size() == 1);
    const Appearance look =
        appearance_of(std::make_shared<const Entity>(offered[0]), real_kinds(), desk.level().setting());
    CHECK(look.extent.size() == near(vec3{2, 3, 2}, 1e-4));
    CHECK(look.body().solids.size() >= 2);
    desk.apply(place(desk.level(), offered[0]));
    CHECK(desk.field("stack2/top", "at") == "[0, 2.5, 0]");
}

TEST_CASE("applying overrides edits the prefab's text, and leaves those that lead out of it") {
    Desk desk(turned_gateway + "\n  b: {kind: prefab, file: prefabs/gateway.yaml}");
    desk.apply(set_field(desk.level(), "a/gate", "open", "a/lever.angle"));
    desk.apply(set_field(desk.level(), "a/lever", "length", "long"));
    CHECK(apply_overrides(desk.workspace, "a") == 1);
    CHECK(mentions(desk.project.text("prefabs/gateway.yaml"), "open: lever.angle}  # rises"));
    CHECK(desk.field("a", "overrides") == "{lamp: {input: key.travel}, lever: {length: long}}");
    CHECK(desk.field("b/gate", "open") == "b/lever.angle");
}

TEST_CASE(
    "after any edits and undos, the kept validator and stage equal fresh ones, and saving loses nothing") {
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        CAPTURE(seed);
        Random random(seed * 7919);
        Desk desk(turned_gateway);
        desk.project.write("prefabs/outer.yaml",
                           "\n  in: {kind: prefab, file: gateway.yaml}\n  bad: {kind: crat}");
        const std::string text = format_level(desk.level());
        Validator validator(real_kinds());
        for (int step = 0; step < 60; ++step) {
            if (random.chance(0.2F)) {
                desk.workspace.document.undo();
            } else {
                desk.apply(any_edit(desk.workspace, random));
            }
            const std::string kept = FileError(validator.check(desk.level())).what();
            REQUIRE(kept == FileError(validate(desk.level(), real_kinds())).what());
            Stage fresh(real_kinds());
            fresh.update(desk.level());
            check_same_stage(desk.workspace.stage(), fresh);
        }
        CHECK(parse_level(format_level(desk.level()), "", real_kinds()).level == desk.level());
        while (desk.workspace.document.undo_label() != nullptr) {
            desk.workspace.document.undo();
        }
        CHECK(format_level(desk.level()) == text);
    }
}

}  // namespace fulcrum::test

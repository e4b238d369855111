#include "bench.hpp"

#include <editor/core/edits.hpp>
#include <editor/core/move_tool.hpp>
#include <editor/core/wire_sketch.hpp>
#include <editor/core/wire_tool.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

using namespace editor;

struct Electrician {
    Bench bench{builtin_kinds(), Space::two_d, R"(
  plate: {kind: plate, at: [-8, 0]}
  lever: {kind: lever, at: [-8, 6]}
  gate:  {kind: gate, at: [0, 0]}
  both:  {kind: and, at: [0, 6], a: plate.pressed}
  lamp:  {kind: lamp, at: [8, 6]}
  valve: {kind: valve, at: [8, 0]}
  tank:  {kind: tank, at: [4, 10]})"};
    WireTool tool;

    void point(vec2 pixel) { tool.move(bench.workspace, {pixel, bench.workspace.camera.ray_through(pixel)}); }
    void point_at(const std::string& entity) {
        point(bench.over(bench.workspace.stage().find(entity)->centre()).pixel);
    }

    /// By way of its entity, as a hand would go.
    vec2 reach(const std::string& entity, const std::string& field) {
        point_at(entity);
        const Ports ports = tool.ports(bench.workspace);
        const auto port = std::ranges::find(ports, entity + "." + field, &Port::name);
        REQUIRE(port != ports.end());
        point(port->pixel);
        return port->pixel;
    }

    void hold(vec2 pixel) {
        tool.press(bench.workspace, {pixel, bench.workspace.camera.ray_through(pixel)});
        point(pixel + vec2{0, 60});
    }

    void let_go() { tool.release(bench.workspace); }
};

}  // namespace

TEST_CASE_FIXTURE(Electrician, "a drag between two ports wires them, either way round") {
    hold(reach("lever", "angle"));
    reach("gate", "lock");
    let_go();
    CHECK(bench.field("gate", "lock") == "lever.angle");
    hold(reach("gate", "open"));
    reach("plate", "pressed");
    let_go();
    CHECK(bench.field("gate", "open") == "plate.pressed");
    CHECK(*bench.document().undo_label() == "Wire plate.pressed to gate.open");
}

TEST_CASE_FIXTURE(Electrician,
                  "a wire that is dropped on an entity takes its first input, or else offers a choice") {
    hold(reach("plate", "load"));
    point_at("both");
    let_go();
    CHECK(bench.field("both", "b") == "plate.load");

    hold(bench.over({-8, 6, 0}).pixel);
    point_at("gate");
    let_go();
    CHECK(bench.field("gate", "open") == "lever.travel");

    hold(reach("plate", "pressed"));
    point_at("gate");
    let_go();
    CHECK(tool.is_busy());
    hold(reach("gate", "lock"));
    reach("gate", "lock");
    let_go();
    CHECK(bench.field("gate", "lock") == "plate.pressed");
    CHECK(bench.field("gate", "open") == "lever.travel");
    CHECK_FALSE(tool.is_busy());
}

TEST_CASE("no port lies on its own entity, where a wire would land on it by chance") {
    Bench bench(builtin_kinds(), Space::two_d, "\n  door: {kind: door, size: [3, 0.2]}");
    const Ports ports = ports_of(bench.workspace, *bench.workspace.stage().find("door"));
    for (int tenths = 0; tenths <= 30; ++tenths) {
        CHECK(port_under(ports, bench.over(x_axis * (0.1F * static_cast<float>(tenths))).pixel, 1) ==
              nullptr);
    }
}

TEST_CASE("a port's dot is not hidden by another's label") {
    const Ports ports{{.entity = "tank", .field = "volume", .pixel = {0, 0}},
                      {.entity = "valve", .field = "to", .role = Port::Role::reference, .pixel = {40, 0}}};
    CHECK(port_under(ports, {40, 0}, 1) == &ports.back());
    CHECK(port_under(ports, {5, 0}, 1) == &ports.front());
}

TEST_CASE("the dot beside a selected entity wires it, in the move tool") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        const std::string end = space == Space::two_d ? "]}" : ", 0]}";
        std::string entities = "\n  plate: {kind: plate, at: [-4, 0" + end;
        entities += "\n  lever: {kind: lever, at: [-4, 3" + end;
        entities += "\n  gate: {kind: gate, at: [2, 0" + end;
        Bench bench(builtin_kinds(), space, entities);
        MoveTool tool;
        bench.document().select({"plate"});
        bench.pull(tool, bench.knob(tool, "wire"), {6, 3, 0});
        CHECK_FALSE(bench.document().is_dirty());

        bench.drag(tool, bench.knob(tool, "wire"), {2, 0, 0});
        tool.move(bench.workspace, bench.over({2, 0.5F, 0}));
        tool.release(bench.workspace);
        CHECK(bench.field("gate", "open") == "plate.pressed");

        bench.document().select({"lever"});
        bench.pull(tool, bench.knob(tool, "wire"), {2, 0, 0});
        CHECK(bench.field("gate", "open") == "plate.pressed");
        bench.document().undo();
        CHECK_FALSE(bench.document().is_dirty());
    }
}

TEST_CASE_FIXTURE(Electrician, "a wire that is pulled off its input") {
    hold(reach("both", "a"));
    SUBCASE("is cut in the open") {
        point(bench.over({-4, 3, 0}).pixel);
        let_go();
        CHECK(bench.field("both", "a") == "unset");
    }
    SUBCASE("moves to another input in one undo") {
        reach("gate", "open");
        let_go();
        CHECK(bench.field("both", "a") == "unset");
        CHECK(bench.field("gate", "open") == "plate.pressed");
        bench.document().undo();
        CHECK_FALSE(bench.document().is_dirty());
    }
    SUBCASE("stays if it is put back, or cancelled") {
        reach("both", "a");
        let_go();
        hold(reach("both", "a"));
        tool.cancel(bench.workspace);
        let_go();
        CHECK_FALSE(bench.document().is_dirty());
    }
}

TEST_CASE_FIXTURE(Electrician, "a reference is dragged to an entity of its kind, and Delete cuts it") {
    hold(reach("valve", "from"));
    point_at("gate");
    let_go();
    CHECK(bench.field("valve", "from") == "unset");
    hold(reach("valve", "from"));
    point_at("tank");
    let_go();
    CHECK(bench.field("valve", "from") == "tank");
    reach("valve", "from");
    CHECK(tool.key(bench.workspace, {Key::del}));
    CHECK(bench.field("valve", "from") == "unset");
}

TEST_CASE_FIXTURE(Electrician, "a loose wire is dropped when something else edits the level") {
    bench.document().apply(set_field(bench.document().level(), "gate", "open", "lever.travel"));
    hold(reach("plate", "load"));
    point_at("gate");
    let_go();
    REQUIRE(tool.is_busy());
    bench.document().apply(remove(bench.document().level(), bench.kinds, {"plate"}));
    point_at("gate");
    CHECK_FALSE(tool.is_busy());
}

TEST_CASE("a wire in play shows its value") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  lever: {kind: lever, at: [-4, 0], start: 22.5}
  gate:  {kind: gate, at: [4, 0], open: lever.travel})");
    Simulation simulation(bench.document().level(), bench.kinds);
    simulation.step();
    Sketch sketch;
    sketch.begin(bench.workspace.camera);
    sketch_live_wires(bench.workspace.stage(), simulation, sketch);
    REQUIRE(sketch.notes.size() == 1);
    CHECK(sketch.notes.front().text == "0.75");
    CHECK(sketch.curves.at(0).pen.color == colors::wire);
}

}  // namespace fulcrum::test

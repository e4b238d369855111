#include "desk.hpp"

#include <editor/core/edits.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/hiding.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::test {
namespace {

using namespace editor;

const std::string flat_works = R"(
  floor: {kind: block, at: [0, -0.5], size: [60, 1]}
  turned: {kind: group, at: [3, 7], rotation: 30}
  hero:  {kind: player, at: [-20, 0]}
  guard: {kind: walker, at: [-26, 0]}
  box:   {kind: crate, at: [-8, 2], velocity: [1, 0]}
  bars:  {kind: gate, at: [0, 1.6], open: 1}
  lift:  {kind: platform, at: [6, 2], path: [[0, 0], [3, 1]], spin: 20}
  pull:  {kind: lever, at: [14, 1], servo: 1}
  knob:  {kind: block, parent: pull, at: [0, 1], size: [0.2, 0.2]}
  bob:   {kind: crate, at: [22, 5]}
  cord:  {kind: hinge, at: [20, 5], body: bob})";

// A platform spins about its parent's y, which this group tilts. So here it rocks.
const std::string deep_works = R"(
  floor: {kind: block, at: [0, -0.5, 0], size: [60, 1, 20]}
  turned: {kind: group, at: [3, 7, -2], rotation: [20, 50, 30]}
  hero:  {kind: player, at: [-20, 0, 0]}
  guard: {kind: walker, at: [-26, 0, 0]}
  box:   {kind: crate, at: [-8, 2, 0], velocity: [1, 0, 0]}
  bars:  {kind: gate, at: [0, 1.6, 0], open: 1}
  lift:  {kind: platform, at: [6, 2, 0], path: [[0, 0, 0], [3, 1, 2]], rock: 20}
  pull:  {kind: lever, at: [14, 1, 0], servo: 1}
  knob:  {kind: block, parent: pull, at: [0, 1, 0], size: [0.2, 0.2, 0.2]}
  bob:   {kind: crate, at: [22, 5, 0]}
  cord:  {kind: hinge, at: [20, 5, 0], body: bob})";

const Selection movers{"hero", "guard", "box", "bars", "lift", "pull", "bob", "cord"};

/// Within the rounding of places to a millimetre, and what a second of play makes of that.
void check_plays_alike(const Level& plain, const Level& grouped, const Kinds& kinds) {
    Simulation first{plain, kinds};
    Simulation second{grouped, kinds};
    for (int step = 0; step < 60; ++step) {
        for (Simulation* sim : {&first, &second}) {
            sim->set_input(sim->find("hero"), {.move = {1, 0}, .jump = step > 30});
            sim->step();
        }
    }
    for (const char* name : {"hero", "guard", "box", "bars", "lift", "pull", "knob", "bob"}) {
        CAPTURE(std::string(name));
        const Pose misfit = inverse(first.pose(first.find(name))) * second.pose(second.find(name));
        CHECK(glm::length(misfit.position) < 0.005F);
        CHECK(glm::length(rotation_vector(misfit.rotation)) < 0.005F);
        CHECK(first.pose(first.find(name)) != Simulation(plain, kinds).pose(first.find(name)));
    }
}

}  // namespace

TEST_CASE("what hangs from a turned group plays as it did without it") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        CAPTURE(space == Space::two_d);
        Desk desk(space, space == Space::two_d ? flat_works : deep_works);
        const Level plain = desk.level();
        desk.apply(reparent(desk.workspace, movers, "turned"));
        REQUIRE(desk.field("bars", "slide") != "unset");
        check_plays_alike(plain, desk.level(), desk.kinds);

        desk.apply(group(desk.workspace, {"bars", "lift", "floor"}));
        check_plays_alike(plain, desk.level(), desk.kinds);

        desk.apply(ungroup(desk.workspace, {"turned", "group"}));
        CHECK(desk.field("bars", "parent") == "unset");
        CHECK(desk.field("knob", "parent") == "pull");
        check_plays_alike(plain, desk.level(), desk.kinds);
    }
}

TEST_CASE("grouping and then ungrouping gives back the very same text") {
    Desk desk(Space::two_d, R"(
  a: {kind: crate, at: [1.23456, 2], rotation: 450}  # stays
  b: {kind: crate, at: [7, 4]}
  c: {kind: block, parent: b, at: [0, 1]})");
    const std::string before = format_level(desk.level());
    desk.apply(group(desk.workspace, {"a", "b", "c"}));
    CHECK(desk.names() == "group a b c ");
    CHECK(desk.selection() == Selection{"group"});
    CHECK(desk.field("c", "parent") == "b");
    CHECK(desk.stage().find("b")->pose.position == vec3{7, 4, 0});

    desk.apply(ungroup(desk.workspace, {"group"}));
    CHECK(desk.selection() == Selection{"a", "b"});
    CHECK(format_level(desk.level()) == before);
}

TEST_CASE("a group stays on what its members ride on, and cannot join different riders") {
    Desk desk(Space::two_d, R"(
  lift: {kind: platform, at: [5, 0], rotation: 90}
  a: {kind: block, parent: lift, at: [1, 0]}
  b: {kind: block, parent: lift, at: [3, 0]}
  c: {kind: block})");
    CHECK(group_fault(desk.workspace, {"a", "c"}));
    CHECK_FALSE(group_fault(desk.workspace, {"a", "b"}));
    desk.apply(group(desk.workspace, {"a", "b"}));
    CHECK(desk.field("group", "parent") == "lift");
    CHECK(desk.field("group", "at") == "[2, 0]");
    CHECK(desk.field("a", "at") == "[-1, 0]");
}

TEST_CASE("a drop in the outliner reorders and reparents, and never makes a loop") {
    Desk desk(Space::two_d, R"(
  a: {kind: group, at: [1, 0]}
  a1: {kind: crate, parent: a}
  b: {kind: crate, at: [5, 0]}
  c: {kind: crate})");
    desk.apply(rearrange(desk.workspace, {"a"}, {"b", Drop::Side::after}));
    CHECK(desk.names() == "b a a1 c ");
    desk.apply(rearrange(desk.workspace, {"b"}, {"a", Drop::Side::inside}));
    CHECK(desk.names() == "a a1 b c ");
    CHECK(desk.field("b", "at") == "[4, 0]");
    desk.apply(rearrange(desk.workspace, {"c"}, {"a1", Drop::Side::before}));
    CHECK(desk.names() == "a c a1 b ");
    CHECK(desk.field("c", "parent") == "a");
    desk.apply(rearrange(desk.workspace, {"c"}, {}));
    CHECK(desk.names() == "a a1 b c ");
    CHECK(desk.field("c", "parent") == "unset");

    CHECK_FALSE(can_drop(desk.workspace, {"a"}, {"a1", Drop::Side::inside}));
    CHECK(rearrange(desk.workspace, {"a"}, {"a1", Drop::Side::after}).level == desk.level());
}

TEST_CASE("hidden and locked are inherited, and what is locked cannot be deleted") {
    Desk desk(Space::two_d, R"(
  outer: {kind: group}
  inner: {kind: group, parent: outer, editing: [Locked]}
  box: {kind: crate, parent: inner}
  free: {kind: crate})");
    const auto state = [&](const char* name) { return desk.stage().find(name)->editing; };
    desk.apply(set_editing(desk.workspace, {"outer"}, &EditingState::hidden, true));
    CHECK(state("box") == EditingState{true, true});
    CHECK(state("outer") == EditingState{true, false});
    CHECK(state("free") == EditingState{});
    CHECK(unlocked(desk.stage(), {"box", "outer"}) == Selection{"outer"});

    const Removable gone = removable(desk.workspace, {"outer", "box", "free"});
    CHECK(gone.names == Selection{"free"});
    CHECK_FALSE(gone.excuse.empty());

    desk.apply(set_editing(desk.workspace, flagged(desk.stage(), &EditingState::locked),
                           &EditingState::locked, false));
    CHECK(desk.field("inner", "editing") == "unset");
    CHECK(desk.field("outer", "editing") == "[hidden]");
}

}  // namespace fulcrum::test

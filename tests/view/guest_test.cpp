#include "table.hpp"

namespace fulcrum::test {

namespace {

constexpr int guest_pad = 3;

void press_guest(Table& table, PadButton button) {
    table.session.handle(PadButtonEvent{guest_pad, button, true});
    table.session.handle(PadButtonEvent{guest_pad, button, false});
}

void bring_guest(Table& table) {
    table.tap(PadButton::east);
    press_guest(table, PadButton::start);
    table.wait(1);
}

vec3 guest_feet(const Table& table) {
    return table.sim().pose(table.sim().players()[1]).position;
}

std::uint64_t replayed_hash(const Table& table) {
    const Run run = table.session.recording();
    PlaySession replay{table.level, table.kinds, {.replay = &run, .sound = false}};
    for (std::int64_t step = 0; step < run.steps(); ++step) {
        replay.step_once();
    }
    return replay.simulation().hash();
}

}  // namespace

TEST_CASE("a second gamepad joins beside the first player, moves only its own, and can leave") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Table table{space};
        table.lean(PadAxis::left_x, -1, 1);
        bring_guest(table);
        REQUIRE(table.sim().players().size() == 2);
        CHECK_FALSE(table.session.paused());
        CHECK(glm::distance(guest_feet(table), table.hero().feet) < 2);

        const vec3 hero = table.hero().feet;
        table.session.handle(
            PadAxisEvent{guest_pad, PadAxis::left_x, guest_feet(table).x < hero.x ? -1.0F : 1.0F});
        table.wait(1);
        CHECK(glm::distance(guest_feet(table), hero) > 3);
        CHECK(table.hero().feet == near(hero, 0.7));

        table.session.restart();
        CHECK(table.sim().players().size() == 2);
        press_guest(table, PadButton::back);
        CHECK(table.sim().players().size() == 1);
        press_guest(table, PadButton::south);
        CHECK(table.sim().players().size() == 2);
        table.session.handle(PadUnpluggedEvent{guest_pad});
        table.wait(0.1);
        CHECK(table.sim().players().size() == 1);
    }
}

TEST_CASE("the first player's gamepad can be unplugged, and another takes its place") {
    Table table{Space::two_d};
    table.tap(PadButton::east);
    table.session.handle(PadUnpluggedEvent{0});
    table.session.handle(PadButtonEvent{guest_pad, PadButton::south, true});
    table.wait(0.2);
    CHECK(table.sim().players().size() == 1);
    CHECK(table.hero().feet.y > 0.5F);
}

TEST_CASE("in 2D one picture holds both players as they part") {
    Table table{Space::two_d, "friend: {kind: player, at: [2, 0]}"};
    bring_guest(table);
    table.session.handle(PadAxisEvent{0, PadAxis::left_x, -1});
    table.session.handle(PadAxisEvent{guest_pad, PadAxis::left_x, 1});
    for (int count = 0; count < 180; ++count) {
        table.wait(frame);
        REQUIRE(play_area.contains(table.pixel_of(table.hero().feet)));
        REQUIRE(play_area.contains(table.pixel_of(guest_feet(table))));
    }
    CHECK(guest_feet(table).x - table.hero().feet.x > 25);
}

TEST_CASE("in 3D each player turns a camera of their own") {
    Table table{Space::three_d};
    bring_guest(table);
    const vec3 forward = table.session.camera().forward();
    table.session.handle(PadAxisEvent{guest_pad, PadAxis::right_x, 1});
    table.wait(0.6);
    CHECK(table.session.camera().forward() == near(forward, 1e-5));
    CHECK(glm::dot(table.session.guest_camera().value_or(table.session.camera()).forward(), forward) < 0.5F);
}

TEST_CASE("a player who stands behind does not pull the camera in") {
    const Table alone{Space::three_d};
    const Table table{Space::three_d, "friend: {kind: player, at: [-0.7, 0, 0]}"};
    CHECK(table.session.camera().pose.position == near(alone.session.camera().pose.position, 1e-3));
}

TEST_CASE("a recording holds a guest who plays the level's second player") {
    Table table{Space::two_d, "friend: {kind: player, at: [-3, 0]}"};
    bring_guest(table);
    table.session.handle(PadAxisEvent{guest_pad, PadAxis::left_x, -0.7F});
    table.wait(1);
    table.session.handle(PadUnpluggedEvent{guest_pad});
    table.wait(0.5);
    CHECK(guest_feet(table).x < -5);
    CHECK_FALSE(table.session.recording_stopped());
    CHECK(replayed_hash(table) == table.sim().hash());
}

TEST_CASE("a recording stops, exact so far, when a guest has to be added") {
    Table table{Space::two_d};
    table.lean(PadAxis::left_x, 1, 0.3);
    const std::uint64_t before = table.sim().hash();
    press_guest(table, PadButton::south);
    table.lean(PadAxis::left_x, 1, 2);
    REQUIRE(table.session.goal());
    CHECK(table.session.recording_stopped());
    CHECK(table.session.recording().expectations.empty());
    CHECK(replayed_hash(table) == before);
}

}  // namespace fulcrum::test

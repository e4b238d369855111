#include "table.hpp"

namespace fulcrum::test {

TEST_CASE("a jump that is tapped within one short frame still happens") {
    Table table{Space::two_d};
    table.session.handle(KeyEvent{Key::space, true});
    table.session.advance(0.001);
    table.session.handle(KeyEvent{Key::space, false});
    table.session.advance(0.001);
    table.wait(0.05);
    CHECK(table.hero().feet.y > 0.1F);
}

TEST_CASE("a goal that restarts the level does so, unless that would lose a recording") {
    Table recorded{Space::two_d, "again: {kind: goal, at: [0, 1], restart: true, restart_delay: 1}"};
    recorded.wait(1);
    CHECK(recorded.sim().time() == near(1.5, 0.02));

    PlaySession played{recorded.level, recorded.kinds, {.sound = false}};
    for (int count = 0; count < 90; ++count) {
        played.advance(frame);
    }
    CHECK(played.simulation().time() == near(0.5, 0.04));
}

TEST_CASE("pausing stops time, and keeps no presses for later") {
    Table table{Space::three_d};
    table.session.handle(KeyEvent{Key::v});
    CHECK(table.session.wants_mouse_captured());
    SUBCASE("by Esc") {
        table.session.handle(KeyEvent{Key::escape});
    }
    SUBCASE("by losing focus, with a key down") {
        table.session.handle(KeyEvent{Key::w});
        table.session.handle(FocusEvent{false});
    }
    CHECK_FALSE(table.session.wants_mouse_captured());
    table.session.handle(KeyEvent{Key::space, true});
    table.session.handle(KeyEvent{Key::space, false});
    table.wait(1);
    CHECK(table.sim().tick() == 30);

    table.press_at(play_area.centre());
    table.wait(1);
    CHECK(table.sim().tick() == 90);
    CHECK(table.session.recording().inputs.empty());
}

TEST_CASE("a restart forgets the goal and the recording") {
    Table table{Space::two_d};
    table.session.handle(KeyEvent{Key::d});
    table.wait(2);
    CHECK(table.session.goal().value_or(PlaySession::Goal{}).entity == "exit");
    table.session.handle(KeyEvent{Key::r});
    CHECK_FALSE(table.session.goal());
    CHECK(table.sim().tick() == 0);
    CHECK(table.session.recording().duration == 0);
}

TEST_CASE("a held crate stays under the cursor") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Table table{space, space == Space::two_d ? flat_crate : deep_crate};
        table.press_at(table.pixel_of(table.sim().pose(table.sim().find("box")).position));
        table.drag_to(table.cursor + vec2{20, -70});
        CHECK(vec3{table.pixel_of(table.hand()), 0} == near(vec3{table.cursor, 0}, 3));
    }
}

TEST_CASE("a press takes what was under it, though the cursor has gone by the next step") {
    Table table{Space::two_d, flat_crate};
    table.press_at(table.pixel_of({1.5F, 0.4F, 0}));
    table.session.handle(MouseMoveEvent{table.pixel_of({1.5F, 2, 0})});
    table.wait(1.5);
    CHECK(table.hand() == near({1.5F, 2, 0}, 0.05));
}

TEST_CASE("the wheel moves a held crate along the line of sight") {
    Table table{Space::three_d, deep_crate};
    table.press_at(table.pixel_of({1.5F, 0.4F, 1}));
    table.drag_to(table.cursor + vec2{0, -70});
    const vec3 before = table.hand();
    table.session.handle(WheelEvent{{0, 2}});
    table.wait(1.5);
    CHECK(glm::dot(table.hand() - before, table.session.camera().forward()) == near(0.5, 0.03));
    CHECK(vec3{table.pixel_of(table.hand()), 0} == near(vec3{table.cursor, 0}, 3));
}

TEST_CASE("a lever that is seen from the side follows the cursor") {
    for (const int yaw : {45, 90, 135, 270}) {
        for (const float angle : {-35.0F, 35.0F}) {
            CAPTURE(yaw);
            CAPTURE(angle);
            Table table{Space::three_d, "arm: {kind: lever, at: [1.5, 0.2, 1], rotation: [0, " +
                                            std::to_string(yaw) + ", 0]}"};
            const Pose pivot = table.sim().pose(table.sim().find("arm"));
            const auto grip_at = [&](float turn) {
                return table.pixel_of(pivot.to_world(rotation_from_degrees({0, 0, turn}) * vec3{0, 0.9F, 0}));
            };
            table.press_at(grip_at(0));
            table.drag_to(grip_at(angle));
            CHECK(table.value("arm.angle") == near(angle, 10));
        }
    }
}

TEST_CASE("a lever that is seen edge on is pulled by dragging down, and pushed by dragging up") {
    for (const float way : {-1.0F, 1.0F}) {
        Table table{Space::three_d, "arm: {kind: lever, at: [1.5, 0.2, 1], limits: [-45, 45]}"};
        table.press_at(table.pixel_of({1.5F, 1.1F, 1}));
        table.drag_to(table.cursor + vec2{0, 130 * way});
        CHECK(table.value("arm.angle") == near(45 * way, 5));
    }
}

TEST_CASE("a pad takes the nearest thing ahead, and its right stick lifts it") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Table table{space, space == Space::two_d ? flat_crate : deep_crate};
        table.session.handle(PadAxisEvent{0, PadAxis::right_trigger, 1});
        table.wait(0.2);
        const float start = table.hand().y;
        table.session.handle(PadAxisEvent{0, PadAxis::right_y, 1});
        table.wait(0.25);
        table.session.handle(PadAxisEvent{0, PadAxis::right_y, 0});
        table.wait(1);
        CHECK(table.hand().y - start == near(1, 0.1));
    }
}

TEST_CASE("a recording, saved and read back, replays to the same hash at another frame rate") {
    Table table{Space::three_d, deep_crate};
    table.drag_to(play_area.centre());
    CHECK(table.session.recording().inputs.empty());

    table.press_at(table.pixel_of({1.5F, 0.4F, 1}));
    table.drag_to(table.cursor + vec2{33, -61});
    REQUIRE(table.hero().hand);
    table.session.handle(KeyEvent{Key::w});
    table.session.handle(KeyEvent{Key::e});
    table.wait(0.1);
    table.session.handle(KeyEvent{Key::e, false});
    table.wait(2);

    const Run run = parse_run(format_run(table.session.recording(), "played.run.yaml"), "played.run.yaml");
    REQUIRE(run.expectations.size() == 1);
    CHECK(run.expectations.front().signal == "exit.reached");
    PlaySession replay{table.level, table.kinds, {.replay = &run, .sound = false}};
    replay.handle(KeyEvent{Key::space});
    for (int count = 0; count < 400; ++count) {
        replay.advance(0.037);
    }
    CHECK(replay.simulation().tick() == table.sim().tick());
    CHECK(replay.simulation().hash() == table.sim().hash());
    CHECK(replay.goal());
}

TEST_CASE("a level with no player, or with nothing at all, still plays") {
    const Kinds kinds = builtin_kinds();
    for (const Space space : {Space::two_d, Space::three_d}) {
        PlaySession session{Level{.space = space}, kinds, {.sound = false}};
        session.handle(KeyEvent{Key::space});
        session.advance(0.05);
        CHECK(session.simulation().tick() == 3);
    }
}

}  // namespace fulcrum::test

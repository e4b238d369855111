#include "table.hpp"

namespace fulcrum::test {

namespace {

const std::string& crate_for(Space space) {
    return space == Space::two_d ? flat_crate : deep_crate;
}

Pose box_pose(const Table& table) {
    return table.sim().pose(table.sim().find("box"));
}

vec3 box_velocity(const Table& table) {
    return table.sim().velocity(table.sim().find("box"));
}

void pick_up(Table& table) {
    table.tap(Key::f);
    table.wait(2);
    REQUIRE(table.hero().carried);
}

/// Takes the top of a wheel on a moving deck, drags it an eighth of a turn to the left, and holds still.
double angle_after_steering(const std::string& deck_motion) {
    Table table{Space::three_d,
                "deck: {kind: platform, at: [0, -0.1, 0], size: [8, 0.4, 8], " + deck_motion + "}\n" +
                    "  helm: {kind: wheel, parent: deck, at: [1.5, 1.4, 1], rotation: [0, -90, 0]}"};
    table.wait(1);
    const Pose hub = table.sim().pose(table.sim().find("helm"));
    const auto rim_at = [&](float turn) {
        return table.pixel_of(hub.to_world(rotation_from_degrees({0, 0, turn}) * vec3{0, 0.45F, 0.05F}));
    };
    const vec2 leftward = rim_at(45);
    table.press_at(rim_at(0));
    table.drag_to(leftward);
    table.wait(2);
    return table.value("helm.angle");
}

}  // namespace

TEST_CASE("F carries, and G throws at what the cursor is on") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Table table{space, crate_for(space)};
        pick_up(table);
        const vec3 mark{7, 0, space == Space::two_d ? 0 : 3};
        const vec3 from = box_pose(table).position;
        table.session.handle(MouseMoveEvent{table.pixel_of(mark)});
        table.tap(Key::g);
        table.wait(frame);
        CHECK(box_velocity(table) == near(glm::normalize(mark - from) * 12.0F, 0.3));
    }
}

TEST_CASE("the right button throws what is grabbed, away from the player") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Table table{space, crate_for(space)};
        table.press_at(table.pixel_of(box_pose(table).position));
        table.drag_to(table.cursor + vec2{0, -90});
        const vec3 outward = glm::normalize(table.hand() - table.hero().eye);
        table.session.handle(MouseButtonEvent{MouseButton::right, true, table.cursor});
        table.wait(frame);
        CHECK(box_velocity(table) == near(outward * 12.0F, 0.3));
    }
}

TEST_CASE("in third person the right button still orbits while a crate is carried") {
    Table table{Space::three_d, deep_crate};
    pick_up(table);
    table.session.handle(MouseButtonEvent{MouseButton::right, true, play_area.centre()});
    table.wait(0.2);
    CHECK(table.hero().carried);
}

TEST_CASE("in first person a carried crate stays ahead of the view, through a turn and a sidestep") {
    Table table{Space::three_d, deep_crate};
    table.tap(Key::v);
    pick_up(table);
    table.session.handle(MouseMoveEvent{{}, {400, 0}});
    table.session.handle(KeyEvent{Key::a});
    table.wait(2);
    const vec3 ahead = horizontal(table.session.camera().forward());
    CHECK(horizontal(box_pose(table).position - table.hero().feet) == near(ahead * 2.0F, 0.03));
}

TEST_CASE("a pad carries, and in 2D its right stick aims the throw") {
    Table table{Space::two_d, flat_crate};
    table.tap(PadButton::left_bumper);
    table.wait(1.5);
    table.session.handle(PadAxisEvent{0, PadAxis::right_y, 1});
    table.tap(PadButton::right_bumper);
    table.wait(frame);
    CHECK(box_velocity(table) == near({0, 12, 0}, 0.3));
}

TEST_CASE("in 2D the right stick chooses what a pad grabs") {
    Table table{Space::two_d, flat_crate + "\n  back: {kind: crate, at: [-2, 0.4]}"};
    table.session.handle(PadAxisEvent{0, PadAxis::right_x, -1});
    table.session.handle(PadAxisEvent{0, PadAxis::right_trigger, 1});
    table.wait(frame);
    CHECK(table.hero().grabbed == table.sim().find("back"));
}

TEST_CASE("in 3D the D-pad moves a grabbed crate farther, and leaves the player standing") {
    Table table{Space::three_d, deep_crate};
    table.session.handle(PadAxisEvent{0, PadAxis::right_trigger, 1});
    table.wait(0.1);
    table.lean(PadAxis::right_y, 1, 0.25);
    table.wait(1);
    const vec3 before = table.hand();
    table.lean(PadAxis::hat_y, 1, 0.25);
    table.wait(1);
    CHECK(table.hand() - before == near({0.5F, 0, 0}, 0.03));
    CHECK(table.hero().feet.x == 0);
}

TEST_CASE("with T down the mouse turns a grabbed crate, which stays where it is, then and afterwards") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Table table{space, crate_for(space)};
        table.press_at(table.pixel_of(box_pose(table).position));
        table.drag_to(table.cursor + vec2{0, -90});
        const vec3 before = table.hand();
        table.session.handle(KeyEvent{Key::t});
        table.drag_to(table.cursor + vec2{100, 0});
        table.session.handle(KeyEvent{Key::t, false});
        table.wait(1);
        const vec3 axis = space == Space::two_d ? -z_axis : y_axis;
        CHECK(rotation_vector(box_pose(table).rotation) == near(axis * radians(40), 0.02));
        CHECK(table.hand() == near(before, 0.01));
    }
}

TEST_CASE("with the left trigger down the right stick turns a carried crate, and not the camera") {
    Table table{Space::three_d, deep_crate};
    table.tap(PadButton::left_bumper);
    table.wait(2);
    const quat before = box_pose(table).rotation;
    const vec3 forward = table.session.camera().forward();
    table.session.handle(PadAxisEvent{0, PadAxis::left_trigger, 1});
    table.lean(PadAxis::right_x, 1, 0.2);
    table.wait(1);
    CHECK(rotation_vector(box_pose(table).rotation * glm::conjugate(before)) ==
          near(y_axis * radians(30), 0.02));
    CHECK(table.session.camera().forward() == forward);
}

TEST_CASE("in first person the mouse pushes a door while the view holds still, until M switches that") {
    Table table{Space::three_d, "door: {kind: door, at: [1.5, 1.05, 0.8], rotation: [0, 90, 0], "
                                "size: [1, 2, 0.08], limits: [-90, 90]}"};
    table.tap(Key::v);
    table.press_at(play_area.centre());
    table.wait(0.1);
    REQUIRE(table.hero().way);
    const vec3 forward = table.session.camera().forward();
    const float before = table.hand().x;
    table.drag_to(table.cursor + vec2{0, -100});
    CHECK(table.hand().x - before == near(0.3, 0.03));
    CHECK(table.session.camera().forward() == forward);

    table.tap(Key::m);
    table.drag_to(table.cursor + vec2{30, 0});
    CHECK(table.session.camera().forward() != forward);
}

TEST_CASE("a pad winds a wheel by circling its right stick") {
    Table table{Space::two_d, "winch: {kind: wheel, at: [1.5, 1.2]}"};
    table.session.handle(PadAxisEvent{0, PadAxis::right_trigger, 1});
    table.wait(0.1);
    for (int count = 0; count < 180; ++count) {
        const float angle = pi + 2 * pi * static_cast<float>(count) / 90;
        table.session.handle(PadAxisEvent{0, PadAxis::right_x, std::cos(angle)});
        table.session.handle(PadAxisEvent{0, PadAxis::right_y, std::sin(angle)});
        table.wait(frame);
    }
    CHECK(table.value("winch.angle") == near(720, 60));
}

TEST_CASE("carrying, turning, pushing and throwing are all recorded, and replay to the same hash") {
    Table table{Space::three_d,
                deep_crate + "\n  arm: {kind: lever, at: [1.2, 0.7, 0], rotation: [0, 90, 0]}"};
    table.tap(Key::v);
    table.press_at(play_area.centre());
    table.drag_to(table.cursor + vec2{-77, 0});
    table.session.handle(MouseButtonEvent{MouseButton::left, false});
    table.drag_to(table.cursor + vec2{400, 0});
    pick_up(table);
    table.session.handle(KeyEvent{Key::t});
    table.drag_to(table.cursor + vec2{31, 17});
    table.tap(Key::g);
    table.wait(0.5);

    const std::string text = format_run(table.session.recording(), "played.run.yaml");
    for (const char* input : {"carry:", "throw:", "look:", "turn:", "pushing:", "push:"}) {
        CAPTURE(input);
        CHECK(text.find(input) != std::string::npos);
    }
    const Run run = parse_run(text, "played.run.yaml");
    PlaySession replay{table.level, table.kinds, {.replay = &run, .sound = false}};
    for (int count = 0; count < 300; ++count) {
        replay.advance(0.05);
    }
    CHECK(replay.simulation().hash() == table.sim().hash());
}

TEST_CASE("a wheel stays under the cursor while its deck travels") {
    CHECK(angle_after_steering("path: [[0, 0, 0], [40, 0, 0]], speed: 3") == near(45, 10));
}

TEST_CASE("a wheel stays under the cursor while its deck turns") {
    CHECK(angle_after_steering("spin: -15") == near(45, 10));
}

}  // namespace fulcrum::test

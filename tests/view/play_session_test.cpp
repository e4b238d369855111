#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/sim/simulation.hpp>
#include <fulcrum/view/play_session.hpp>
#include <support/check.hpp>

namespace fulcrum::test {

namespace {

constexpr PixelRect play_area{{200, 50}, {1000, 600}};
constexpr double frame = 1.0 / 60;

/// The player faces +x, toward the goal.
Level level_with(const Kinds& kinds, Space space, const std::string& extra) {
    const std::string flat = R"(space: 2d
entities:
  floor: {kind: block, at: [0, -0.5], size: [60, 1]}
  hero: {kind: player, at: [0, 0]}
  exit: {kind: goal, at: [6, 1], size: [1, 2]}
)";
    const std::string deep = R"(space: 3d
entities:
  floor: {kind: block, at: [0, -0.5, 0], size: [60, 1, 60]}
  hero: {kind: player, at: [0, 0, 0]}
  exit: {kind: goal, at: [6, 1, 0], size: [1, 2, 20]}
)";
    const std::string text = "fulcrum: 1\n" + (space == Space::two_d ? flat : deep) + "  " + extra + "\n";
    return parse_level(text, "level.yaml", kinds).level;
}

/// A session with no window, and hands to play it with.
struct Table {
    explicit Table(Space space, const std::string& extra = "")
        : level{level_with(kinds, space, extra)}, session{level, kinds, {.record = true, .sound = false}} {
        session.set_area(play_area);
        wait(0.5);
    }

    void wait(double seconds) {
        for (long left = std::lround(seconds / frame); left > 0; --left) {
            session.advance(frame);
        }
    }

    vec2 pixel_of(vec3 point) const { return session.camera().pixel_of(point, play_area).value_or(vec2{0}); }

    void press_at(vec2 pixel) {
        cursor = pixel;
        session.handle(MouseButtonEvent{MouseButton::left, true, pixel});
    }

    void drag_to(vec2 pixel) {
        constexpr int frames = 30;
        const vec2 motion = (pixel - cursor) / float{frames};
        for (int count = 0; count < frames; ++count) {
            cursor += motion;
            session.handle(MouseMoveEvent{cursor, motion});
            session.advance(frame);
        }
        wait(1.5);
    }

    const Simulation& sim() const { return session.simulation(); }
    PlayerView hero() const { return sim().view_of(sim().find("hero"), 1); }
    vec3 hand() const { return hero().hand.value_or(vec3{1000}); }
    double value(const char* signal) const { return sim().value(sim().signal(signal)); }

    Kinds kinds = builtin_kinds();
    Level level;
    PlaySession session;
    vec2 cursor{0};
};

const std::string flat_crate = "box: {kind: crate, at: [1.5, 0.4], size: [0.8, 0.8], grip: palm}";
const std::string deep_crate = "box: {kind: crate, at: [1.5, 0.4, 1], size: [0.8, 0.8, 0.8], grip: palm}";

}  // namespace

TEST_CASE("a jump that is tapped within one short frame still happens") {
    Table table{Space::two_d};
    table.session.handle(KeyEvent{Key::space, true});
    table.session.advance(0.001);
    table.session.handle(KeyEvent{Key::space, false});
    table.session.advance(0.001);
    table.wait(0.05);
    CHECK(table.hero().feet.y > 0.1F);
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

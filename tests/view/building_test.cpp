#include "table.hpp"

namespace fulcrum::test {

TEST_CASE("with a mouse and keys, a board is taken by its end, nailed to a wall and dragged off") {
    Table table{Space::two_d,
                "b: {kind: board, at: [2, 0.05]}\n  wall: {kind: block, at: [4, 2], size: [1, 4]}"};
    table.press_at(table.pixel_of({1.2F, 0.08F, 0}));
    table.wait(0.1);
    table.drag_to(table.pixel_of({1.6F, 1, 0}));
    table.tap(Key::x);
    table.wait(0.2);
    CHECK(table.value("b.fixed") == 1);
    CHECK_FALSE(table.hero().grabbed);

    table.session.handle(MouseButtonEvent{MouseButton::left, false, table.cursor});
    table.wait(0.1);
    table.press_at(table.pixel_of({1.6F, 0.97F, 0}));
    table.wait(0.1);
    table.drag_to(table.pixel_of({1, 2, 0}));
    CHECK(table.value("b.fixed") == 0);
    CHECK(table.hand() == near(vec3{1, 2, 0}, 0.05));
}

TEST_CASE("a gamepad takes a large crate by the edge ahead, and not by its middle") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Table table{space, space == Space::two_d
                               ? "box: {kind: crate, at: [2.1, 0.6], size: [1.2, 1.2], grip: edge}"
                               : "box: {kind: crate, at: [2.1, 0.6, 0], size: [1.2, 1.2, 1.2], grip: edge}"};
        table.session.handle(PadAxisEvent{0, PadAxis::right_trigger, 1});
        table.wait(0.5);
        CHECK(table.hand() == near(vec3{1.5F, 1.2F, 0}, 0.08));
    }
}

TEST_CASE("with a board in hand, a gamepad's Y nails it and leaves the view alone") {
    Table table{Space::three_d, "b: {kind: board, at: [2, 0.05, 0]}"};
    const vec3 camera = table.session.camera().forward();
    table.session.handle(PadAxisEvent{0, PadAxis::right_trigger, 1});
    table.wait(0.5);
    table.tap(PadButton::north);
    table.wait(0.2);
    CHECK(table.value("b.fixed") == 1);
    CHECK_FALSE(table.session.wants_mouse_captured());
    CHECK(table.session.camera().forward() == near(camera, 0.01));
}

}  // namespace fulcrum::test

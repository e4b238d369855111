#include "table.hpp"

namespace fulcrum::test {

TEST_CASE("the smallest camera that a player is in frames the picture, and outside all the usual one does") {
    Table table{Space::two_d, "wide: {kind: camera, at: [0, 9], size: [24, 20], view_height: 14}\n"
                              "  near: {kind: camera, at: [4, 3], size: [12, 8], view_height: 6}"};
    table.wait(1);
    // The picture is 10 m by 6, and the box's lower left is at (-2, -1).
    CHECK(table.session.camera().height == near(6, 1e-3));
    CHECK(table.session.camera().pose.position.x == near(3, 0.01));
    CHECK(table.session.camera().pose.position.y == near(2, 0.01));

    table.lean(PadAxis::left_x, -1, 1);
    table.wait(3);
    CHECK(table.session.camera().height == near(14, 1e-3));
    CHECK(table.session.camera().pose.position.y == near(6, 0.01));

    table.lean(PadAxis::left_x, -1, 2);
    table.wait(3);
    CHECK(table.session.camera().height == near(11, 1e-3));
}

TEST_CASE("a camera sets the distance of the orbit") {
    const Table usual{Space::three_d};
    const Table far{Space::three_d, "view: {kind: camera, at: [0, 1, 0], distance: 12}"};
    const Camera camera = usual.session.camera();
    CHECK(far.session.camera().pose.position ==
          near(camera.pose.position - camera.forward() * (12.0F - 7), 1e-3));
}

TEST_CASE("a steady run looks steady from 30 to 360 frames a second") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const int frame_rate : {30, 50, 75, 144, 360}) {
            CAPTURE(frame_rate);
            Table table{space};
            table.session.handle(KeyEvent{Key::a, true});
            table.wait(3);
            const float speed = glm::length(table.hero().velocity);
            REQUIRE(speed > 1);
            for (int count = -frame_rate / 5; count < frame_rate / 5; ++count) {
                const vec3 before = table.session.camera().pose.position;
                table.session.advance(1.0 / frame_rate);
                const float moved = glm::distance(table.session.camera().pose.position, before);
                if (count >= 0) {
                    REQUIRE(moved * static_cast<float>(frame_rate) == near(speed, 0.02 * speed));
                }
            }
        }
    }
}

}  // namespace fulcrum::test

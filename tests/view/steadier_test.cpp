#include "table.hpp"

#include <fulcrum/run/play.hpp>

namespace fulcrum::test {

TEST_CASE("a trembling stick is one row, and its release acts at the next step") {
    Table table{Space::two_d};
    for (int count = 0; count < 120; ++count) {
        table.session.handle(PadAxisEvent{0, PadAxis::left_x, -0.6F + (count % 2 == 0 ? 0.008F : -0.008F)});
        table.wait(frame);
    }
    CHECK(table.session.recording().inputs.size() == 1);
    table.session.handle(PadAxisEvent{0, PadAxis::left_x, 0});
    table.wait(frame);
    CHECK(table.sim().input(table.sim().find("hero")).move == vec2{0});
}

TEST_CASE("running under a turning camera takes a row in three steps, keeps its pace, and ends up true") {
    Table table{Space::three_d};
    const double rounding = 0.01 * std::sqrt(2);  // Each number is within a hundredth.
    const auto error = [&] {
        const vec2 move = table.sim().input(table.sim().find("hero")).move;
        CHECK(glm::length(move) >= 1);
        const vec3 ahead = glm::normalize(horizontal(table.session.camera().forward()));
        return glm::distance(glm::normalize(move), vec2{ahead.x, ahead.z});
    };
    table.session.handle(KeyEvent{Key::w, true});
    table.session.handle(KeyEvent{Key::e, true});
    for (int count = 0; count < 120; ++count) {
        table.wait(frame);
        CHECK(error() < radians(140) * 3 * frame + rounding);
    }
    CHECK(table.session.recording().inputs.size() == 40);
    table.session.handle(KeyEvent{Key::e, false});
    table.wait(0.2);
    CHECK(error() < rounding);

    std::uint64_t last = 0;
    play(parse_run(format_run(table.session.recording(), "a.run.yaml"), "a.run.yaml"), table.level,
         table.kinds, [&](const Simulation& sim) { last = sim.hash(); });
    CHECK(last == table.sim().hash());
}

TEST_CASE("a pointer that has grabbed nothing is not recorded as it moves") {
    Table table{Space::two_d};
    table.press_at({300, 100});
    table.drag_to({900, 200});
    CHECK(table.session.recording().inputs.size() == 1);
}

}  // namespace fulcrum::test

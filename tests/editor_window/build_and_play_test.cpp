#include "designer.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <algorithm>

namespace fulcrum::test {
namespace {

// The course runs along +x: a lever, the player, a crate, a gate, and a step with the goal on it.
constexpr float course_start = -7;
constexpr float lever_x = -5.5F;
constexpr float player_x = -4;
constexpr float crate_x = -2;
constexpr float gate_x = 0.5F;
constexpr float step_x = 3.5F;
constexpr float goal_x = 5;
constexpr float course_end = 6;
constexpr float half_width = 2;  ///< In 3D.

/// The top of the floor. In 3D a drawn block stands on the ground plane, and is a metre thick.
float floor_height(Space space) {
    return space == Space::two_d ? 0 : 1;
}

void build_course(Designer& designer, Space space) {
    const bool flat = space == Space::two_d;
    const float top = floor_height(space);
    const auto draw_block = [&](float from_x, float to_x, float bottom) {
        const vec3 from{from_x, bottom, flat ? 0 : -half_width};
        const vec3 to{to_x, flat ? bottom + 1 : bottom, flat ? 0 : half_width};
        // A little inside the corners, which the grid takes up.
        designer.drag(designer.pixel_of(glm::mix(from, to, 0.01F)),
                      designer.pixel_of(glm::mix(from, to, 0.99F)));
    };
    const auto put = [&](const std::string& kind, vec3 point) {
        designer.choose_kind(kind);
        designer.click(designer.pixel_of(point));
    };
    const auto put_across = [&](const std::string& kind, float x, float y) {
        constexpr float inside = half_width - 0.1F;
        if (flat) {
            put(kind, {x, y, 0});
        } else {
            designer.choose_kind(kind);
            designer.drag(designer.pixel_of(vec3{x, y, -inside}), designer.pixel_of(vec3{x, y, inside}));
        }
    };

    designer.choose_kind("block");
    draw_block(course_start, course_end, top - 1);
    designer.choose_kind("block");  // Choosing it again must not stop the placing.
    draw_block(step_x, course_end, top);
    put_across("goal", goal_x, top + 1);
    put("lever", {lever_x, top, flat ? 0 : -1});
    put("player", {player_x, top, 0});
    if (!flat) {
        designer.enter("rotation/1", "90");  // Its camera then sees the course from the side.
    }
    put("crate", {crate_x, top, 0});
    put_across("gate", gate_x, top);

    designer.click("choose/open");
    designer.click("option/lever.travel");
}

void check_saved_course(const std::filesystem::path& file, Space space) {
    const bool flat = space == Space::two_d;
    const Level level = load_level(file, builtin_kinds());
    CHECK(level.space == space);
    std::string kinds;
    for (const auto& entity : level.entities) {
        kinds += entity->kind + " ";
    }
    CHECK(kinds == "block block goal lever player crate gate ");
    CHECK(saved_field(file, "block", "at") == (flat ? "[-0.5, -0.5]" : "[-0.5, 0.5, 0]"));
    CHECK(saved_field(file, "block", "size") == (flat ? "[13, 1]" : "[13, 1, 4]"));
    CHECK(saved_field(file, "player", "at") == (flat ? "[-4, 0]" : "[-4, 1, 0]"));
    CHECK(saved_field(file, "lever", "start") == "-45");
    CHECK(saved_field(file, "gate", "open") == "lever.travel");
}

/// Runs for twice as long as the whole course would take.
void run_until_stopped(Designer& designer) {
    constexpr float run_speed = 6;
    designer.hold("d", true);
    designer.play_for(2 * (course_end - player_x) / run_speed);
}

void pull_lever(Designer& designer) {
    const vec3 pivot = designer.position("lever");
    const auto on_arm = [&](float angle) {
        constexpr float along = 0.8F;
        return designer.pixel_of(pivot +
                                 along * vec3{-std::sin(radians(angle)), std::cos(radians(angle)), 0});
    };
    designer.point(on_arm(-45));
    designer.hold_button(true);
    designer.wait_until("the hand to take hold", [&] { return !designer.reported("hand/player").empty(); });
    for (const float angle : {-20.0F, 10.0F, 40.0F, 70.0F}) {
        designer.point(on_arm(angle));
        designer.play_for(0.1F);
    }
    designer.wait_until("the gate to open", [&] { return designer.number("signal/gate.travel") > 0.95F; });
    designer.hold_button(false);
}

void start_playing(Designer& designer) {
    designer.click("toolbar/Play or stop");
    REQUIRE(designer.reported("mode") == "play");
    designer.play_for(0.5F);
}

void build_and_play(Space space) {
    const ScratchFolder folder;
    const auto file = folder.path() / "course.yaml";
    Designer designer(editor_command({"--new", space == Space::two_d ? "2d" : "3d", file.string()}), space);
    build_course(designer, space);
    designer.press("ctrl+s");
    REQUIRE(designer.editor().prints("saved " + file.string()));
    check_saved_course(file, space);

    // With the lever left alone, the player pushes the crate as far as the gate and no further.
    start_playing(designer);
    run_until_stopped(designer);
    CHECK(designer.position("crate").x > crate_x + 1);
    CHECK(designer.position("player").x > crate_x);
    CHECK(designer.position("player").x < gate_x);
    CHECK(designer.number("signal/gate.travel") < 0.05F);
    designer.hold("d", false);
    designer.press("F5");
    REQUIRE(designer.reported("mode") == "edit");
    CHECK(designer.reported("unsaved") == "false");
    CHECK(designer.position("crate").x == crate_x);

    // With it pulled, running gets as far as the step, and jumping to the goal.
    start_playing(designer);
    pull_lever(designer);
    run_until_stopped(designer);
    CHECK(designer.position("player").x > gate_x);
    CHECK(designer.position("player").x < step_x);
    const auto reached = [&] {
        return designer.editor().output().find("Goal reached: goal") != std::string::npos;
    };
    CHECK_FALSE(reached());
    for (int jump = 0; jump < 4 && !reached(); ++jump) {
        designer.hold("space", true);
        designer.play_for(1);
        designer.hold("space", false);
        designer.play_for(0.1F);
    }
    CHECK(reached());
    CHECK(designer.number("signal/goal.reached") == 1);

    // Crouching and turning must not quit.
    designer.press("ctrl+q");
    designer.press("F5");
    designer.desktop().press("ctrl+q");
    CHECK(designer.editor().wait() == 0);
    CHECK(designer.editor().errors().empty());
}

}  // namespace

TEST_CASE("a 2D level is built, wired, saved and played to its goal with mouse and keys") {
    build_and_play(Space::two_d);
}

TEST_CASE("a 3D level is built, wired, saved and played to its goal with mouse and keys") {
    build_and_play(Space::three_d);
}

}  // namespace fulcrum::test

#include "rewinding.hpp"

#include <editor/core/trail_sketch.hpp>
#include <fulcrum/run/play.hpp>

#include <algorithm>

namespace fulcrum::test {

using namespace editor;

namespace {

Value place(const Stage& stage, double x, double y) {
    return stage.flat() ? Value::List{x, y} : Value::List{x, y, 0};
}

/// The path that the viewport shows, once it has been worked out.
const Trail& path_of(Desk& desk) {
    settle(desk);
    const Trail* redrawn = desk.trying.preview().trail();
    return redrawn != nullptr ? *redrawn : desk.trying.timeline().trail();
}

double speed_at(const Trail& trail, int tick) {
    return (trail.feet.at(tick).x - trail.feet.at(tick - 1).x) * 60;
}

std::vector<TrailMark::Type> types_of(const Trail& trail) {
    std::vector<TrailMark::Type> types;
    std::ranges::transform(trail.marks, std::back_inserter(types), &TrailMark::type);
    return types;
}

}  // namespace

TEST_CASE("a trail marks what happened, in order, and its path breaks at a death") {
    on_both_desks([](Stage& stage) {
        using Type = TrailMark::Type;
        stage.floor();
        stage.hero();
        stage.add("flag", "checkpoint", {2, 1, 0});
        stage.add("exit", "goal", {4, 1, 0});
        stage.add("spikes", "hazard", {7, 0.3, 0});
        Desk desk{stage};
        desk.trying.start();
        desk.wait(5);
        hold(desk, Key::space, 2);
        desk.wait(50);
        desk.edit("hero", "run_speed", 8);
        desk.trying.session()->handle(KeyEvent{onward(stage)});
        while (desk.sim().value(desk.sim().signal("hero.deaths")) == 0 && desk.sim().tick() < 300) {
            desk.wait(1);
        }
        desk.wait(8);
        const Trail& trail = desk.trying.timeline().trail();
        REQUIRE(types_of(trail) ==
                std::vector{Type::jump, Type::tuning, Type::checkpoint, Type::goal, Type::death});
        CHECK(trail.next_mark(0, 1) == 6);
        CHECK(trail.next_mark(6, -1) == 0);
        CHECK(describe(trail.marks[1]) == "Tuned hero.run_speed");
        CHECK(trail.time_at(trail.goal()->tick) == desk.trying.session()->goal().value().time);

        Sketch sketch;
        sketch.begin(Camera::side_on({0, 0}, 20), {.size = {800, 600}});
        sketch_trail(trail, trail.last_tick(), sketch);
        CHECK(sketch.curves.size() == 2);
        CHECK(sketch.notes.at(0).text.ends_with(" s, 1 death"));
    });
}

TEST_CASE("the path follows a drag, stays until the next is there, and comes back with undo") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("wall", "block", {30, 0.5, 0}, "size: [1, 1, 1]");
        stage.add("exit", "goal", {6, 1, 0});
        Desk desk{stage};
        Document& document = desk.workspace.document;
        desk.trying.start();
        hold(desk, onward(stage), 90);
        desk.trying.stop();
        const std::vector<vec3> played = path_of(desk).feet;
        CHECK(path_of(desk).goal() != nullptr);

        // The wall moves at every frame, and yet paths arrive.
        const PathPreview& preview = desk.trying.preview();
        for (int frame = 0; preview.trail() == nullptr; ++frame) {
            document.preview(set_field(document.committed(), "wall", "at", place(stage, 3 + frame % 2, 0.5)));
            desk.trying.update();
        }
        document.preview(set_field(document.committed(), "wall", "at", place(stage, 5, 0.5)));
        do {
            desk.trying.update();
            REQUIRE(preview.trail() != nullptr);
        } while (preview.is_busy());
        CHECK(preview.trail()->feet.back().x == near(4.5 - hero_radius, 0.03));
        CHECK(preview.trail()->outcome() == "No goal in 1.50 s");
        CHECK(desk.trying.timeline().trail().feet == played);

        document.commit();
        document.undo();
        CHECK(path_of(desk).feet == played);
        document.redo();
        desk.trying.scrub_to(90);
        settle(desk);
        CHECK(desk.hero().x == near(4.5 - hero_radius, 0.03));
    });
}

TEST_CASE("a field that was tuned in play changes as it did then, until it is edited") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero(vec3{0}, "run_speed: 4");
        stage.add("bulb", "lamp", {0, 9, 0});
        Desk desk{stage};
        desk.trying.cursor = cursor_over(stage, {10, 3, 0});
        REQUIRE(desk.trying.start_from_cursor());
        hold(desk, onward(stage), 40);
        desk.edit("hero", "run_speed", 2);
        hold(desk, onward(stage), 40);
        desk.trying.stop();
        const std::vector<vec3> played = path_of(desk).feet;

        Document& document = desk.workspace.document;
        desk.edit("bulb", "at", place(stage, 1, 9));
        document.apply(rename(document.level(), stage.kinds(), "hero", "heroine"));
        CHECK(path_of(desk).feet == played);
        CHECK(desk.trying.preview().trail() != nullptr);

        desk.edit("heroine", "run_speed", 3);
        desk.edit("heroine", "at", place(stage, -5, 0));
        CHECK(path_of(desk).feet.front().x == near(10, 0.03));
        CHECK(speed_at(path_of(desk), 39) == near(3, 0.01));
        CHECK(speed_at(path_of(desk), 79) == near(3, 0.01));
    });
}

TEST_CASE("the path says why it cannot be drawn, and goes with its level") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        Document& document = desk.workspace.document;
        desk.trying.start();
        hold(desk, onward(stage), 10);
        desk.trying.stop();

        desk.edit("hero", "radius", -1);
        settle(desk);
        CHECK(desk.trying.preview().problem().find("radius") != std::string::npos);
        CHECK_THROWS_AS(desk.trying.scrub_to(3), FileError);
        CHECK(desk.trying.session() == nullptr);
        document.undo();
        settle(desk);
        CHECK(desk.trying.preview().problem().empty());

        Level deserted = document.level();
        std::erase_if(deserted.entities, [](const auto& entity) { return entity->name == "hero"; });
        document.apply({"Delete", deserted, std::nullopt});
        settle(desk);
        CHECK_FALSE(desk.trying.preview().problem().empty());
        CHECK(desk.trying.last_play().value().level == stage.level());

        desk.workspace.start_new(Space::two_d);
        CHECK_FALSE(desk.trying.last_play());
        settle(desk);
        CHECK(desk.trying.timeline().film().empty());
        CHECK(desk.trying.preview().problem().empty());
    });
}

TEST_CASE("a play that reached a goal outlasts the restart that follows it") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("exit", "goal", {3, 1, 0}, "restart: true, restart_delay: 0.2");
        Desk desk{stage};
        desk.trying.start();
        hold(desk, onward(stage), 50);
        desk.wait(20);
        REQUIRE(desk.sim().tick() < 50);
        desk.trying.stop();
        CHECK(path_of(desk).goal() != nullptr);
        const PlayedRun played = desk.trying.last_play().value();
        CHECK(played.run.expectations.size() == 1);
        CHECK(play(played.run, played.level, stage.kinds()).empty());
    });
}

}  // namespace fulcrum::test

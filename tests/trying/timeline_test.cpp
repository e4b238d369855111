#include "rewinding.hpp"

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/view/attempt.hpp>
#include <support/folders.hpp>

#include <algorithm>

namespace fulcrum::test {

using namespace editor;

namespace {

/// A drawing's numbers, read with none of the film's code. The dust is left out.
std::vector<float> numbers_of(const DrawList& list) {
    std::vector<float> numbers;
    const auto add = [&](vec3 point) { numbers.insert(numbers.end(), {point.x, point.y, point.z}); };
    for (const Solid& solid : list.solids) {
        add(bounds(solid.shape, solid.pose).low);
        add(bounds(solid.shape, solid.pose).high);
        add({solid.material.color.r, solid.material.color.g, solid.material.color.a});
    }
    for (const PosedSkin& skin : list.skins) {
        for (const mat4& joint : skin.joints) {
            add(skin.pose.to_world(vec3{joint * vec4{1, 2, 3, 1}}));
        }
    }
    for (const Light& light : list.lights) {
        add(light.at * light.brightness);
    }
    for (const Line& line : list.lines) {
        add(line.from + line.to);
    }
    return numbers;
}

std::vector<float> seen_in(const Simulation& sim) {
    DrawList list;
    sim.draw(list, 1);
    return numbers_of(list);
}

std::vector<float> seen_in(const Film& film, std::int64_t tick) {
    DrawList list;
    film.draw(list, tick);
    return numbers_of(list);
}

/// Things that come, go, break, flow, shine and fall about.
void furnish(Stage& stage) {
    stage.floor();
    stage.hero();
    stage.add("wall", "block", {-9, 1, 0});
    stage.add("coin", "coin", {2, 0.8, 0});
    stage.add("bulb", "lamp", {0, 4, 0}, "input: coin.taken");
    stage.add("vase", "crate", {-3, 4, 0}, "break_speed: 3, respawn: false");
    stage.add("parcel", "crate", {-11, 0.4, 0});
    stage.add("chute", "spawner", {-6, 3, 0}, "copies: parcel, spawn: hero.grounded, limit: 1");
    stage.add("pool", "tank", {-14, 2, 0}, "fill: 1");
    stage.add("drain", "valve", {-14, 0.5, 0}, "from: pool, open: 1");
    stage.add("dummy", "ragdoll", {-20, 2, 0});
}

void resume(Desk& desk) {
    desk.trying.session()->set_paused(false);
    settle(desk);
    desk.trying.advance(0);
    REQUIRE_FALSE(desk.trying.is_rewound());
}

/// The first pad is the first player's, so a second one joins, and leans on its stick.
void join_and_run(Desk& desk) {
    PlaySession& session = *desk.trying.session();
    session.set_pads({.first = 0, .guest = 1});
    session.handle(PadAxisEvent{1, PadAxis::left_x, 1});
}

std::uint64_t last_hash(const PlayedRun& played, const Kinds& kinds) {
    std::uint64_t last = 0;
    play(played.run, played.level, kinds, [&](const Simulation& sim) { last = sim.hash(); });
    return last;
}

}  // namespace

TEST_CASE("a scrub shows every tick as it was, in pause and after Stop, with its camera") {
    on_both_desks([](Stage& stage) {
        furnish(stage);
        Desk desk{stage};
        desk.trying.start();
        std::vector<std::vector<float>> pictures{seen_in(desk.sim())};
        std::vector<vec3> cameras{desk.trying.session()->camera().pose.position};
        desk.trying.session()->handle(KeyEvent{onward(stage)});
        for (int tick = 1; tick <= 90; ++tick) {
            desk.trying.session()->handle(KeyEvent{Key::space, tick == 30});
            if (tick == 40) {
                desk.edit("wall", "size", stage.flat() ? Value::List{3, 2} : Value::List{3, 2, 1});
            }
            desk.wait(1);
            pictures.push_back(seen_in(desk.sim()));
            cameras.push_back(desk.trying.session()->camera().pose.position);
        }
        REQUIRE(desk.sim().is_on(desk.sim().signal("vase.broken")));
        REQUIRE(desk.sim().is_on(desk.sim().signal("coin.taken")));
        REQUIRE(desk.sim().value(desk.sim().signal("chute.count")) == 1);

        for (int pass = 0; pass < 2; ++pass) {
            for (int tick = 89; tick >= 0; --tick) {
                CAPTURE(tick);
                desk.trying.scrub_to(tick);
                CHECK(seen_in(desk.trying.timeline().film(), desk.trying.timeline().playhead()) ==
                      pictures[tick]);
                CHECK(vec3{vec2{desk.workspace.camera.camera().pose.position}, 0} ==
                      near({vec2{cameras[tick]}, 0}, 1e-3));
            }
            desk.trying.stop();
            CHECK(desk.trying.timeline().length() == 90);
        }
    });
}

TEST_CASE("a film keeps to its budget by thinning its past, and what it keeps is exact") {
    on_both_desks([](Stage& stage) {
        furnish(stage);
        constexpr std::size_t budget = 400'000;
        Film film{budget};
        PlaySession session{stage.level(), stage.kinds(), {.sound = false}};
        std::vector<std::vector<float>> pictures;
        for (int tick = 0; tick <= 200; ++tick) {
            film.shoot(session.moment());
            pictures.push_back(seen_in(session.simulation()));
            REQUIRE(film.bytes() <= budget);
            session.step_once();
        }
        CHECK(film.frame_at(1).tick == 0);
        CHECK(film.frame_at(195).tick == 195);
        for (int tick = 0; tick <= 200; ++tick) {
            CHECK(seen_in(film, tick) == pictures[film.frame_at(tick).tick]);
        }
    });
}

TEST_CASE("play resumes from any tick with the hashes of the straight play, through tuning and carrying") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("box", "crate", {1.3, 0.4, 0});
        Desk desk{stage};
        desk.trying.start();
        std::vector<std::uint64_t> hashes{desk.sim().hash()};
        const auto play_from = [&](int first, const auto& after_step) {
            for (int tick = first; tick < 80; ++tick) {
                PlaySession& session = *desk.trying.session();
                session.handle(KeyEvent{Key::f, tick == 5});
                session.handle(KeyEvent{onward(stage), tick >= 10});
                session.handle(KeyEvent{Key::space, tick >= 50 && tick < 60});
                if (tick == 20) {
                    desk.edit("hero", "run_speed", 3);
                }
                desk.wait(1);
                after_step();
            }
            desk.trying.session()->handle(KeyEvent{onward(stage), false});
            desk.trying.session()->handle(FocusEvent{true});
        };
        play_from(0, [&] { hashes.push_back(desk.sim().hash()); });
        REQUIRE(desk.sim().view_of(desk.sim().find("hero"), 1).carried);
        const std::string straight = format_run(desk.trying.last_play().value().run, "a.run.yaml");

        for (const int tick : {79, 55, 21}) {
            CAPTURE(tick);
            if (tick == 55) {
                desk.trying.stop();
            }
            desk.trying.scrub_to(tick);
            resume(desk);
            CHECK(desk.trying.timeline().length() == tick);
            CHECK(desk.sim().hash() == hashes[tick]);
            play_from(tick, [&] { CHECK(desk.sim().hash() == hashes[desk.sim().tick()]); });
            CHECK(format_run(desk.trying.last_play().value().run, "a.run.yaml") == straight);
        }
    });
}

TEST_CASE("tuning that a rewind goes back past, or that is made while rewound, comes in where play resumes") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        desk.trying.start();
        hold(desk, onward(stage), 30);
        desk.edit("hero", "run_speed", 2);
        hold(desk, onward(stage), 30);
        desk.trying.scrub_to(12);
        desk.edit("hero", "jump_height", 3);
        settle(desk);
        CHECK(desk.trying.last_play().value().run.steps() == 60);

        desk.trying.step_once();
        desk.wait(1);
        const PlayedRun played = desk.trying.last_play().value();
        CHECK(played.run.steps() == 13);
        REQUIRE(played.run.changes.size() == 2);
        CHECK(played.run.changes[0].time == 0.2);
        CHECK(played.run.changes[1].time == 0.2);
        CHECK(last_hash(played, stage.kinds()) == desk.sim().hash());
        CHECK(desk.trying.plots.tick() == 13);
    });
}

TEST_CASE("any tick of a shipped run that works levers and carries can be opened, and matches its replay") {
    const Kinds kinds = builtin_kinds();
    for (const char* name : {"three-rooms-2d", "three-rooms-3d"}) {
        const Run run = load_run(source_folder() / "levels/runs" / (std::string{name} + ".run.yaml"));
        Workspace workspace{kinds};
        workspace.open(run.level);
        // Up to a while after the hand first takes hold.
        Attempt straight{workspace.document.level(), kinds, {.replay = &run}};
        while (!straight.simulation().view_of(straight.player().value(), 1).grabbed) {
            REQUIRE_FALSE(straight.replay_ended());
            straight.step({});
        }
        for (int count = 0; count < 20; ++count) {
            straight.step({});
        }
        Run start = run;
        start.duration = straight.simulation().time() + 0.5;

        Trying trying{workspace, false};
        trying.open(start, straight.simulation().tick());
        while (!trying.has_caught_up()) {
            trying.update();
            trying.advance(0.1);
            std::this_thread::yield();
        }
        CHECK(trying.session()->paused());
        CHECK(trying.session()->simulation().hash() == straight.simulation().hash());
        CHECK(seen_in(trying.timeline().film(), trying.timeline().playhead()) ==
              seen_in(straight.simulation()));
        CHECK(trying.timeline().length() == start.steps());
    }
}

TEST_CASE("a run is watched at real speed, and one that does not suit the level changes nothing") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        Run run{.duration = 1, .inputs = {{.changes = {{"move", Value::List{1, 0}}}}}};
        desk.trying.watch(run);
        while (desk.trying.is_busy()) {
            desk.trying.update();
        }
        desk.wait(45);
        CHECK(desk.trying.timeline().playhead() == 45);
        desk.wait(30);
        CHECK(desk.trying.timeline().playhead() == 60);
        CHECK_FALSE(desk.trying.is_watching());

        run.inputs[0].player = "nobody";
        CHECK_THROWS_AS(desk.trying.open(run, 0), FileError);
        CHECK(desk.trying.timeline().playhead() == 60);
    });
}

TEST_CASE("a run whose `set` fails is shown as far as it goes") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        for (const double time : {0.5, 0.0}) {
            desk.trying.open({.duration = 1, .changes = {{time, "hero", "radius", 1}}}, 50);
            std::optional<std::string> remark;
            while (!remark) {
                remark = desk.trying.update();
            }
            CHECK(remark->starts_with("The run ends early: cannot set `hero.radius`"));
            resume(desk);
            CHECK(desk.sim().tick() == std::lround(time * 60));
        }
    });
}

TEST_CASE("a rewind takes the level's second player back too, and its guest plays on") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        stage.add("friend", "player", {3, 0, 0});
        Desk desk{stage};
        const auto place_of_friend = [&] { return desk.sim().pose(desk.sim().find("friend")).position; };
        desk.trying.start();
        join_and_run(desk);
        desk.wait(20);
        const std::uint64_t hash = desk.sim().hash();
        const vec3 place = place_of_friend();
        REQUIRE(glm::distance(place, vec3{3, 0, 0}) > 0.5F);
        desk.wait(20);

        desk.trying.scrub_to(20);
        resume(desk);
        CHECK(desk.sim().hash() == hash);
        desk.trying.session()->handle(PadButtonEvent{1, PadButton::south});
        desk.wait(10);
        CHECK(place_of_friend().y > 0.5F);
        CHECK(last_hash(*desk.trying.last_play(), stage.kinds()) == desk.sim().hash());
    });
}

TEST_CASE("the timeline ends where a twin joins, and does not outlast a restart") {
    on_both_desks([](Stage& stage) {
        stage.floor();
        stage.hero();
        Desk desk{stage};
        desk.trying.start();
        desk.wait(20);
        const std::uint64_t hash = desk.sim().hash();
        join_and_run(desk);
        desk.wait(20);
        CHECK(desk.trying.timeline().length() == 20);

        desk.trying.scrub_to(20);
        resume(desk);
        CHECK(desk.sim().hash() == hash);
        desk.wait(5);
        CHECK(desk.trying.timeline().length() == 25);

        join_and_run(desk);
        desk.trying.restart();
        desk.wait(5);
        CHECK_FALSE(desk.trying.has_last_play());
    });
}

}  // namespace fulcrum::test

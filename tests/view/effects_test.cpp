#include <fulcrum/level/level_file.hpp>
#include <fulcrum/look/skin.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/view/effects.hpp>
#include <support/check.hpp>

#include <algorithm>
#include <string>

namespace fulcrum::test {
namespace {

/// A player 4 m over a floor, and the effects that watch it.
struct Drop {
    explicit Drop(Space space) : sim{parse_level(text(space), "drop.yaml", kinds).level, kinds} {}

    static std::string text(Space space) {
        const std::string z = space == Space::two_d ? "]" : ", 0]";
        const std::string depth = space == Space::two_d ? "]" : ", 80]";
        return std::string{"fulcrum: 1\nspace: "} + (space == Space::two_d ? "2d" : "3d") +
               "\nentities:\n  floor: {kind: block, at: [0, -1" + z + ", size: [80, 2" + depth +
               "}\n  hero: {kind: player, at: [0, 4" + z + "}\n";
    }

    void play(int steps, const Input& input = {}) {
        for (int step = 0; step < steps; ++step) {
            sim.set_input(sim.find("hero"), input);
            sim.step();
            effects.observe(sim);
        }
    }

    void play_until(std::string_view event, const Input& input = {}) {
        do {
            play(1, input);
            REQUIRE(sim.time() < 10);
        } while (std::ranges::count(sim.events(), event, &Event::name) == 0);
    }

    DrawList drawn(bool with_effects = true) const {
        DrawList list;
        sim.draw(list, 1);
        if (with_effects) {
            effects.draw(list, sim, 1);
        }
        return list;
    }

    float stretch() const {
        return bounds(drawn().skins.at(0)).size().y / bounds(drawn(false).skins.at(0)).size().y;
    }

    Kinds kinds = builtin_kinds();
    Simulation sim;
    Effects effects;
};

}  // namespace

TEST_CASE("a landing raises dust and squashes the player, a jump stretches it, and both pass") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Drop drop{space};
        drop.play(5);
        CHECK(drop.drawn().motes.empty());
        drop.play_until("landed");
        CHECK(drop.drawn().motes.size() > 4);
        CHECK(drop.stretch() < 0.9F);
        drop.play(60);
        CHECK(drop.drawn().motes.empty());
        CHECK(drop.stretch() == near(1, 1e-3));
        drop.play_until("jumped", {.jump = true});
        CHECK(drop.stretch() > 1.1F);
    }
}

TEST_CASE("running raises no dust, and turning round does") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Drop drop{space};
        drop.play(120, {.move = {1, 0}});
        CHECK(drop.drawn().motes.empty());
        drop.play(4, {.move = {-1, 0}});
        CHECK_FALSE(drop.drawn().motes.empty());
    }
}

TEST_CASE("a coin sparkles, and a fresh simulation forgets it") {
    Drop drop{Space::two_d};
    drop.sim.step();
    drop.sim.emit({"coin", {}, {3, 1, 0}});
    drop.effects.observe(drop.sim);
    CHECK(std::ranges::count(drop.drawn().motes, Mote::Form::star, &Mote::form) > 4);

    Drop fresh{Space::two_d};
    fresh.effects = drop.effects;
    fresh.play(1);
    CHECK(fresh.drawn().motes.empty());
}

TEST_CASE("the shadow under a player reaches the floor, and little further") {
    const Drop drop{Space::three_d};
    const DropShadow shadow = drop.drawn().drop_shadows.at(0);
    CHECK(shadow.from.y - shadow.drop < 0);
    CHECK(shadow.from.y - shadow.drop > -1);
}

}  // namespace fulcrum::test

#include "listener.hpp"

#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum::test {
namespace {

/// The knock of a cube that falls so far onto stone.
Tone knock_of(const Stage& settings, float drop, float mass, float size = 0.8F, Stuff stuff = Stuff::wood) {
    Stage stage = settings.twin();
    stage.floor(-9, 9, 0, "material: tiles");
    stage.add("box", "crate", y_axis * (size / 2 + drop),
              fmt::format("size: [{0}, {0}, {0}], mass: {1}, material: {2}", size, mass,
                          stuff == Stuff::wood ? "planks" : "metal"));
    const Listener::Heard heard = Listener{stage}.play(1);
    CHECK(heard.all("impact", stuff).size() <= 2);
    CHECK(!heard.all("impact", Stuff::stone).empty());
    return heard.loudest("impact", stuff);
}

double strongest_hertz(const Frames& frames) {
    std::map<double, int> by_amplitude;
    for (int hertz = 100; hertz < 1000; hertz += 5) {
        by_amplitude[amplitude_at(std::span{frames}.first(sample_rate / 10), hertz)] = hertz;
    }
    return by_amplitude.rbegin()->second;
}

class Bell final : public Prop, public Audible {
public:
    explicit Bell(Setup& setup) : sim_{setup.sim()} { setup.add_body({.parts = {{Box{{9, 1, 9}}}}}); }

    void add_noises(std::vector<Noise>& noises) const override {
        if (sim_.tick() == 3) {
            noises.push_back({.stock = "coin", .pitch = 0.5F});
        }
    }

    std::optional<Stuff> stuff() const override { return Stuff::ice; }

private:
    Simulation& sim_;
};

}  // namespace

TEST_CASE("an impact's loudness follows its impulse") {
    in_both_spaces([](Stage& stage) {
        float quieter = 0;
        for (const auto& [drop, mass] : {std::pair{0.1F, 1.0F}, {0.1F, 10}, {0.5F, 10}, {2, 10}, {2, 200}}) {
            const std::string label = fmt::format("{} kg from {} m", mass, drop);
            INFO(label);
            const Tone knock = knock_of(stage, drop, mass);
            const float root = std::sqrt(mass * std::sqrt(2 * 9.81F * drop) / 30);
            CHECK(knock.gain == near(root / (1 + root), 0.08));
            CHECK(std::exchange(quieter, level_of(rendered(knock)).x) < level_of(rendered(knock)).x);
        }
    });
}

TEST_CASE("a small thing sounds higher than a large one, and metal rings on after wood") {
    in_both_spaces(
        [](Stage& stage) {
            const double small = strongest_hertz(rendered(knock_of(stage, 1, 10, 0.3F)));
            const double large = strongest_hertz(rendered(knock_of(stage, 1, 10, 1.2F)));
            CHECK(small / large == near(2, 0.15));
            const auto tail = [&](Stuff stuff) {
                const Frames frames = rendered(knock_of(stage, 1, 10, 0.8F, stuff));
                return peak_of(std::span{frames}.last(sample_rate / 10));
            };
            CHECK(tail(Stuff::wood) == 0);
            CHECK(tail(Stuff::metal) > 0.05F);
        },
        {60});
}

TEST_CASE("what rests, slides, rolls or rides is silent") {
    in_both_spaces([](Stage& stage) {
        stage.floor(-3, 3);
        stage.slab(3, 40, -1, 0, "conveyor: 2");
        stage.add("lift", "platform", {-8, -0.25F, 0}, "size: [3, 0.5, 3], path: [[0, 0, 0], [0, 20, 0]]");
        const std::array places{0.0F, 6.0F, -8.0F};
        for (int index = 0; index < 9; ++index) {
            // A top-heavy stack would be tipped by the belt, and knock.
            const int storey = index / 3;
            stage.add(
                fmt::format("box{}", index), "crate",
                {places.at(index % 3), 0.4F + 0.8F * static_cast<float>(storey), 0},
                fmt::format("size: [1.6, 0.8, 1.6], mass: {}", storey == 2 && index % 3 != 1 ? 60 : 10));
        }
        stage.ramp({-60, -20, 0}, 25, 48);
        stage.add("ball", "crate", {-19, -0.6F, 0}, "shape: ball, size: [0.4, 0.4, 0.4]");
        stage.add("sledge", "crate", {-17.5F, 0.2F, 0},
                  "size: [0.8, 0.3, 0.8], rotation: [0, 0, 25], friction: 0.1");
        Listener listener{stage};
        listener.play(1);
        CHECK(listener.play(1.5F).begun.empty());
        CHECK(glm::length(stage.velocity("ball")) > 4);
        CHECK(glm::length(stage.velocity("sledge")) > 3);
        CHECK(stage.velocity("box7").x == near(2, 0.1));
    });
}

TEST_CASE("a box that topples knocks as its side comes down") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("post", "crate", {0, 1, 0}, "size: [0.4, 2, 1], rotation: [0, 0, 20]");
        Listener listener{stage};
        listener.play(0.4F);
        CHECK(listener.play(2).loudest("impact").gain > 0.3F);
    });
}

TEST_CASE("walking on a light crate, or pushing one, is no clatter") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("mat", "crate", {0, 0.1F, 0}, "size: [3, 0.2, 3], mass: 2");
        stage.add("box", "crate", {4, 0.6F, 0}, "size: [2, 1.2, 2]");
        stage.hero({-1, 0.22F, 0});
        Listener listener{stage};
        listener.play(0.5F);
        stage.input.move = {1, 0};
        CHECK(listener.play(3).all("impact").size() <= 2);
        CHECK(stage.at("box").x > 8);
    });
}

TEST_CASE("an avalanche is capped, and listening changes no hash") {
    in_both_spaces(
        [](Stage& heard) {
            Stage unheard = heard.twin();
            for (Stage* stage : {&heard, &unheard}) {
                stage->floor();
                for (int index = -15; index < 15; ++index) {
                    stage->add(fmt::format("box{}", index + 15), "crate", {index, 1, 0},
                               "size: [0.8, 0.8, 0.8]");
                }
            }
            CHECK(Listener{heard}.play(1).most_in_a_step == Hearing::most_impacts);
            unheard.play(1);
            CHECK(heard.sim().hash() == unheard.sim().hash());
        },
        {60});
}

TEST_CASE("steps come by the pace, and sound of what is underfoot") {
    in_both_spaces([](Stage& stage) {
        stage.slab(-5, 17, -1, 0, "material: planks");
        stage.slab(17, 60, -1, 0, "material: metal");
        stage.hero();
        Listener listener{stage};
        listener.play(0.3F);
        CHECK(listener.play(0.5F).begun.empty());
        stage.input.move = {1, 0};
        const Listener::Heard running = listener.play(34.0F / 6);
        // 17 m of each, at 1.7 m a pace.
        CHECK(static_cast<double>(running.all("step", Stuff::wood).size()) == near(10, 1));
        CHECK(static_cast<double>(running.all("step", Stuff::metal).size()) == near(10, 1));
        stage.input.move = {0.2F, 0};
        listener.play(0.5F);
        const Listener::Heard walking = listener.play(3.5F);
        CHECK(static_cast<double>(walking.begun.size()) == near(1.2 * 3.5 / 0.7, 1));
        CHECK(walking.loudest("step", Stuff::metal).gain < running.loudest("step", Stuff::metal).gain);
    });
}

TEST_CASE("a rider takes no steps") {
    in_both_spaces([](Stage& stage) {
        stage.add("lift", "platform", y_axis * -0.25F, "size: [3, 0.5, 3], path: [[0, 0, 0], [20, 9, 0]]");
        stage.hero();
        Listener listener{stage};
        listener.play(0.5F);
        CHECK(listener.play(1.5F).begun.empty());
    });
}

TEST_CASE("a hinge creaks louder and higher the faster it turns, and a gate rumbles while it moves") {
    in_both_spaces(
        [](Stage& settings) {
            vec2 slower{0};
            for (const int speed : {20, -60, 180, 540}) {
                Stage stage = settings.twin();
                stage.add("mill", "wheel", vec3{0}, fmt::format("motor: {}, speed: 1", speed));
                const Frames creak = rendered(Listener{stage}.play(1).loudest("creak"), 1);
                const vec2 faster{level_of(creak).x, brightness_of(creak)};
                CHECK(faster.x > slower.x);
                CHECK(faster.y > slower.y);
                slower = faster;
            }
            settings.add("still", "door", {5, 0, 0});
            settings.add("gate", "gate", vec3{0}, "slide: [0, 2, 0], speed: 2, open: 1");
            Listener listener{settings};
            const Listener::Heard opening = listener.play(0.5F);
            CHECK(opening.held.size() == 1);
            CHECK(opening.loudest("rumble").gain > 0.3F);
            CHECK(listener.play(2).held.empty());
        },
        {60});
}

TEST_CASE("water is heard by how much really runs") {
    in_both_spaces(
        [](Stage& settings) {
            float less = 0;
            for (const float open : {0.0F, 0.1F, 0.5F, 1.0F}) {
                Stage stage = settings.twin();
                stage.add("full", "tank", {-3, 0, 0}, "size: [1, 1, 1], fill: 0.5");
                stage.add("empty", "tank", {3, 0, 0}, "size: [1, 1, 1]");
                stage.add("tap", "valve", vec3{0}, fmt::format("from: full, to: empty, open: {}", open));
                Listener listener{stage};
                const Listener::Heard early = listener.play(0.2F);
                REQUIRE(early.held.size() == (open > 0 ? 1 : 0));
                if (open > 0) {
                    CHECK(std::exchange(less, early.loudest("water").gain) < early.loudest("water").gain);
                    CHECK(early.loudest("water").pan > 0.3F);
                }
                // Wide open, it has run dry after a second.
                CHECK(listener.play(1).held.empty() == (open == 0 || open == 1));
            }
        },
        {60});
}

TEST_CASE("what falls into a tank splashes once, and not if that is empty") {
    in_both_spaces([](Stage& settings) {
        for (const float fill : {0.0F, 0.7F}) {
            Stage stage = settings.twin();
            stage.floor(-9, 9, -1.1F);
            stage.add("pool", "tank", vec3{0}, fmt::format("size: [3, 2, 3], fill: {}", fill));
            stage.add("box", "crate", {0, 2, 0}, "size: [0.6, 0.6, 0.6], mass: 170");
            CHECK(Listener{stage}.play(2).all("splash").size() == (fill > 0 ? 1 : 0));
        }
    });
}

TEST_CASE("a game's own kind makes noises, and says what it is made of") {
    in_both_spaces(
        [](Stage& stage) {
            stage.kinds().add({{.name = "test:bell"},
                               [](const Fields&) { return Figure{}; },
                               [](Setup& setup) { return std::make_unique<Bell>(setup); }});
            stage.add("bell", "test:bell", vec3{0});
            Listener listener{stage};
            CHECK(listener.play(0.2F).loudest("coin").pitch == 0.5F);
            Entity late{.name = "late", .kind = "crate"};
            late.set("at", to_value({0, 2, 0}, stage.sim().space()));
            const EntityId crate = stage.sim().spawn(late);
            CHECK(!listener.play(1).all("impact", Stuff::ice).empty());
            stage.sim().remove(crate);
            CHECK(listener.play(0.2F).begun.empty());
        },
        {60});
}

}  // namespace fulcrum::test

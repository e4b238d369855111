// Tanks, valves, and what floats.

#include <fulcrum/base/random.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/props/tank.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

constexpr float density_of_water = 1000;

/// A solid tank whose bottom is at -3 and whose water's surface is at 0.
void add_pool(Stage& stage) {
    stage.add("pool", "tank", {0, -1, 0}, "size: [8, 4, 8], fill: 0.75, ignores: []");
}

/// A body in 2D is a metre deep.
float footprint(const Stage& stage, vec3 size) {
    return size.x * (stage.flat() ? 1 : size.z);
}

void add_box(Stage& stage, const char* name, vec3 at, vec3 size, float mass) {
    stage.add(name, "crate", at, fmt::format("size: [{}, {}, {}], mass: {}", size.x, size.y, size.z, mass));
}

std::vector<Water> water_in_tanks(const Simulation& sim, int count) {
    std::vector<Water> water;
    water.reserve(count);
    for (int index = 0; index < count; ++index) {
        water.push_back(sim.prop_as<Tank>(sim.find(fmt::format("tank{}", index)))->reservoir().water());
    }
    return water;
}

}  // namespace

TEST_CASE("a valve moves its flow times its opening, until a tank is full or empty") {
    in_both_spaces([](Stage& stage) {
        stage.add("upper", "tank", {0, 4, 0}, "size: [2, 1, 1], fill: 1");
        stage.add("lower", "tank", {4, 1, 0}, "size: [1, 1, 1]");
        stage.add("tap", "valve", {2, 3, 0}, "from: upper, to: lower, flow: 2, open: 0.25");
        stage.add("small", "tank", {10, 4, 0}, "size: [1, 1, 1], fill: 0.5");
        stage.add("large", "tank", {14, 1, 0}, "size: [4, 1, 1]");
        stage.add("drain", "valve", {12, 3, 0}, "from: small, to: large, open: true");
        stage.play(1.5F);
        CHECK(stage.value("lower.level") == near(0.75, 1e-6));
        CHECK(stage.value("tap.rate") == near(0.5, 1e-6));
        stage.play(1);
        CHECK(stage.value("lower.level") == 1);
        CHECK(stage.value("upper.volume") == 1);
        CHECK(stage.value("small.level") == 0);
        CHECK(stage.value("large.level") == 0.125);
        CHECK(stage.value("tap.flowing") == 0);
    });
}

TEST_CASE("valves share a tank's last water in proportion to their flows") {
    in_both_spaces([](Stage& stage) {
        stage.add("source", "tank", vec3{0}, "size: [1, 1, 1], fill: 1");
        stage.add("left", "tank", {-3, 0, 0}, "size: [1, 1, 1]");
        stage.add("right", "tank", {3, 0, 0}, "size: [1, 1, 1]");
        stage.add("a", "valve", {-1.5F, 0, 0}, "from: source, to: left, flow: 7, open: 1");
        stage.add("b", "valve", {1.5F, 0, 0}, "from: source, to: right, flow: 21, open: 1");
        stage.play(0.5F);
        CHECK(stage.value("left.level") == near(0.25, 1e-6));
        CHECK(stage.value("right.level") == near(0.75, 1e-6));
    });
}

TEST_CASE("any network of valves keeps every drop, and does the same in any order") {
    constexpr int tanks = 5;
    for (std::uint32_t seed = 1; seed <= 10; ++seed) {
        CAPTURE(seed);
        in_both_spaces(
            [=](Stage& stage) {
                Random random{seed * 7919};
                for (int index = 0; index < tanks; ++index) {
                    stage.add(fmt::format("tank{}", index), "tank",
                              x_axis * (4.0F * static_cast<float>(index)),
                              fmt::format("size: [{}, 1, 1], fill: {}", random.between(0.1F, 3),
                                          random.between(0, 1)));
                }
                for (int index = 0; index < 9; ++index) {
                    const int from = random.below(tanks);
                    stage.add(fmt::format("valve{}", index), "valve", y_axis * 3.0F,
                              fmt::format("from: tank{}, to: tank{}, flow: {}, open: {}", from,
                                          (from + 1 + random.below(tanks - 1)) % tanks, random.between(0, 20),
                                          random.chance(0.5F) ? "1" : "tank0.level"));
                }
                Level reversed = stage.level();
                std::reverse(reversed.entities.begin(), reversed.entities.end());
                Simulation twin{reversed, stage.kinds()};
                const std::vector<Water> first = water_in_tanks(twin, tanks);
                for (int step = 0; step < 120; ++step) {
                    stage.play(stage.dt());
                    twin.step();
                    const std::vector<Water> now = water_in_tanks(stage.sim(), tanks);
                    REQUIRE(now == water_in_tanks(twin, tanks));
                    Water gained = 0;
                    for (int index = 0; index < tanks; ++index) {
                        gained += now[index] - first[index];
                        REQUIRE(stage.value(fmt::format("tank{}.level", index)) == near(0.5, 0.5));
                    }
                    REQUIRE(gained == 0);
                }
                CHECK(water_in_tanks(twin, tanks) != first);
            },
            {60});
    }
}

TEST_CASE("a valve must join two tanks, and stops when one is removed") {
    in_both_spaces(
        [](Stage& stage) {
            for (const auto& [to, word] :
                 {std::pair{"box", "must name a `tank`"}, std::pair{"a", "another tank"}}) {
                Stage wrong = stage.twin();
                wrong.add("a", "tank", vec3{0});
                wrong.add("box", "crate", vec3{0});
                wrong.add("tap", "valve", vec3{0}, fmt::format("from: a, to: {}", to));
                const std::string said = FileError{validate(wrong.level(), wrong.kinds())}.what();
                CHECK_MESSAGE(said.find(word) != std::string::npos, said);
            }
            stage.add("a", "tank", vec3{0}, "fill: 1");
            stage.add("b", "tank", {4, 0, 0});
            stage.add("tap", "valve", {2, 0, 0}, "from: a, to: b, open: 1");
            stage.sim().remove(stage.sim().find("b"));
            stage.play(0.5F);
            CHECK(stage.value("a.level") == 1);
        },
        {60});
}

TEST_CASE("a crate settles where it displaces its own mass, from cork to nearly water") {
    for (const float density : {0.2F, 20.0F, 250.0F, 800.0F}) {
        CAPTURE(density);
        in_both_spaces([=](Stage& stage) {
            constexpr vec3 size{1.2F, 0.4F, 0.9F};
            add_pool(stage);
            add_box(stage, "raft", {0, 1, 0}, size, density * footprint(stage, size) * size.y);
            stage.play(6);
            CHECK(stage.at("raft").y == near(size.y * (0.5 - density / density_of_water), 0.003));
            CHECK(glm::length(stage.velocity("raft")) < 0.005F);
        });
    }
}

TEST_CASE("a ball of half the water's density floats half under, and a denser one sinks") {
    in_both_spaces([](Stage& stage) {
        constexpr float radius = 0.5F;
        const float displaced = density_of_water * pi * radius * radius * (stage.flat() ? 1 : radius * 4 / 3);
        add_pool(stage);
        stage.add("light", "crate", {-2, 0.5F, 0},
                  fmt::format("shape: ball, size: [1, 1, 1], mass: {}", displaced / 2));
        stage.add("heavy", "crate", {2, 0.5F, 0},
                  fmt::format("shape: ball, size: [1, 1, 1], mass: {}", displaced * 1.5F));
        stage.play(6);
        CHECK(stage.at("light").y == near(0, 0.015));
        CHECK(stage.at("heavy").y == near(-3 + radius, 0.02));
    });
}

TEST_CASE("a plank that is dropped on its end comes to lie flat") {
    in_both_spaces([](Stage& stage) {
        stage.add("plank", "crate", {0, 1, 0}, "size: [2, 0.2, 0.8], mass: 120, rotation: [0, 0, 70]");
        add_pool(stage);
        stage.play(8);
        const vec3 along = stage.sim().pose(stage.sim().find("plank")).rotation * x_axis;
        CHECK(along.y == near(0, 0.01));
    });
}

TEST_CASE("a raft sinks by the weight of the character or the cargo on it") {
    for (const bool cargo : {false, true}) {
        CAPTURE(cargo);
        in_both_spaces([=](Stage& stage) {
            constexpr vec3 size{1.6F, 0.4F, 1.2F};
            add_pool(stage);
            add_box(stage, "raft", {0, 0.2F, 0}, size, 20);
            if (cargo) {
                add_box(stage, "cargo", {0, 0.62F, 0}, vec3{0.4F}, 70);
            } else {
                stage.hero({0, 0.45F, 0});
            }
            stage.play(4);
            const float draught = (20 + 70) / (density_of_water * footprint(stage, size));
            CHECK(stage.at("raft").y == near(size.y / 2 - draught, 0.003));
            CHECK(stage.play(1).airborne_steps == 0);
        });
    }
}

TEST_CASE("an ordinary crate afloat can be stood on, off its middle") {
    in_both_spaces([](Stage& stage) {
        add_pool(stage);
        stage.add("box", "crate", {0, 0.4F, 0});
        stage.hero({0.15F, 1.2F, 0});
        stage.play(6);
        const Stage::Take after = stage.play(1);
        CHECK(after.airborne_steps == 0);
        CHECK(wander(after.path) < 0.02F);
        CHECK(stage.at().y > 0.5F);
    });
}

TEST_CASE("rising water lifts a sleeping crate, and leaves one beside the tank alone") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("store", "tank", {-10, 5, 0}, "size: [3, 2, 3], fill: 1");
        stage.add("basin", "tank", {0, 1.08F, 0}, "size: [3, 2, 3], ignores: []");
        stage.add("later", "delay", vec3{0}, "input: 1, time: 3");
        stage.add("tap", "valve", {-5, 4, 0}, "from: store, to: basin, flow: 20, open: later.value");
        stage.add("inside", "crate", {0, 0.5F, 0});
        stage.add("beside", "crate", {2, 0.41F, 0});
        stage.play(7);
        CHECK(stage.at("inside").y ==
              near(2.08 + 0.4 - 10 / (density_of_water * footprint(stage, vec3{0.8F})), 0.005));
        CHECK(stage.at("beside") == near({2, 0.4F, 0}, 0.02));
    });
}

TEST_CASE("a tank is in the way in 3D, and by default not in 2D") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.hero();
            stage.add("basin", "tank", {3, 1, 0}, "size: [2, 2, 2], fill: 1");
            stage.input.move = {1, 0};
            stage.play(2);
            CHECK((stage.at().x > 5) == stage.flat());
        },
        {60});
}

// Shapes of level that the seeded courses lack.

#include <solve/solving.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// In 3D, so that nothing can be gone round.
void wall_in(Stage& stage) {
    if (!stage.flat()) {
        stage.add("back", "block", {0, 0, -2.5F}, "size: [120, 60, 1]");
        stage.add("front", "block", {0, 0, 2.5F}, "size: [120, 60, 1]");
    }
}

void check_shape(const std::function<void(Stage&)>& lay) {
    at_60_hz([&](Stage& stage) {
        lay(stage);
        check_solved(stage);
    });
}

}  // namespace

TEST_CASE("shape: up through one-way floors") {
    check_shape([](Stage& stage) {
        stage.floor(-6, 6);
        for (int floor = 1; floor <= 5; ++floor) {
            const float top = 1.1F * static_cast<float>(floor);
            stage.slab(-6, 6, top - 0.1F, top, "one_way: true");
        }
        stage.hero();
        stage.add("exit", "goal", {3, 7.5F, 0});
    });
}

TEST_CASE("shape: down through one-way floors") {
    check_shape([](Stage& stage) {
        wall_in(stage);
        stage.slab(-7, -6, -10, 5);
        stage.slab(6, 7, -10, 5);
        stage.slab(-6, 6, -0.1F, 0, "one_way: true");
        stage.slab(-6, 6, -4.1F, -4, "one_way: true");
        stage.floor(-6, 6, -8);
        stage.hero();
        stage.add("exit", "goal", {3, -7, 0});
    });
}

TEST_CASE("shape: a leap to a ladder that hangs over a pit") {
    check_shape([](Stage& stage) {
        stage.floor(-4, 0);
        stage.slab(3, 7, -1, 7);
        stage.add("ladder", "ladder", {2.7F, 4, 0}, "size: [0.7, 6, 0.6], rotation: [0, -90, 0]");
        stage.hero({-2, 0, 0}, "abilities: [climb]");
        stage.add("exit", "goal", {5, 8, 0});
    });
}

TEST_CASE("shape: a long crawlway, and a second one up a step") {
    check_shape([](Stage& stage) {
        wall_in(stage);
        stage.floor(-2, 12);
        stage.slab(2, 9, 1.3F, 10);
        stage.slab(12, 22, -1, 1);
        stage.slab(13, 18, 2.3F, 10);
        stage.hero();
        stage.add("exit", "goal", {20, 2, 0});
    });
}

TEST_CASE("shape: a way that leads far from the goal first") {
    check_shape([](Stage& stage) {
        stage.floor(-50, 5);
        stage.slab(-40, 5, 3.9F, 4.4F);
        stage.slab(-46, -44, 0, 1.1F);
        stage.slab(-48, -46, 0, 2.2F);
        stage.slab(-50, -48, 0, 3.3F);
        stage.slab(-46, -42, 4.2F, 4.4F);
        stage.add("guard", "walker", {0, 0, 0}, "range: 3, stompable: false");
        stage.hero({-6, 0, 0});
        stage.add("exit", "goal", {2, 5.4F, 0});
    });
}

TEST_CASE("shape: spinning platforms") {
    check_shape([](Stage& stage) {
        lay_gap(stage, 19);
        const std::string spin = stage.flat() ? "15" : "50";
        stage.add("first", "platform", {5, -0.2F, 0}, "size: [7, 0.4, 1], spin: " + spin);
        stage.add("second", "platform", {14, -0.2F, 0}, "size: [7, 0.4, 1], spin: -" + spin);
    });
}

TEST_CASE("shape: a timed door that leaves little time for the hurdles before it") {
    check_shape([](Stage& stage) {
        stage.floor(-4, 8);
        stage.floor(11, 32);
        stage.slab(17, 18, 0, 1);
        stage.add("button", "button", {0, 2.6F, 0}, "mode: timed, time: 4.5");
        stage.add("gate", "gate", {26, 2.05F, 0},
                  "size: [0.4, 4, 20], slide: [0, 3, 0], speed: 8, open: button.pressed");
        stage.hero();
        stage.add("exit", "goal", {30, 1, 0});
    });
}

TEST_CASE("shape: against one belt, and a jump that needs the speed of another") {
    check_shape([](Stage& stage) {
        stage.floor(-16, -14);
        stage.floor(-14, -7, 0, "conveyor: -4.5");
        stage.floor(-7, 0, 0, "conveyor: 4");
        stage.floor(6.5F, 10);
        stage.hero({-15, 0, 0});
        stage.add("exit", "goal", {9, 1, 0});
    });
}

TEST_CASE("shape: islands of ice, the last under a ledge that faces back") {
    check_shape([](Stage& stage) {
        stage.floor(-10, 0, 0, "friction: 0.03");
        stage.floor(3.5F, 6, 0, "friction: 0.03");
        stage.floor(9.5F, 16, 1, "friction: 0.03");
        stage.slab(13, 16, 1, 2.1F, "friction: 0.03");
        stage.slab(8, 11, 3.1F, 3.2F, "friction: 0.03");
        stage.hero({-1, 0, 0});
        stage.add("exit", "goal", {9, 5.5F, 0});
    });
}

TEST_CASE("shape: a tall shaft whose walls are thorny by turns") {
    check_shape([](Stage& stage) {
        stage.floor(-2, 2);
        stage.slab(-3, -1.5F, 0, 18);
        stage.slab(1.5F, 6, 0, 14);
        stage.add("low", "hazard", {1.5F, 5, 0}, "size: [0.4, 2, 12]");
        stage.add("high", "hazard", {-1.5F, 10, 0}, "size: [0.4, 2, 12]");
        stage.hero({0, 0, 0}, "abilities: [wall_jump]");
        stage.add("exit", "goal", {4, 15, 0});
    });
}

TEST_CASE("shape: a gap for a dash alone, and one for two jumps and a dash") {
    check_shape([](Stage& stage) {
        stage.floor(-4, 0);
        stage.floor(3, 8);
        stage.add("thorns", "hazard", {1.5F, 4, 0}, "size: [5, 4, 30]");
        stage.floor(18, 22);
        stage.hero({-3, 0, 0}, "abilities: [dash, double_jump]");
        stage.add("exit", "goal", {20, 1, 0});
    });
}

TEST_CASE("shape: a goal that rides a platform, and is long in coming") {
    check_shape([](Stage& stage) {
        stage.floor(-4, 0);
        stage.add("raft", "platform", {33, -0.2F, 0},
                  "size: [2, 0.4, 2], speed: 2, path: [[0, 0, 0], [-29, 0, 0]]");
        stage.add("exit", "goal", {0, 1.2F, 0}, "parent: raft");
        stage.hero({-2, 0, 0});
    });
}

TEST_CASE("shape: a ledge that only a held bounce off a walker reaches") {
    check_shape([](Stage& stage) {
        stage.floor(-8, 0);
        stage.slab(0, 4, -1, 2.6F);
        stage.add("spring", "walker", {-2.5F, 0, 0}, "range: 1.5");
        stage.hero({-7, 0, 0});
        stage.add("exit", "goal", {3, 3.6F, 0});
    });
}

TEST_CASE("shape: a change between two ferries that seldom meet") {
    check_shape([](Stage& stage) {
        lay_gap(stage, 30);
        stage.add("out", "platform", {1.5F, -0.2F, 0},
                  "size: [2, 0.4, 2], speed: 3, path: [[0, 0, 0], [12, 0, 0]]");
        stage.add("on", "platform", {16.5F, -0.2F, 0},
                  "size: [2, 0.4, 2], speed: 3.7, path: [[0, 0, 0], [12, 0, 0]]");
    });
}

TEST_CASE("shape: a spiral of small steps round a tower, with the goal over the start") {
    in_3d(
        [](Stage& stage) {
            constexpr int steps = 16;
            stage.add("tower", "block", {0, 10, 0}, "shape: cylinder, size: [5, 30, 5]");
            vec3 top{0};
            for (int step = 0; step <= steps; ++step) {
                const auto count = static_cast<float>(step);
                top = glm::angleAxis(radians(45 * count), y_axis) * vec3{4.5F, 0.8F * count, 0};
                stage.add(fmt::format("step{}", step), "block", top - y_axis * 0.15F, "size: [1, 0.3, 1]");
            }
            stage.hero({4.5F, 0, 0});
            stage.add("exit", "goal", top + y_axis);
            check_solved(stage);
        },
        {60});
}

TEST_CASE("shape: long jumps between posts, at odd angles") {
    in_3d(
        [](Stage& stage) {
            vec3 top{0};
            stage.add("first", "block", top - y_axis, "size: [0.8, 2, 0.8]");
            for (const int angle : {22, -31, 68, 110, 13, -57}) {
                top += glm::angleAxis(radians(static_cast<float>(angle)), y_axis) * x_axis * 4.6F;
                stage.add(fmt::format("post{}", angle + 90), "block", top - y_axis, "size: [0.8, 2, 0.8]");
            }
            stage.hero();
            stage.add("exit", "goal", top + y_axis);
            check_solved(stage);
        },
        {60});
}

TEST_CASE("shape: stepping stones that are one mesh, and turned from the axes") {
    in_3d(
        [](Stage& stage) {
            std::string points;
            std::string triangles;
            vec3 top{0};
            for (int stone = 0; stone < 4; ++stone) {
                top = glm::angleAxis(radians(22), y_axis) * x_axis * (4.4F * static_cast<float>(stone));
                for (const vec3 corner : {vec3{-1, 0, -1}, vec3{-1, 0, 1}, vec3{1, 0, 1}, vec3{1, 0, -1}}) {
                    points += fmt::format("[{}, 0, {}], ", top.x + 0.4F * corner.x, top.z + 0.4F * corner.z);
                }
                triangles += fmt::format("[{0}, {1}, {2}], [{0}, {2}, {3}], ", 4 * stone, 4 * stone + 1,
                                         4 * stone + 2, 4 * stone + 3);
            }
            stage.add("stones", "block", vec3{0},
                      fmt::format("shape: mesh, points: [{}], triangles: [{}]", points, triangles));
            stage.hero();
            stage.add("exit", "goal", top + y_axis);
            check_solved(stage);
        },
        {60});
}

TEST_CASE("shape: a gate that opens when three guards are flat") {
    at_60_hz([](Stage& stage) {
        lay_gate(stage, "all.on");
        stage.add("one", "walker", {-6, 0, 0}, "range: 1");
        stage.add("two", "walker", {-3, 0, 0}, "range: 1, speed: 1.3");
        stage.add("three", "walker", {3, 0, 0}, "range: 1.5");
        stage.add("all", "and", {0, 5, 0}, "a: one.stomped, b: two.stomped, c: three.stomped");
        check_solved(stage);
    });
}

TEST_CASE("shape: a plate that needs the player's weight as well as a crate's") {
    at_60_hz([](Stage& stage) {
        lay_gate(stage, "held.on");
        stage.add("plate", "plate", {3, 0.05F, 0}, "size: [3, 0.1, 3], min_mass: 90");
        stage.add("linger", "delay", {0, 5, 0}, "input: plate.pressed, time: 1");
        stage.add("held", "or", {1, 5, 0}, "a: plate.pressed, b: linger.value");
        stage.add("box", "crate", {-3, 0.3F, 0}, "size: [0.6, 0.6, 0.6], mass: 25");
        check_solved(stage);
    });
}

TEST_CASE("shape: a crate that has to be carried through a door that opens for whoever waits") {
    Stage stage{Space::two_d, 60};
    lay_gate(stage, "plate.pressed");
    stage.floor(-20, -8);
    stage.add("plate", "plate", {-16, 0.05F, 0});
    stage.add("porch", "trigger", {-9, 1, 0}, "size: [6, 2, 3]");
    stage.add("door", "gate", {-9, 2.05F, 0},
              "size: [0.4, 4, 20], slide: [0, 3, 0], speed: 4, open: porch.inside");
    stage.add("box", "crate", {-3, 0.3F, 0}, "size: [0.6, 0.6, 0.6]");
    check_solved(stage);
}

TEST_CASE("shape: a ferry that is further off than one forecast lasts") {
    Stage stage{Space::two_d, 20};
    stage.floor(-260, 0);
    stage.floor(14, 18);
    stage.add("ferry", "platform", {1.5F, -0.2F, 0},
              "size: [2.6, 0.4, 2], speed: 4, wait: 1, path: [[0, 0, 0], [11, 0, 0]]");
    stage.hero({-259, 0, 0}, "run_speed: 1");
    stage.add("exit", "goal", {16, 1, 0});
    CHECK(solve(stage.level(), stage.kinds(), {.rate = 20, .budget = ample}).is_solved());
}

// Ledges and poles, for a character with the climb ability.

#include <fulcrum/base/random.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/actor.hpp>

#include <character/still.hpp>
#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

constexpr const char* climber = "abilities: [climb]";
constexpr float hands_over_feet = 1.08F * 1.8F;

std::optional<Cling::Type> cling_of(Stage& stage) {
    const auto& cling = stage.sim().prop_as<Actor>(stage.sim().find("hero"))->state().cling;
    return cling ? std::optional{cling->type} : std::nullopt;
}

/// Jumps toward +x until the hands have hold, and then lets go of the stick.
void jump_and_catch(Stage& stage) {
    stage.input = {.move = {1, 0}, .jump = true};
    stage.play_until([&] { return cling_of(stage).has_value(); }, 2);
    stage.input = {};
}

vec2 stick_up(const Stage& stage) {
    return stage.flat() ? vec2{0, 1} : vec2{1, 0};
}

}  // namespace

TEST_CASE("a climber hangs still from a ledge, and then mantles it") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.slab(1, 9, 0, 3);
        stage.hero({0, 0, 0}, climber);
        jump_and_catch(stage);
        stage.play(0.3F);
        CHECK(cling_of(stage) == Cling::Type::ledge);
        CHECK(stage.at().y == near(3 - hands_over_feet, 1e-3));
        CHECK(wander(stage.play(1).path) < still);

        stage.input.move = stick_up(stage);
        CHECK(stage.play_until([&] { return stage.grounded(); }) < 0.7F);
        stage.input = {};
        stage.play(0.5F);
        CHECK(stage.at().y == near(3, 0.025));
        CHECK(stage.at().x > 1);
    });
}

TEST_CASE("every wall from a jump's height to that and the hands' is got over, and no higher one") {
    for (const float top : {1.3F, 1.6F, 2.0F, 2.5F, 3.15F, 3.3F}) {
        INFO(top);
        in_both_spaces([top](Stage& stage) {
            stage.floor();
            stage.slab(1, 30, 0, top);
            stage.hero({0, 0, 0}, climber);
            stage.input = {.move = {1, 0}, .jump = true};
            stage.play(2);
            CHECK(stage.at().y == near(top < 1.25F + hands_over_feet ? top : 0, 0.025));
        });
    }
}

TEST_CASE("without the ability, and at a seam in a wall, nothing is caught") {
    for (const bool able : {false, true}) {
        in_both_spaces([able](Stage& stage) {
            stage.floor();
            stage.slab(1, 9, 0, 2.8F);
            if (able) {
                stage.slab(1, 9, 2.8F, 8);
            }
            stage.hero({0, 0, 0}, able ? climber : "");
            stage.input = {.move = {1, 0}, .jump = true};
            stage.play(1.2F);
            CHECK(stage.at().y == near(0, 0.025));
        });
    }
}

TEST_CASE("a ledge is caught from the fastest fall, left by crouching, and jumped from") {
    in_both_spaces([](Stage& stage) {
        stage.slab(1, 9, 2.8F, 3);
        stage.floor(-9, 9, -9);
        stage.hero({0.65F, 2.9F, 0}, "abilities: [climb], velocity: [0, -25, 0]");
        stage.input.move = {1, 0};
        stage.play_until([&] { return cling_of(stage).has_value(); }, 1);
        stage.play_until([&] { return stage.grounded(); }, 2);
        CHECK(stage.at().y == near(3, 0.025));
    });
    for (const bool jumps : {false, true}) {
        in_both_spaces([jumps](Stage& stage) {
            stage.floor();
            stage.slab(1, 9, 0, 3);
            stage.hero({0, 0, 0}, climber);
            jump_and_catch(stage);
            stage.play(0.3F);
            stage.input = {.jump = jumps, .crouch = !jumps};
            const Stage::Take take = stage.play(1.5F);
            CHECK(take.top() == near(3 - hands_over_feet + (jumps ? 1.25 : 0), 0.03));
            CHECK(stage.grounded());
        });
    }
}

TEST_CASE("under a low roof a mantle ends crouching, and under a lower one it does not start") {
    for (const float headroom : {1.3F, 0.6F}) {
        in_both_spaces([headroom](Stage& stage) {
            stage.floor();
            stage.slab(1, 30, 0, 3);
            stage.slab(1, 30, 3 + headroom, 9);
            stage.hero({0, 0, 0}, climber);
            stage.input = {.move = {1, 0}, .jump = true};
            stage.play(2);
            CHECK(stage.at().y == near(headroom > 1.1F ? 3 : 3 - hands_over_feet, 0.025));
        });
    }
}

TEST_CASE("hands shuffle along a ledge from block to block, and stop at its end") {
    in_3d([](Stage& stage) {
        stage.floor();
        stage.add("first", "block", {2, 1.5F, 0}, "size: [2, 3, 2]");
        stage.add("second", "block", {2, 1.5F, 2}, "size: [2, 3, 2]");
        stage.hero({0, 0, 0}, climber);
        jump_and_catch(stage);
        stage.input.move = {0, 1};
        stage.play(1);
        CHECK(stage.at().z == near(1.5, 0.06));
        stage.play(2);
        CHECK(cling_of(stage) == Cling::Type::ledge);
        CHECK(stage.at().z == near(3, 1e-3));
    });
}

TEST_CASE("a moving ledge carries the climber, whichever way it goes") {
    for (const char* path : {"[4, 2, 0]", "[-4, 2, 0]", "[0, 6, 0]"}) {
        INFO(std::string(path));
        in_both_spaces([path](Stage& stage) {
            stage.floor();
            stage.add(
                "deck", "platform", {2, 2.75F, 0},
                fmt::format("size: [2, 0.5, 2], path: [[0, 0, 0], {}], speed: 3, run: cue.reached", path));
            stage.add("cue", "goal", {-3, 0, 0}, "size: [1, 1, 1]");
            stage.hero({0, 0, 0}, climber);
            jump_and_catch(stage);
            stage.play(0.3F);
            const vec3 offset = stage.at() - stage.at("deck");
            stage.sim().spawn({"starter", "player", {{"at", to_value({-3, 0, 0}, stage.sim().space())}}});
            stage.play(1.2F);
            CHECK(glm::distance(stage.at("deck"), vec3{2, 2.75F, 0}) > 3);
            CHECK(stage.at() - stage.at("deck") == near(offset, 2e-3));
            stage.input.move = stick_up(stage);
            stage.play_until([&] { return stage.grounded(); }, 1);
            CHECK(stage.at().y - stage.at("deck").y == near(0.25, 0.025));
        });
    }
}

TEST_CASE("a ledge that is removed drops the climber") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("shelf", "block", {2, 2.75F, 0}, "size: [2, 0.5, 2]");
        stage.hero({0, 0, 0}, climber);
        jump_and_catch(stage);
        stage.sim().remove(stage.sim().find("shelf"));
        stage.play(1);
        CHECK(stage.grounded());
    });
}

TEST_CASE("a loose body bears the climber's weight") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("scale", "plate", {2, 0.05F, 0}, "size: [2, 0.1, 2]");
        stage.add("box", "crate", {2, 1.55F, 0}, "size: [2, 2.9, 2], mass: 400");
        stage.hero({0, 0, 0}, climber);
        stage.play(0.3F);
        jump_and_catch(stage);
        stage.play(1);
        CHECK(cling_of(stage) == Cling::Type::ledge);
        const auto pushes = stage.sim().world().contacts();
        float impulse = 0;
        for (const Contact& contact : pushes) {
            impulse += contact.impulse * std::abs(contact.normal.y);
        }
        CHECK(impulse / stage.dt() / 9.81F == near(470, 5));
    });
}

TEST_CASE("a pole is climbed at the climb speed, slid down, and stood on at its top") {
    for (const char* shape : {"cylinder", "capsule"}) {
        INFO(std::string(shape));
        in_both_spaces([shape](Stage& stage) {
            stage.floor();
            stage.add("pole", "block", {1, 4, 0}, fmt::format("shape: {}, size: [0.2, 8, 0.2]", shape));
            stage.hero({0, 0, 0}, climber);
            jump_and_catch(stage);
            CHECK(cling_of(stage) == Cling::Type::pole);
            stage.play(0.1F);
            CHECK(wander(stage.play(0.5F).path) < still);
            stage.input.move = stick_up(stage);
            CHECK(stage.play(1).travel() == near({0, 3, 0}, 1e-3));
            stage.input = {.crouch = true};
            CHECK(stage.play(0.5F).travel() == near({0, -1.5F, 0}, 1e-3));
            stage.input = {.move = stick_up(stage)};
            stage.play_until([&] { return stage.grounded(); }, 4);
            stage.input = {};
            stage.play(0.5F);
            CHECK(stage.at() == near({1, 8, 0}, 0.03));
        });
    }
}

TEST_CASE("a leaning, moving pole is climbed and leapt from with its speed") {
    in_both_spaces([](Stage& stage) {
        stage.floor();
        stage.add("pole", "platform", {1, 5, 0},
                  "shape: cylinder, size: [0.2, 9, 0.2], rotation: [0, 0, 10], path: [[0, 0, 0], [40, 0, "
                  "0]], speed: 1");
        stage.hero({0.5F, 0, 0}, climber);
        jump_and_catch(stage);
        stage.input.move = stick_up(stage);
        stage.play(0.2F);
        const vec3 up{-std::sin(radians(10)), std::cos(radians(10)), 0};
        CHECK(stage.play(1).travel() == near(up * 3.0F + x_axis, 5e-3));
        stage.input = {.jump = true};
        stage.play(0.1F);
        CHECK(stage.velocity().x == near(1 - 6, 1e-3));
    });
}

TEST_CASE("a climber with random input among random ledges and poles is never inside one") {
    int clinging_steps = 0;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        INFO(seed);
        in_both_spaces(
            [&](Stage& stage) {
                Random random{seed};
                stage.floor();
                for (int index = 0; index < 14; ++index) {
                    const bool pole = index % 3 == 0;
                    const float side = index % 2 == 0 ? 1 : -1;
                    stage.add(fmt::format("thing{}", index), "block",
                              {side * random.between(2.5F, 8), random.between(0, 5), random.between(-1, 1)},
                              fmt::format("shape: {}, size: [{}, {}, 3], rotation: [0, {}, {}]",
                                          pole ? "cylinder" : "box", pole ? 0.2F : random.between(0.5F, 2),
                                          random.between(1, 4), random.between(0, 90),
                                          random.between(-25, 25)));
                }
                stage.hero({0, 0, 0}, "abilities: [climb, dash, wall_jump]");
                for (int turn = 0; turn < 80; ++turn) {
                    const float y =
                        stage.flat() ? random.between(-0.5F, 1) : random.between(-0.3F, 0.3F) - stage.at().z;
                    stage.input = {.move = {random.chance(0.5F) ? 1 : -1, y},
                                   .jump = random.chance(0.5F),
                                   .crouch = random.chance(0.05F),
                                   .dash = random.chance(0.1F)};
                    stage.play(random.between(0.1F, 0.7F));
                    clinging_steps += cling_of(stage) ? 1 : 0;
                }
            },
            {60});
    }
    CHECK(clinging_steps > 50);
}

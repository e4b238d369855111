#include "porter.hpp"

#include <fulcrum/base/random.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/input_table.hpp>

namespace fulcrum::test {
namespace {

bool is_broken(Stage& stage) {
    return stage.value("box.broken") > 0;
}

/// A fragile crate, dropped so as to land at this speed.
void drop_fragile(Stage& stage, float speed, std::string_view fields) {
    stage.floor();
    stage.add("box", "crate", {0, 0.4F + speed * speed / (2 * gravity), 0},
              fmt::format("preset: fragile, {}", fields));
}

std::size_t solids_drawn(Stage& stage) {
    DrawList list;
    stage.sim().draw(list, 1);
    return list.solids.size();
}

const InputSpec& input_named(std::string_view name) {
    return *std::find_if(input_table.begin(), input_table.end(),
                         [&](const InputSpec& spec) { return spec.name == name; });
}

}  // namespace

TEST_CASE("a fragile crate breaks above its speed, and not below it") {
    for_each_of({5.4F, 6.6F, 25}, [](Stage& stage, float speed) {
        drop_fragile(stage, speed, "respawn: false");
        stage.play(4);
        CHECK(is_broken(stage) == (speed > 6));
    });
}

TEST_CASE("a crate that breaks is heard, is splinters for a moment, and then is not there at all") {
    in_both_spaces([](Stage& stage) {
        drop_fragile(stage, 8, "respawn: false");
        stage.hero({-2, 0, 0});
        const std::size_t whole = solids_drawn(stage);
        stage.play_until([&] { return is_broken(stage); });
        CHECK(has_event(stage, "broke"));
        CHECK(solids_drawn(stage) > whole);
        const vec3 wreck = stage.at("box");
        stage.play(1);
        CHECK(solids_drawn(stage) == whole - 1);
        CHECK_FALSE(stage.sim().carry_target(stage.sim().find("hero")));
        stage.input.move = {1, 0};
        CHECK(stage.play(1).travel().x > 5.5F);
        CHECK(stage.at("box") == near(wreck, 0.001));
    });
}

TEST_CASE("a thrown fragile crate breaks on a wall, and a second later is whole at its start") {
    in_both_spaces([](Stage& stage) {
        set_out(stage, "preset: fragile");
        stage.slab(5, 6, 0, 5);
        press(stage, &Input::carry);
        stage.input.aim = {5, 2, 0};
        stage.tap(&Input::throwing);
        stage.play_until([&] { return is_broken(stage); }, 1);
        CHECK(stage.play_until([&] { return !is_broken(stage); }) == near(1, 0.04));
        stage.play(1);
        CHECK(stage.at("box") == near({1.2F, 0.25F, 0}, 0.03));
        press(stage, &Input::carry);
        press(stage, &Input::carry);
        CHECK(stage.at("box") == near({2, 0.25F, 0}, 0.03));
    });
}

TEST_CASE("a fragile crate is broken by a heavy blow, but not by a pebble or by a weight at rest") {
    const auto breaks_under = [](Stage stage, float mass, float speed) {
        drop_fragile(stage, 0, "respawn: false");
        stage.add("weight", "crate", {0, 1.02F, 0},
                  fmt::format("size: [0.4, 0.4, 0.4], mass: {}, velocity: [0, {}, 0]", mass, -speed));
        stage.play(1);
        return is_broken(stage);
    };
    in_both_spaces([&](Stage& stage) {
        CHECK(breaks_under(stage.twin(), 50, 8));
        CHECK_FALSE(breaks_under(stage.twin(), 0.2F, 20));
        CHECK_FALSE(breaks_under(stage.twin(), 200, 0));
    });
}

TEST_CASE("the light and heavy presets weigh 2 and 50 kg") {
    for (const auto& preset : {std::pair{"light", 2.0}, std::pair{"heavy", 50.0}}) {
        in_both_spaces(
            [&](Stage& stage) {
                set_out(stage, fmt::format("preset: {}", preset.first));
                press(stage, &Input::carry);
                stage.input.move = {1, 0};
                stage.play(1);
                CHECK(stage.velocity().x == near(6 * (1 - 0.5 * preset.second * gravity / 800), 0.01));
            },
            {60});
    }
}

TEST_CASE("twin simulations carry, turn and throw to the same hash") {
    const auto hash_after = [](Stage stage, float turn) {
        set_out(stage, "preset: fragile");
        press(stage, &Input::carry, 0.3F);
        stage.input = {.move = {-1, 0}, .aim = {-9, 0, 0}, .turn = z_axis * turn};
        stage.play(0.7F);
        press(stage, &Input::throwing, 0.5F);
        return stage.sim().hash();
    };
    in_both_spaces(
        [&](Stage& stage) {
            CHECK(hash_after(stage.twin(), 90) == hash_after(stage.twin(), 90));
            CHECK(hash_after(stage.twin(), 90) != hash_after(stage.twin(), 91));
        },
        {60});
}

TEST_CASE("a carry stays in bounds with any of its fields at either end of its range") {
    const Kinds kinds = builtin_kinds();
    for (const FieldSpec& spec : kinds.find("crate")->fields) {
        if (spec.group != "Carry" || spec.type != FieldType::number) {
            continue;
        }
        const std::string mode =
            spec.only_when ? fmt::format("{}: {}", spec.only_when->field, spec.only_when->values.front())
                           : "";
        for (const double value : {spec.min, spec.max}) {
            CAPTURE(spec.name);
            CAPTURE(value);
            in_both_spaces(
                [&](Stage& stage) {
                    set_out(stage, fmt::format("mass: 0.05, {}: {}, {}", spec.name, value, mode));
                    press(stage, &Input::carry, 0.5F);
                    REQUIRE(carried(stage) == "box");
                    stage.input = {.move = {-1, 0}, .turn = vec3{1e6F}};
                    CHECK(watch(stage, 2, [&] { return glm::length(stage.velocity("box")); }).high < 30);
                },
                {20});
        }
    }
}

TEST_CASE("random handling in a cluttered pen loses no crate, and leaves each one solid again") {
    constexpr int crates = 5;
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.slab(-6, 6, 6, 7);
            for (const float side : {-1.0F, 1.0F}) {
                stage.slab(side * 5 - 0.25F, side * 5 + 0.25F, 0, 6);
                if (!stage.flat()) {
                    stage.add(side < 0 ? "back" : "front", "block", {0, 3, side * 3}, "size: [10, 6, 0.5]");
                }
            }
            stage.hero({-4, 0, 0});
            const auto name = [](int index) { return fmt::format("crate{}", index); };
            for (int index = 0; index < crates; ++index) {
                stage.add(name(index), "crate", {index - 2, 0.4F, 0},
                          index % 2 == 0 ? "preset: loose" : "shape: ball, mass: 3");
            }
            Simulation& sim = stage.sim();
            Random random{7};
            int times_carrying = 0;
            for (int move = 0; move < 200; ++move) {
                const vec3 scatter{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
                stage.input = {.move = {random.between(-1, 1), random.between(-1, 1)},
                               .jump = random.chance(0.2F),
                               .aim = stage.at(name(random.below(crates))) +
                                      scatter * (random.chance(0.5F) ? 4.0F : 0),
                               .grab = random.chance(0.5F),
                               .carry = random.chance(0.3F),
                               .throwing = random.chance(0.1F),
                               .turn = scatter * 200.0F};
                stage.play(0.25F);
                times_carrying += hero_view(stage).carried ? 1 : 0;
                for (int index = 0; index < crates; ++index) {
                    const vec3 at = stage.at(name(index));
                    REQUIRE(overlaps(Aabb{at, at}, Aabb{{-4.75F, 0, -2.75F}, {4.75F, 6, 2.75F}}));
                }
            }
            CHECK(times_carrying > 40);

            sim.remove(sim.find("hero"));
            stage.play(3);
            std::vector<Obstacle> found;
            sim.world().gather(Aabb{}.grown(10), {}, found);
            for (const Obstacle& obstacle : found) {
                CHECK(sim.world().filter(obstacle.body).ignores == 0);
                CHECK(obstacle.surface.friction == 0.5F);
            }
        },
        {30, 60});
}

TEST_CASE("a run writes `turn` as one number in 2D and as three in 3D, and takes nothing else") {
    const InputSpec& turn = input_named("turn");
    Input input;
    turn.set(input, 90);
    CHECK(input.turn == vec3{0, 0, 90});
    CHECK(turn.get(input, Space::two_d) == Value{90});
    CHECK(turn.get(input, Space::three_d) == Value{Value::List{0, 0, 90}});
    CHECK_FALSE(turn.fault(90, Space::two_d));
    CHECK_FALSE(turn.fault(Value::List{1, 2, 3}, Space::three_d));
    CHECK(turn.fault(Value::List{1, 2}, Space::two_d));
    CHECK(turn.fault("left", Space::two_d));
}

}  // namespace fulcrum::test

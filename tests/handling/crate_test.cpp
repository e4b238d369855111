#include "porter.hpp"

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

// The warnings about what is valid but cannot work, and their remedies.

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/review.hpp>
#include <support/folders.hpp>

#include <stage/stage.hpp>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

/// Checks that the scene has this one problem, and that each remedy leaves none.
Advice only_advice(Stage& stage, std::string_view cause) {
    const std::vector<Advice> found = review(stage.sim());
    REQUIRE(found.size() == 1);
    CHECK(found[0].problem.cause.substr(0, cause.size()) == cause);
    REQUIRE(!found[0].remedies.empty());
    for (const Remedy& remedy : found[0].remedies) {
        INFO(remedy.label);
        Level level = stage.level();
        Entity mended = *level.find(found[0].problem.entity);
        mended.set(remedy.field, remedy.value);
        level.put(mended);
        CHECK(review(Simulation{level, stage.kinds()}).empty());
    }
    return found[0];
}

}  // namespace

TEST_CASE("a player inside a wall is moved to the nearest open place") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.add("wall", "block", {0, 5, 0}, "size: [2, 10, 8]");
            stage.hero({0.6F, 0, 0});
            const Advice advice = only_advice(stage, "`hero`: it starts inside `wall`");
            CHECK(to_vector(advice.remedies[0].value) == near({1 + hero_radius, 0, 0}, 0.011));
        },
        {60});
}

TEST_CASE("a checkpoint that is sunk in the floor is lifted onto it") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.hero();
            stage.add("flag", "checkpoint", {5, 0.5F, 0});
            const Advice advice = only_advice(stage, "`flag`: a player would come back inside");
            CHECK(to_vector(advice.remedies[0].value) == near({5, 1, 0}, 0.011));
        },
        {60});
}

TEST_CASE("a door that opens into a wall is swung the other way") {
    in_both_spaces(
        [](Stage& stage) {
            stage.add("door", "door", {0, 5, 0});
            const vec3 opens_toward = stage.flat() ? y_axis : -z_axis;
            stage.add("wall", "block", vec3{1.5F, 5, 0} + opens_toward * 1.1F, "size: [2, 2, 2]");
            const Advice advice = only_advice(stage, "`door`: it cannot swing: `wall` stops it after");
            CHECK(advice.remedies[0].value == Value{Value::List{-110, 0}});
        },
        {60});
}

TEST_CASE("a door that is sunk in the floor is lifted") {
    in_3d(
        [](Stage& stage) {
            stage.floor();
            stage.add("door", "door", {0, 0.8F, 0});
            CHECK(only_advice(stage, "`door`: it cannot swing").remedies[0].label == "Lift it by 0.2 m");
        },
        {60});
}

TEST_CASE("a plate is too stiff only if everything loose together would not press it") {
    for (const int min_mass : {94, 95}) {
        in_both_spaces(
            [min_mass](Stage& stage) {
                stage.floor();
                stage.hero();
                stage.add("box", "crate", {2, 1, 0}, "mass: 8");
                stage.add("chute", "spawner", {2, 4, 0}, "copies: box, limit: 2");
                stage.add("plate", "plate", {5, 0.05F, 0}, fmt::format("min_mass: {}", min_mass));
                if (min_mass <= 70 + 3 * 8) {
                    CHECK(review(stage.sim()).empty());
                } else {
                    CHECK(only_advice(stage, "`plate`: nothing is heavy enough").remedies[0].value ==
                          Value{8});
                }
            },
            {60});
    }
}

TEST_CASE("no shipped level draws any advice, but for the gyms, which start in a plinth on purpose") {
    const Kinds kinds = builtin_kinds();
    for (const auto& entry : std::filesystem::directory_iterator(source_folder() / "levels")) {
        if (entry.path().extension() == ".yaml" && !names_project(entry.path())) {
            for (const Advice& advice : review(Simulation{load_level(entry.path(), kinds), kinds})) {
                INFO(entry.path().filename().string());
                CHECK(advice.problem.cause == "`hero`: it starts inside `plinth`");
            }
        }
    }
}

#include "builder.hpp"

#include <fulcrum/look/skin.hpp>

namespace fulcrum::test {
namespace {

DrawList drawn(Stage& stage, bool from_own_eyes = false) {
    DrawList list;
    stage.sim().draw(list, 1, from_own_eyes ? stage.sim().find("hero") : EntityId{});
    return list;
}

/// From a point to the nearest vertex of the figure, or of a hand of light.
float distance_to_skin(const DrawList& list, vec3 point, bool of_light) {
    float least = unlimited;
    for (const PosedSkin& skin : list.skins) {
        for (const vec3 vertex : skin.ghost == of_light ? posed_points(skin) : std::vector<vec3>{}) {
            least = std::min(least, glm::distance(vertex, point));
        }
    }
    return least;
}

}  // namespace

TEST_CASE("an edge within the arm's reach has the hand on it, and one beyond has a hand of light") {
    in_both_spaces(
        [](Stage& stage) {
            set_out(stage, "grip: edge");
            take_at(stage, {0.96F, 0.45F, 0});
            lead_to(stage, {2.5F, 1.4F, 0});
            CHECK(distance_to_skin(drawn(stage), stage.input.aim, true) < 0.04F);
            CHECK(distance_to_skin(drawn(stage, true), stage.input.aim, true) < 0.04F);
            lead_to(stage, {0.42F, 1.4F, 0});
            CHECK(distance_to_skin(drawn(stage), stage.input.aim, false) < 0.02F);
            CHECK(drawn(stage).skins.size() == 1);
            stage.input.grab = false;
            stage.play(0.5F);
            CHECK(drawn(stage, true).skins.empty());
        },
        {60});
}

TEST_CASE("wherever a lever is taken, the hand is drawn on its knob") {
    in_both_spaces(
        [](Stage& stage) {
            stage.floor();
            stage.hero();
            stage.add("arm", "lever", {2, 0.6F, 0});
            take_at(stage, {2, 1, 0});
            stage.play(0.3F);
            REQUIRE(grabbed(stage) == "arm");
            const vec3 knob = stage.sim().pose(stage.sim().find("arm")).to_world({0, 0.95F, 0});
            CHECK(distance_to_skin(drawn(stage), knob, true) == near(0.12, 0.015));
        },
        {60});
}

}  // namespace fulcrum::test

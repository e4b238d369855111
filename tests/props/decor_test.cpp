// Scenery, and the goal's look.

#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/physics/world.hpp>

#include <stage/stage.hpp>

#include <algorithm>

using namespace fulcrum;
using namespace fulcrum::test;

namespace {

DrawList drawing_of(const Stage& stage, const char* kind, const std::string& fields) {
    Stage alone = stage.twin();
    alone.add("thing", kind, vec3{0}, fields);
    DrawList list;
    alone.sim().draw(list, 1);
    return list;
}

Aabb box_round_all(const DrawList& list) {
    REQUIRE(!list.solids.empty());
    Aabb box = bounds(list.solids.front().shape, list.solids.front().pose);
    for (const Solid& solid : list.solids) {
        box = merged(box, bounds(solid.shape, solid.pose));
    }
    return box;
}

std::vector<vec3> corners_in(const DrawList& list) {
    std::vector<vec3> corners;
    for (const Solid& solid : list.solids) {
        for (const vec3 corner : std::get<HullPtr>(solid.shape)->vertices()) {
            corners.push_back(solid.pose.to_world(corner));
        }
    }
    return corners;
}

}  // namespace

TEST_CASE("all decor is made of hulls, stands or hangs at its place, and in 2D is behind the player") {
    in_both_spaces(
        [](Stage& stage) {
            for (const std::string& look : stage.kinds().find("decor")->find_field("look")->options) {
                CAPTURE(look);
                const DrawList list = drawing_of(stage, "decor", "look: " + look);
                CHECK(std::ranges::all_of(list.solids, [](const Solid& solid) {
                    return std::holds_alternative<HullPtr>(solid.shape);
                }));
                const Aabb box = box_round_all(list);
                CHECK(std::min(std::abs(box.low.y), std::abs(box.high.y)) < 0.1F * box.size().y);
                const Aabb doubled = box_round_all(drawing_of(stage, "decor", "scale: 2, look: " + look));
                // A larger one may have more facets, and so be a little fuller.
                CHECK(doubled.size().y / box.size().y == near(2, 0.02));
                if (stage.flat()) {
                    CHECK(box.high.z < -1);
                    CHECK(box_round_all(drawing_of(stage, "decor", "in_front: true, look: " + look)).low.z >
                          2);
                }
            }
        },
        {60});
}

TEST_CASE("decor repeats with its seed, keeps within its spread, and is not solid") {
    in_both_spaces(
        [](Stage& stage) {
            for (const char* layout : {"scatter", "row", "patch", "ring"}) {
                CAPTURE(layout);
                const std::string fields =
                    fmt::format("look: rock, count: 20, spread: [8, 0, 3], layout: {}, seed: ", layout);
                const DrawList list = drawing_of(stage, "decor", fields + "1");
                CHECK(corners_in(list) == corners_in(drawing_of(stage, "decor", fields + "1")));
                CHECK(corners_in(list) != corners_in(drawing_of(stage, "decor", fields + "2")));
                for (const Solid& solid : list.solids) {
                    CHECK(std::abs(solid.pose.position.x) <= 8);
                    CHECK((stage.flat() || std::abs(solid.pose.position.z) <= 3));
                }
                CHECK(box_round_all(list).size().x > 8);
            }
            stage.add("tree", "decor", vec3{0});
            CHECK_FALSE(stage.sim().world().raycast({{0, 9, 0}, -y_axis}));
        },
        {60});
}

TEST_CASE("a goal of any size has a star in it, and a dais as wide as it is") {
    in_both_spaces(
        [](Stage& stage) {
            for (const vec3 size : {vec3{0.01F}, vec3{1, 2, 1}, vec3{30, 1, 2}, vec3{0.5F, 40, 9}}) {
                const std::string fields = fmt::format("size: [{}, {}, {}]", size.x, size.y, size.z);
                CAPTURE(fields);
                DrawList list = drawing_of(stage, "goal", fields);
                CHECK(box_round_all(list).size().x >= size.x);
                CHECK(box_round_all(list).low.y <= -size.y / 2 + 1e-3F);
                std::erase_if(list.solids, [](const Solid& solid) {
                    return solid.material.color.a < 1 || !std::holds_alternative<HullPtr>(solid.shape);
                });
                CHECK(box_round_all(list).size().y > 0.4F);
                CHECK(std::abs(box_round_all(list).centre().y) < std::max(size.y / 2, 0.1F));
            }
            const DrawList glitter = drawing_of(stage, "goal", "look: glitter");
            CHECK(glitter.solids.empty());
            CHECK(!glitter.motes.empty());
        },
        {60});
}

TEST_CASE("a hazard with no look draws nothing in play") {
    in_both_spaces([](Stage& stage) { CHECK(drawing_of(stage, "hazard", "look: none").solids.empty()); },
                   {60});
}

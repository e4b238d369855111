// Kinds that are placed in a way of their own.

#include "bench.hpp"

#include <editor/core/picking.hpp>
#include <editor/core/place_tool.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::test {

using namespace editor;

TEST_CASE("a door that is placed in 2D hangs across the way, and a player pushes through it") {
    Bench bench(builtin_kinds(), Space::two_d, R"(
  floor: {kind: block, at: [0, -0.5], size: [40, 1]}
  hero: {kind: player, at: [-2, 0]})");
    PlaceTool doors(*bench.kinds.find("door"));
    bench.click(doors, {1, 0.1F, 0});
    CHECK(bench.field("door", "at") == "[1, 2.05]");
    CHECK(bench.field("door", "rotation") == "-90");

    Simulation sim{bench.document().level(), bench.kinds};
    for (int step = 0; step < 240; ++step) {
        sim.set_input(sim.find("hero"), {.move = {0.5F, 0}});
        sim.step();
    }
    CHECK(sim.pose(sim.find("hero")).position.x > 4);

    PlaceTool seesaws(*bench.kinds.find("seesaw"));
    bench.click(seesaws, {-6, 0.1F, 0});
    CHECK(bench.field("seesaw", "rotation") == "unset");
}

TEST_CASE("decor can be picked, but what is placed over it stands on the ground") {
    Bench bench(builtin_kinds(), Space::three_d, R"(
  floor: {kind: block, at: [0, -0.5, 0], size: [40, 1, 40]}
  bush: {kind: decor, look: bush})");
    const Ray down{{0, 5, 0}, -y_axis};
    const auto picked = pick_entity(bench.workspace.stage(), down);
    const auto surface = pick_surface(bench.workspace.stage(), down);
    CHECK((picked && picked->item->name() == "bush"));
    CHECK((surface && surface->item->name() == "floor"));
}

TEST_CASE("a camera is placed where the pointer is, and is picked there") {
    for (const Space space : {Space::two_d, Space::three_d}) {
        Bench bench(builtin_kinds(), space, "\n  floor: {kind: block, at: [0, -0.5], size: [40, 1]}");
        PlaceTool cameras(*bench.kinds.find("camera"));
        const vec3 point{2, space == Space::two_d ? 3 : 0, 0};
        bench.click(cameras, point);
        const StageItem& camera = *bench.workspace.stage().find("camera");
        CHECK(camera.pose.position == near(point, 0.5));
        const auto picked = pick_entity(bench.workspace.stage(), bench.over(camera.pose.position).ray);
        CHECK((picked && picked->item == &camera));
    }
}

}  // namespace fulcrum::test

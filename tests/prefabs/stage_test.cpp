#include "project.hpp"

#include <editor/core/stage_drawing.hpp>

#include <fmt/core.h>

namespace fulcrum::test {

TEST_CASE("the stage is drawn in full from near, and as a box for each entity from afar") {
    constexpr int side = 50;
    std::string entities;
    for (int index = 0; index < side * side; ++index) {
        entities += fmt::format("\n  e{}: {{kind: lever, at: [{}, {}]}}", index, index % side * 10,
                                index / side * 10);
    }
    editor::Stage stage(real_kinds());
    stage.update(Project().level(entities));
    editor::EditCamera camera(Space::two_d);
    camera.set_area({.size = {600, 600}});

    DrawList list;
    camera.frame({{-2, -2, 0}, {2, 2, 0}});
    editor::draw_stage(stage, camera, list);
    const editor::Appearance& look = *stage.items().front().look;
    CHECK(list.solids.size() == look.body().solids.size() + look.guides().solids.size());
    CHECK(list.lines.size() == look.body().lines.size() + look.guides().lines.size());

    list.clear();
    camera.frame({vec3{0}, {10 * side, 10 * side, 0}});
    editor::draw_stage(stage, camera, list);
    CHECK(list.solids.size() == side * side);
    CHECK(list.lines.empty());
}

TEST_CASE("the extent of a door that starts ajar is round its leaf") {
    editor::Stage stage(real_kinds());
    stage.update(Project().level("\n  door: {kind: door, size: [2, 0.1], start: 30}"));
    const vec3 centre = stage.find("door")->centre();
    CHECK(centre == near(vec3{std::cos(radians(30)), 0.5F, 0}, 1e-3));
}

}  // namespace fulcrum::test

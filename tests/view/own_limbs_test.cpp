#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/view/sight.hpp>
#include <support/check.hpp>

namespace fulcrum::test {
namespace {

TEST_CASE("a line of sight goes through a player's own limbs, but not another figure's") {
    World world{make_bullet_backend(), 0};
    const auto add = [&](BodyType type, float x, Filter filter) {
        return world.add_body(
            {.type = type, .pose = {x_axis * x}, .parts = {{Ball{0.2F}}}, .filter = filter});
    };
    add(BodyType::dynamic, 1, {.figure = 1, .limb = true});
    add(BodyType::character, 2, {.figure = 1});
    add(BodyType::dynamic, 3, {.figure = 1, .limb = true});
    const BodyId stranger = add(BodyType::dynamic, 4, {.figure = 2, .limb = true});
    CHECK(look_along(world, {vec3{0}, x_axis}).value().body == stranger);
    CHECK(look_along(world, {x_axis * 9.0F, -x_axis}).value().body == stranger);
}

}  // namespace
}  // namespace fulcrum::test

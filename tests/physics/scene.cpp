#include "scene.hpp"

#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>

#include <string>

namespace fulcrum::test {

Scene::Scene(Space space, int rate, float gravity)
    : world(space == Space::two_d ? make_box2d_backend() : make_bullet_backend(), gravity),
      dt(1 / static_cast<float>(rate)) {}

BodyId Scene::add(BodyType type, const Shape& shape, vec3 at, float mass, const Surface& surface) {
    return world.add_body(
        {.type = type, .pose = {at}, .parts = {{.shape = shape, .surface = surface}}, .mass = mass});
}

BodyId Scene::add_floor(const Surface& surface) {
    return add(BodyType::fixed, Box{{100, 1, 100}}, {0, -0.5F, 0}, 1, surface);
}

BodyId Scene::add_dynamic(const Shape& shape, vec3 at, vec3 velocity, float mass) {
    return world.add_body(
        {.type = BodyType::dynamic, .pose = {at}, .velocity = {velocity}, .parts = {{shape}}, .mass = mass});
}

int Scene::steps_in(float seconds) const {
    return static_cast<int>(std::lround(seconds / dt));
}

void Scene::run(float seconds) {
    run(seconds, [](float) {});
}

float Scene::force_between(BodyId a, BodyId b) const {
    float impulse = 0;
    for (const Contact& contact : world.contacts()) {
        if ((contact.a == a && contact.b == b) || (contact.a == b && contact.b == a)) {
            impulse += contact.impulse;
        }
    }
    return impulse / dt;
}

Space each_space() {
    Space space = Space::two_d;
    SUBCASE("Box2D") {}
    SUBCASE("Bullet") {
        space = Space::three_d;
    }
    return space;
}

Setting each_space_and_rate() {
    Setting setting;
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const int rate : {30, 60, 240}) {
            const std::string name =
                (space == Space::two_d ? "Box2D at " : "Bullet at ") + std::to_string(rate);
            SUBCASE(name.c_str()) {
                setting = {space, rate};
            }
        }
    }
    return setting;
}

}  // namespace fulcrum::test

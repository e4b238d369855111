#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>

#include <bench/crowd/crowd.hpp>
#include <bench/crowd/scene_world.hpp>

namespace fulcrum::bench {

std::unique_ptr<World> make_world(const Scene& scene) {
    auto world = std::make_unique<World>(
        scene.space == Space::two_d ? make_box2d_backend() : make_bullet_backend(), runner::gravity);
    for (const Aabb& box : scene.boxes) {
        world->add_body({.pose = {box.centre()}, .parts = {{Box{box.size()}}}});
    }
    if (!scene.triangles.empty()) {
        world->add_body({.parts = {{std::make_shared<const Mesh>(scene.points, scene.triangles)}}});
    }
    world->step(runner::dt);
    return world;
}

}  // namespace fulcrum::bench

// The peer in 3D: Bullet's own character controller, with its default sweep.

#include <BulletCollision/CollisionDispatch/btGhostObject.h>
#include <BulletDynamics/Character/btKinematicCharacterController.h>
#include <bench/crowd/crowd.hpp>
#include <btBulletCollisionCommon.h>

#include <deque>

namespace fulcrum::bench {
namespace {

btVector3 to_bullet(vec3 v) {
    return {v.x, v.y, v.z};
}

btTransform placed_at(vec3 position) {
    return btTransform{btQuaternion::getIdentity(), to_bullet(position)};
}

struct Character {
    Character(btConvexShape& shape, vec3 feet) : controller(&ghost, &shape, runner::step_height, {0, 1, 0}) {
        controller.setGravity({0, -runner::gravity, 0});
        controller.setMaxSlope(radians(runner::max_slope));
        controller.setJumpSpeed(runner::jump_speed);
        ghost.setCollisionShape(&shape);
        ghost.setCollisionFlags(btCollisionObject::CF_CHARACTER_OBJECT);
        // Last, because the controller turns its ghost when it is told which way is up.
        ghost.setWorldTransform(placed_at(feet + y_axis * (runner::height / 2)));
    }

    btPairCachingGhostObject ghost;
    btKinematicCharacterController controller;
};

class BulletCrowd final : public Side {
public:
    BulletCrowd(const Scene& scene, std::span<const Itinerary> plans) {
        broad_phase_.getOverlappingPairCache()->setInternalGhostPairCallback(&ghost_pairs_);
        for (const Aabb& box : scene.boxes) {
            add_fixed(std::make_unique<btBoxShape>(to_bullet(box.size() / 2.0F)), box.centre());
        }
        for (const auto& [a, b, c] : scene.triangles) {
            triangles_.addTriangle(to_bullet(scene.points[a]), to_bullet(scene.points[b]),
                                   to_bullet(scene.points[c]));
        }
        if (!scene.triangles.empty()) {
            add_fixed(std::make_unique<btBvhTriangleMeshShape>(&triangles_, true), vec3{0});
        }
        // What stands still moves to a tree of its own after a few updates. That, and balancing the tree,
        // are a part of loading.
        for (int stage = 0; stage <= btDbvtBroadphase::STAGECOUNT; ++stage) {
            world_.computeOverlappingPairs();
        }
        broad_phase_.optimize();
        for (const Itinerary& plan : plans) {
            world_.addCollisionObject(&characters_.emplace_back(capsule_, plan.feet).ghost,
                                      btBroadphaseProxy::CharacterFilter, btBroadphaseProxy::StaticFilter);
        }
    }

    void step(std::span<const Order> orders) override {
        // The least upkeep that the ghosts need: no static object is looked at, and no contact is made.
        for (Character& character : characters_) {
            world_.updateSingleAabb(&character.ghost);
        }
        world_.computeOverlappingPairs();

        for (std::size_t index = 0; index < orders.size(); ++index) {
            btKinematicCharacterController& controller = characters_[index].controller;
            const vec2 stride = orders[index].heading * (runner::run_speed * runner::dt);
            controller.setWalkDirection({stride.x, 0, stride.y});
            if (orders[index].jump && controller.onGround()) {
                controller.jump({0, runner::jump_speed, 0});
            }
            controller.updateAction(&world_, runner::dt);
        }
    }

    vec3 feet(std::size_t character) const override {
        const btVector3& centre = characters_[character].ghost.getWorldTransform().getOrigin();
        return {centre.x(), centre.y() - runner::height / 2, centre.z()};
    }

    bool is_grounded(std::size_t character) const override {
        return characters_[character].controller.onGround();
    }

private:
    void add_fixed(std::unique_ptr<btCollisionShape> shape, vec3 position) {
        btCollisionObject& object = fixed_.emplace_back();
        object.setCollisionShape(shapes_.emplace_back(std::move(shape)).get());
        object.setWorldTransform(placed_at(position));
        world_.addCollisionObject(&object, btBroadphaseProxy::StaticFilter,
                                  btBroadphaseProxy::CharacterFilter);
    }

    // The world comes last, as its destructor still uses all the rest.
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btGhostPairCallback ghost_pairs_;
    btDbvtBroadphase broad_phase_;
    btTriangleMesh triangles_;
    btCapsuleShape capsule_{runner::radius, runner::height - 2 * runner::radius};
    std::vector<std::unique_ptr<btCollisionShape>> shapes_;
    std::deque<Character> characters_;
    std::deque<btCollisionObject> fixed_;
    btCollisionWorld world_{&dispatcher_, &broad_phase_, &configuration_};
};

}  // namespace

std::unique_ptr<Side> make_bullet_crowd(const Scene& scene, std::span<const Itinerary> plans) {
    return std::make_unique<BulletCrowd>(scene, plans);
}

}  // namespace fulcrum::bench

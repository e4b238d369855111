// Our side: a Hand with a player's defaults, and a crate's default grip.

#include <fulcrum/control/drive.hpp>
#include <fulcrum/hand/hand.hpp>
#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>

#include <bench/lift/rig.hpp>

#include <algorithm>

namespace fulcrum::bench {
namespace {

class HandRig final : public Rig {
public:
    explicit HandRig(const Load& load)
        : world_(load.space == Space::two_d ? make_box2d_backend() : make_bullet_backend(), lift::gravity) {
        const auto cube = [](float size) {
            return Part{.shape = Box{vec3{size}}, .surface = {.friction = lift::friction}};
        };
        if (load.has_wall) {
            world_.add_body({.pose = {x_axis * lift::wall_centre}, .parts = {cube(lift::wall_size)}});
        }
        crate_ = world_.add_body(
            {.type = BodyType::dynamic, .parts = {cube(lift::crate_size)}, .mass = load.mass});
        hand_.take(world_, {.body = crate_}, FreeGrip{}, reach_);
    }

    Pose step(vec3 target) override {
        reach_.aim = target;
        hand_.update(reach_, lift::dt);
        world_.step(lift::dt);
        return world_.pose(crate_);
    }

private:
    World world_;
    BodyId crate_;
    Reach reach_{.eye = -x_axis};
    Hand hand_;
};

}  // namespace

float hand_force(float mass) {
    return std::min(Reach{}.strength, mass * max_drive_acceleration);
}

std::unique_ptr<Rig> make_hand_rig(const Load& load) {
    return std::make_unique<HandRig>(load);
}

}  // namespace fulcrum::bench

#include <fulcrum/physics/bullet/convert.hpp>

#include <bench/bare_bullet.hpp>
#include <bench/stacks/stacks.hpp>

#include <algorithm>

namespace fulcrum::bench {
namespace {

class BulletStacks final : public Stacks {
public:
    BulletStacks() {
        btContactSolverInfo& solver = world_.getSolverInfo();
        solver.m_numIterations = 30;
        solver.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        solver.m_warmstartingFactor = 0.99F;
        solver.m_linearSlop = 0.0005F;
        solver.m_splitImpulsePenetrationThreshold = 0;
        world_.setGravity({0, -stacked::gravity, 0});
        world_.setForceUpdateAllAabbs(false);

        place(floor_, -y_axis * stacked::floor_size.y / 2.0F);
        btVector3 inertia;
        crate_shape_.calculateLocalInertia(stacked::mass, inertia);
        for (const vec3 centre : stacked::places(Space::three_d)) {
            crates_.push_back(std::make_unique<btRigidBody>(stacked::mass, nullptr, &crate_shape_, inertia));
            place(*crates_.back(), centre);
        }
    }

    void step() override { world_.stepSimulation(stacked::dt, 0); }

    void wake_all() override {
        for (const auto& crate : crates_) {
            crate->activate();
        }
    }

    int awake() const override {
        return static_cast<int>(
            std::ranges::count_if(crates_, [](const auto& crate) { return crate->isActive(); }));
    }

    double mean_height() const override {
        double sum = 0;
        for (const auto& crate : crates_) {
            sum += crate->getCenterOfMassPosition().y();
        }
        return sum / stacked::count;
    }

private:
    void place(btRigidBody& body, vec3 centre) {
        body.setCenterOfMassTransform(bullet::to_bt(Pose{centre}));
        body.setFriction(std::sqrt(stacked::friction));  // Bullet multiplies the two surfaces'.
        world_.addRigidBody(&body);
    }

    btBoxShape floor_shape_{bullet::to_bt(stacked::floor_size / 2.0F)};
    btBoxShape crate_shape_{bullet::to_bt(vec3{stacked::size / 2})};
    btRigidBody floor_{0, nullptr, &floor_shape_};
    std::vector<std::unique_ptr<btRigidBody>> crates_;
    BareBullet world_;
};

}  // namespace

std::unique_ptr<Stacks> make_bullet_stacks() {
    return std::make_unique<BulletStacks>();
}

}  // namespace fulcrum::bench

// The peers in 3D: a spring and the point-to-point constraint, on bare Bullet.

#include <fulcrum/physics/bullet/convert.hpp>

#include <bench/bare_bullet.hpp>
#include <bench/lift/rig.hpp>

namespace fulcrum::bench {
namespace {

struct Cube {
    Cube(float x, float size, float mass)
        : shape({size / 2, size / 2, size / 2}), body(mass, nullptr, &shape, inertia(mass)) {
        body.setCenterOfMassTransform(btTransform{btQuaternion::getIdentity(), {x, 0, 0}});
        // Bullet multiplies the frictions of two surfaces.
        body.setFriction(std::sqrt(lift::friction));
    }

    btVector3 inertia(float mass) const {
        btVector3 moments;
        shape.calculateLocalInertia(mass, moments);
        return moments;
    }

    btBoxShape shape;
    btRigidBody body;
};

class BulletRig final : public Rig {
public:
    BulletRig(const Load& load, const PeerHold& hold)
        : max_force_(hold.max_force), crate_(0, lift::crate_size, load.mass) {
        world_.setGravity({0, -lift::gravity, 0});
        world_.getSolverInfo().m_numIterations = iterations;
        crate_.body.setActivationState(DISABLE_DEACTIVATION);
        world_.addRigidBody(&crate_.body);
        if (load.has_wall) {
            world_.addRigidBody(&wall_.body);
        }
        if (hold.kind == PeerHold::Kind::joint) {
            add_constraint();
        }
    }

    ~BulletRig() override {
        if (constraint_) {
            world_.removeConstraint(&*constraint_);
        }
    }

    Pose step(vec3 target) override {
        btRigidBody& body = crate_.body;
        if (constraint_) {
            constraint_->setPivotB(bullet::to_bt(target));
        } else {
            const vec3 error = target - bullet::from_bt(body.getCenterOfMassPosition());
            const vec3 velocity = bullet::from_bt(body.getLinearVelocity());
            body.applyCentralForce(bullet::to_bt(spring_force(error, velocity, max_force_)));
        }
        world_.stepSimulation(lift::dt, 0);
        return bullet::from_bt(body.getCenterOfMassTransform());
    }

private:
    // As many as our own back end has, which is more than the default 10.
    static constexpr int iterations = 30;

    void add_constraint() {
        // The example browser's tuning.
        constexpr float impulse_clamp = 30;
        constexpr float tau = 0.001F;

        btPoint2PointConstraint& constraint = constraint_.emplace(crate_.body, btVector3{0, 0, 0});
        constraint.m_setting.m_impulseClamp = max_force_ ? *max_force_ * lift::dt : impulse_clamp;
        constraint.m_setting.m_tau = tau;
        world_.addConstraint(&constraint);
    }

    std::optional<float> max_force_;
    Cube crate_;
    Cube wall_{lift::wall_centre, lift::wall_size, 0};
    std::optional<btPoint2PointConstraint> constraint_;
    BareBullet world_;
};

}  // namespace

std::unique_ptr<Rig> make_bullet_rig(const Load& load, const PeerHold& hold) {
    return std::make_unique<BulletRig>(load, hold);
}

}  // namespace fulcrum::bench

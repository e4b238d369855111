// The peer: limp figures on bare Bullet, jointed as in its own ragdoll example.

#include <fulcrum/physics/bullet/convert.hpp>

#include <bench/bare_bullet.hpp>
#include <bench/falls/trials.hpp>
#include <bench/stopwatch.hpp>

#include <algorithm>

namespace fulcrum::bench {
namespace {

/// What our back end gives a group with joints.
constexpr int jointed_iterations = 120;

class PassiveCrowd {
public:
    explicit PassiveCrowd(const Physique& physique) {
        world_.setGravity({0, -Yard::gravity, 0});
        world_.getSolverInfo().m_numIterations = jointed_iterations;
        world_.getSolverInfo().m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS;
        floor_.setCenterOfMassTransform(bullet::to_bt(Pose{{0, -0.5F, 0}}));
        world_.addRigidBody(&floor_);
        for (int figure = 0; figure < crowd_size; ++figure) {
            const std::size_t first = bodies_.size();
            for (std::size_t bone = 0; bone < physique.bones.size(); ++bone) {
                add_body(physique.bones[bone], crowd_place(figure));
                if (bone > 0) {
                    add_joint(physique.joint_of(bone), *bodies_.back(),
                              *bodies_[first + physique.bones[bone].parent]);
                }
            }
        }
    }

    void step() { world_.stepSimulation(1 / 60.0F, 0); }

    int awake() const {
        return static_cast<int>(
            std::ranges::count_if(bodies_, [](const auto& body) { return body->isActive(); }));
    }

private:
    /// Bones meet only the floor, as ours do while they stand.
    void add_body(const PhysicalBone& bone, const Pose& place) {
        btCapsuleShape& shape = *shapes_.emplace_back(
            std::make_unique<btCapsuleShape>(bone.shape.radius, bone.shape.height - 2 * bone.shape.radius));
        btVector3 inertia;
        shape.calculateLocalInertia(bone.mass, inertia);
        btRigidBody& body =
            *bodies_.emplace_back(std::make_unique<btRigidBody>(bone.mass, nullptr, &shape, inertia));
        body.setCenterOfMassTransform(bullet::to_bt(place * bone.body));
        body.setActivationState(DISABLE_DEACTIVATION);
        world_.addRigidBody(&body, btBroadphaseProxy::DebrisFilter, btBroadphaseProxy::StaticFilter);
    }

    void add_joint(const BallJointDef& def, btRigidBody& body, btRigidBody& base) {
        // A cone-twist joint twists about x, and has the same limit each way.
        const Pose x_along_y{.rotation = glm::angleAxis(pi / 2, z_axis)};
        const vec3 span = (def.limits.high - def.limits.low) / 2.0F;
        btConeTwistConstraint& joint = *joints_.emplace_back(std::make_unique<btConeTwistConstraint>(
            base, body, bullet::to_bt(def.in_base * x_along_y), bullet::to_bt(def.in_body * x_along_y)));
        joint.setLimit(span.z, span.x, span.y);
        world_.addConstraint(&joint, true);
    }

    btBoxShape floor_shape_{{50, 0.5F, 50}};
    btRigidBody floor_{0, nullptr, &floor_shape_};
    std::vector<std::unique_ptr<btCapsuleShape>> shapes_;
    std::vector<std::unique_ptr<btRigidBody>> bodies_;
    std::vector<std::unique_ptr<btConeTwistConstraint>> joints_;
    BareBullet world_;
};

}  // namespace

CrowdCost measure_passive_crowd(const Physique& physique) {
    PassiveCrowd crowd{physique};
    Stopwatch stopwatch;
    stopwatch.time([&] {
        for (int step = 0; step < timed_steps; ++step) {
            crowd.step();
        }
    });
    return {stopwatch.seconds() / timed_steps, crowd.awake()};
}

}  // namespace fulcrum::bench

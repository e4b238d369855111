#include <fulcrum/base/random.hpp>
#include <fulcrum/physics/bullet/axis_constraint.hpp>
#include <fulcrum/physics/bullet/ball_constraint.hpp>
#include <fulcrum/physics/bullet/body.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/physics/bullet/contact_policy.hpp>
#include <fulcrum/physics/bullet/continuous.hpp>
#include <fulcrum/physics/bullet/point_motor.hpp>
#include <fulcrum/physics/bullet/solver.hpp>
#include <fulcrum/physics/bullet/tether_constraint.hpp>

#include <BulletCollision/BroadphaseCollision/btDbvtBroadphase.h>
#include <BulletCollision/CollisionDispatch/btDefaultCollisionConfiguration.h>
#include <BulletDynamics/Dynamics/btDiscreteDynamicsWorld.h>

#include <algorithm>

namespace fulcrum {
namespace bullet {
namespace {

constexpr int solver_iterations = 30;
constexpr int usual_batch_size = 128;

/// Bodies rest this deep in each other, as two boxes have a contact only while they overlap.
constexpr float resting_depth = 0.0005F;

/// The share of its last impulse that a contact starts from. With less, stacks creep; with all, they sway.
constexpr float warm_start = 0.99F;

struct PairFilter final : btOverlapFilterCallback {
    static const Identity& identity(const btBroadphaseProxy* proxy) {
        return piece_of(*static_cast<const btCollisionObject*>(proxy->m_clientObject)).owner.identity();
    }

    bool needBroadphaseCollision(btBroadphaseProxy* a, btBroadphaseProxy* b) const override {
        return may_touch(identity(a), identity(b));
    }
};

bool is_awake(const btPersistentManifold& manifold) {
    return manifold.getBody0()->isActive() || manifold.getBody1()->isActive();
}

/// Bullet's own step, with our contact rules before the solver and our sweep after it.
class DynamicsWorld final : public btDiscreteDynamicsWorld {
public:
    using btDiscreteDynamicsWorld::btDiscreteDynamicsWorld;

    void step(float dt, std::vector<Contact>& contacts) {
        getDispatchInfo().m_timeStep = dt;
        getSolverInfo().m_timeStep = dt;
        // Bullet solves small islands in batches, where all would iterate as long as the hardest joint needs.
        getSolverInfo().m_minimumSolverBatchSize = getNumConstraints() > 0 ? 1 : usual_batch_size;
        for (int i = 0; i < getNumConstraints(); ++i) {
            static_cast<IteratedConstraint*>(getConstraint(i))->set_step(dt);
        }
        for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
            m_nonStaticRigidBodies[i]->applyGravity();  // Sleepers too, as this step may wake them.
        }
        predictUnconstraintMotion(dt);
        performDiscreteCollisionDetection();
        for (btPersistentManifold* manifold : manifolds()) {
            if (is_awake(*manifold)) {
                apply_contact_rules(*manifold, dt);
            }
        }
        calculateSimulationIslands();
        solveConstraints(getSolverInfo());
        for (const btPersistentManifold* manifold : manifolds()) {
            if (is_awake(*manifold)) {
                record_contacts(*manifold, contacts);
            }
        }
        move_bodies(dt);
        updateActivationState(dt);
        clearForces();
    }

private:
    struct Move {
        btRigidBody* body;
        Stop stop;
    };

    std::span<btPersistentManifold*> manifolds() {
        return {getDispatcher()->getInternalManifoldPointer(),
                static_cast<std::size_t>(getDispatcher()->getNumManifolds())};
    }

    /// Every sweep is made before any body moves.
    void move_bodies(float dt) {
        moves_.clear();
        for (int i = 0; i < m_nonStaticRigidBodies.size(); ++i) {
            if (btRigidBody* body = m_nonStaticRigidBodies[i];
                body->isActive() && !body->isKinematicObject()) {
                moves_.push_back({body, first_stop(piece_of(*body), *getBroadphase(), dt)});
            }
        }
        stop_joined_bodies_together();
        for (const auto& [body, stop] : moves_) {
            btTransform moved;
            body->predictIntegratedTransform(dt * stop.fraction, moved);
            moved.getOrigin() += to_bt(stop.drift * (dt * (1 - stop.fraction)));
            body->proceedToTransform(moved);
            pay_for_stop(static_cast<Piece&>(*body), stop, dt);
        }
    }

    /// To stop one body short would pull it off its joints, so all that are joined to it stop as soon.
    void stop_joined_bodies_together() {
        std::vector<std::size_t> stopped;
        for (std::size_t index = 0; index < moves_.size() && getNumConstraints() > 0; ++index) {
            if (moves_[index].stop.fraction < 1) {
                stopped.push_back(index);
            }
        }
        while (!stopped.empty()) {
            const Move move = moves_[stopped.back()];
            stopped.pop_back();
            for (int i = 0; i < getNumConstraints(); ++i) {
                const btRigidBody* a = &getConstraint(i)->getRigidBodyA();
                const btRigidBody* b = &getConstraint(i)->getRigidBodyB();
                if ((a != move.body && b != move.body) ||
                    !static_cast<IteratedConstraint*>(getConstraint(i))->shares_stops()) {
                    continue;
                }
                const auto other = std::ranges::find(moves_, a == move.body ? b : a, &Move::body);
                if (other != moves_.end() && other->stop.fraction > move.stop.fraction) {
                    other->stop = move.stop;
                    stopped.push_back(static_cast<std::size_t>(other - moves_.begin()));
                }
            }
        }
    }

    std::vector<Move> moves_;
};

class BulletBackend final : public Backend {
public:
    BulletBackend() {
        broadphase_.getOverlappingPairCache()->setOverlapFilterCallback(&filter_);

        broadphase_.m_fupdates =
            0;  // Or each body that falls asleep sets off a slow rebuild of the fixed tree.
        world_.setForceUpdateAllAabbs(false);
        btContactSolverInfo& solver = world_.getSolverInfo();
        solver.m_numIterations = solver_iterations;
        solver.m_solverMode |= SOLVER_USE_2_FRICTION_DIRECTIONS | SOLVER_ENABLE_FRICTION_DIRECTION_CACHING;
        solver.m_warmstartingFactor = warm_start;
        solver.m_linearSlop = resting_depth;
        solver.m_splitImpulsePenetrationThreshold = 0;  // Parting an overlap never adds speed.
    }

    ~BulletBackend() override {
        // With the pairs gone first, taking out each object does not search them.
        btOverlappingPairCache& pairs = *broadphase_.getOverlappingPairCache();
        while (pairs.getNumOverlappingPairs() > 0) {
            const btBroadphasePair pair = pairs.getOverlappingPairArray()[pairs.getNumOverlappingPairs() - 1];
            pairs.removeOverlappingPair(pair.m_pProxy0, pair.m_pProxy1, &dispatcher_);
        }
        for (const auto& body : bodies_) {
            if (body && body->identity().type == BodyType::fixed) {
                remove_proxies(*body);
            }
        }
    }

    Space space() const override { return Space::three_d; }
    std::unique_ptr<Backend> make_empty() const override { return make_bullet_backend(); }

    void step(float dt, std::vector<Contact>& contacts) override {
        add_waiting_proxies();
        for (Body* body : movers_) {
            body->before_step(dt);
        }
        world_.step(dt, contacts);
        for (Body* body : movers_) {
            if (body->after_step()) {
                update_bounds(*body);
            }
        }
    }

    MassSpread add_body(const BodySetup& setup) override {
        Body& body = *bodies_.put(setup.identity.id, std::make_unique<Body>(setup));
        if (setup.identity.type == BodyType::fixed) {
            waiting_.push_back(setup.identity.id);
            return {};
        }
        movers_.push_back(&body);
        for (const auto& piece : body.pieces()) {
            world_.addRigidBody(piece.get());
        }
        return body.spread();
    }

    void remove(BodyId id) override {
        const std::unique_ptr<Body> body = std::move(bodies_[id]);
        if (body->identity().type == BodyType::fixed) {
            remove_proxies(*body);
            return;
        }
        std::erase(movers_, body.get());
        for (const auto& piece : body->pieces()) {
            world_.removeRigidBody(piece.get());
        }
    }

    BodyMotion motion(BodyId body) const override { return bodies_[body]->motion(); }
    bool is_asleep(BodyId body) const override { return !bodies_[body]->hub().isActive(); }
    void set_velocity(BodyId body, const Velocity& velocity) override {
        bodies_[body]->set_velocity(velocity);
    }
    void set_damping(BodyId body, float linear, float angular) override {
        bodies_[body]->set_damping(linear, angular);
    }
    void wake(BodyId body) override { bodies_[body]->hub().activate(); }
    void set_pose(BodyId body, const Pose& pose) override { bodies_[body]->set_pose(pose); }
    void send(BodyId body, const Pose& target, float dt) override { bodies_[body]->send(target, dt); }

    void add_joint(JointId joint, const JointSetup& setup) override {
        Piece& body = bodies_[setup.body]->hub();
        JointSetup native = setup;
        native.in_body = inverse(body.frame) * setup.in_body;
        btRigidBody* base = &ground_;
        if (setup.base) {
            Piece& hub = bodies_[setup.base]->hub();
            native.in_base = inverse(hub.frame) * setup.in_base;
            base = &hub;
        }
        if (setup.type == JointType::tether) {
            joints_.put(joint, std::make_unique<Tether>(body, *base, native));
        } else if (setup.type == JointType::ball) {
            joints_.put(joint, std::make_unique<BallJoint>(body, *base, native));
        } else {
            joints_.put(joint, std::make_unique<AxisJoint>(body, *base, native));
        }
        world_.addConstraint(joints_[joint].get());
    }

    void remove(JointId joint) override {
        world_.removeConstraint(joints_[joint].get());
        joints_[joint].reset();
    }

    void drive(JointId joint, std::span<const JointCommand> commands, float position,
               const std::optional<Limits>& limits) override {
        joints_[joint]->drive(commands, position, limits);
    }
    float effort(JointId joint, std::size_t motor, float dt) const override {
        return joints_[joint]->motor_impulse(motor) / dt;
    }
    void drive_ball(JointId joint, const BallCommand& command) override {
        static_cast<BallJoint&>(*joints_[joint]).turn(command);
    }
    JointLoad load(JointId joint, float dt) const override {
        const JointLoad impulse = joints_[joint]->impulse();
        return {impulse.force / dt, impulse.torque / dt};
    }

    void add_motor(MotorId motor, BodyId body, vec3 point) override {
        Piece& hub = bodies_[body]->hub();
        world_.addConstraint(
            motors_.put(motor, std::make_unique<PointMotor>(hub, ground_, hub.frame.to_local(point))).get());
    }

    void remove(MotorId motor) override {
        world_.removeConstraint(motors_[motor].get());
        motors_[motor].reset();
    }

    void drive(MotorId motor, const MotorCommand& command) override { motors_[motor]->drive(command); }
    vec3 force(MotorId motor, float dt) const override { return motors_[motor]->impulse() / dt; }

private:
    /// Fixed bodies join only the broad phase, because a step visits all that is in the world several times.
    /// They go in shuffled: its tree is not balanced, and rows of tiles would make a list of it.
    void add_waiting_proxies() {
        Random random{1};
        while (!waiting_.empty()) {
            std::swap(waiting_[random.below(static_cast<int>(waiting_.size()))], waiting_.back());
            if (const auto& body = bodies_[waiting_.back()]) {
                add_proxies(*body);
            }
            waiting_.pop_back();
        }
    }

    void add_proxies(const Body& body) {
        for (const auto& piece : body.pieces()) {
            if (piece->getBroadphaseHandle() != nullptr) {
                continue;  // A removed body's slot has been used again.
            }
            btVector3 low;
            btVector3 high;
            piece->getAabb(low, high);
            btCollisionObject* object = piece.get();
            piece->setBroadphaseHandle(broadphase_.createProxy(
                low, high, piece->getCollisionShape()->getShapeType(), object,
                btBroadphaseProxy::StaticFilter, btBroadphaseProxy::AllFilter, &dispatcher_));
        }
    }

    void remove_proxies(const Body& body) {
        for (const auto& piece : body.pieces()) {
            if (btBroadphaseProxy* proxy = piece->getBroadphaseHandle()) {
                broadphase_.destroyProxy(proxy, &dispatcher_);
            }
        }
    }

    void update_bounds(const Body& body) {
        for (const auto& piece : body.pieces()) {
            world_.updateSingleAabb(piece.get());
        }
    }

    // The world is last, as it refers to all the rest until it is destroyed.
    btRigidBody ground_{0, nullptr, nullptr};
    ByHandle<BodyId, std::unique_ptr<Body>> bodies_;
    std::vector<Body*> movers_;
    std::vector<BodyId> waiting_;
    ByHandle<JointId, std::unique_ptr<Joint>> joints_;
    ByHandle<MotorId, std::unique_ptr<PointMotor>> motors_;
    PairFilter filter_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    Solver solver_;
    DynamicsWorld world_{&dispatcher_, &broadphase_, &solver_, &configuration_};
};

}  // namespace
}  // namespace bullet

std::unique_ptr<Backend> make_bullet_backend() {
    return std::make_unique<bullet::BulletBackend>();
}

}  // namespace fulcrum

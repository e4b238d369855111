#include <fulcrum/embed/bullet/bullet_host.hpp>
#include <fulcrum/embed/bullet/shape_pieces.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

namespace fulcrum::detail {
namespace {

using bullet::from_bt;
using bullet::to_bt;

/// An action runs after the bodies have moved, and before the broad phase has heard of it.
constexpr float broad_phase_lag = 0.25F;

bool is_character(const btCollisionObject& object) {
    return (object.getCollisionFlags() & btCollisionObject::CF_CHARACTER_OBJECT) != 0;
}

BodyType type_of(const btCollisionObject& object) {
    if (is_character(object)) {
        return BodyType::character;
    }
    // A kinematic body has no mass, which marks it as static too.
    if (object.isKinematicObject()) {
        return BodyType::kinematic;
    }
    const bool is_loose = btRigidBody::upcast(&object) != nullptr && !object.isStaticObject();
    return is_loose ? BodyType::dynamic : BodyType::fixed;
}

class ObjectCollector : public btBroadphaseAabbCallback {
public:
    explicit ObjectCollector(std::vector<btCollisionObject*>& objects) : objects_(objects) {}

    bool process(const btBroadphaseProxy* proxy) override {
        objects_.push_back(static_cast<btCollisionObject*>(proxy->m_clientObject));
        return true;
    }

private:
    std::vector<btCollisionObject*>& objects_;
};

}  // namespace

/// Touches only loose bodies, so that any change in its velocity is their doing. Triggers still see it.
class BulletHost::StandInBody : public btRigidBody {
public:
    explicit StandInBody(const BulletHost& host) : btRigidBody(1, nullptr, nullptr), host_(host) {
        m_checkCollideWith = 1;
        setCollisionFlags(CF_CHARACTER_OBJECT);
        setFlags(BT_DISABLE_WORLD_GRAVITY);
        setActivationState(DISABLE_DEACTIVATION);
        setAngularFactor(0);
        setFriction(0);
    }

    bool checkCollideWithOverride(const btCollisionObject* other) const override {
        return !other->hasContactResponse() ||
               (type_of(*other) == BodyType::dynamic && host_.surface_of(*other));
    }

private:
    const BulletHost& host_;
};

BulletHost::BulletHost(btDynamicsWorld& world, BulletCharacterDef def)
    : world_(world), def_(std::move(def)), stand_in_(std::make_unique<StandInBody>(*this)) {}

BulletHost::~BulletHost() {
    if (stand_in_->isInWorld()) {
        world_.removeRigidBody(stand_in_.get());
    }
}

void BulletHost::gather(const Aabb& region, const QueryFilter& /*filter*/,
                        std::vector<Obstacle>& found) const {
    const Aabb wide = region.grown(broad_phase_lag);
    objects_.clear();
    ObjectCollector collector{objects_};
    world_.getBroadphase()->aabbTest(to_bt(wide.low), to_bt(wide.high), collector);

    const HullSource hulls = [this](std::span<const vec3> points) { return hull_around(points); };
    for (btCollisionObject* const object : objects_) {
        const std::optional<Surface> surface = surface_of(*object);
        if (!surface) {
            continue;
        }
        const btRigidBody* const rigid = btRigidBody::upcast(object);
        const vec3 velocity = rigid != nullptr ? from_bt(rigid->getLinearVelocity()) : vec3{0};
        const BodyId body = name(object);
        solids_.clear();
        add_pieces(*object->getCollisionShape(), object->getWorldTransform(), region, hulls, solids_);
        for (const Convex& solid : solids_) {
            offer({.solid = solid, .surface = *surface, .body = body, .type = type_of(*object)}, velocity,
                  region, found);
        }
    }
}

std::optional<Surface> BulletHost::surface_of(const btCollisionObject& object) const {
    const btBroadphaseProxy& proxy = *object.getBroadphaseHandle();
    const bool collides =
        (proxy.m_collisionFilterGroup & def_.mask) != 0 && (proxy.m_collisionFilterMask & def_.group) != 0;
    if (&object == stand_in_.get() || !object.hasContactResponse() || !collides) {
        return std::nullopt;
    }
    if (def_.surface_of) {
        return def_.surface_of(object);
    }
    return is_character(object) ? Surface{} : Surface{.friction = static_cast<float>(object.getFriction())};
}

BodyState BulletHost::state_of(void* body) const {
    const auto& object = *static_cast<const btCollisionObject*>(body);
    const Pose pose = from_bt(object.getWorldTransform());
    BodyState state{.pose = pose, .centre_of_mass = pose.position};
    if (const btRigidBody* const rigid = btRigidBody::upcast(&object)) {
        state.velocity = {from_bt(rigid->getLinearVelocity()), from_bt(rigid->getAngularVelocity())};
        if (type_of(object) == BodyType::dynamic) {
            state.inverse_mass = static_cast<float>(rigid->getInvMass());
            const btMatrix3x3 allowed = btMatrix3x3::getIdentity().scaled(rigid->getAngularFactor());
            state.inverse_inertia = from_bt(rigid->getInvInertiaTensorWorld() * allowed);
        }
    }
    return state;
}

bool BulletHost::holds(const void* body) const {
    const btCollisionObjectArray& objects = world_.getCollisionObjectArray();
    for (int index = 0; index < objects.size(); ++index) {
        if (objects[index] == body) {
            return true;
        }
    }
    return false;
}

float BulletHost::gravity() const {
    return -from_bt(world_.getGravity()).y;
}

void BulletHost::push(void* body, vec3 impulse, vec3 point) {
    if (btRigidBody* const rigid = btRigidBody::upcast(static_cast<btCollisionObject*>(body))) {
        rigid->activate();
        rigid->applyImpulse(to_bt(impulse), to_bt(point) - rigid->getCenterOfMassPosition());
    }
}

void BulletHost::place(const StandIn& stand_in) {
    const UprightCapsule& capsule = stand_in.capsule;
    stand_in_->setMassProps(stand_in.mass, {0, 0, 0});
    stand_in_->setLinearVelocity(to_bt(stand_in.velocity));
    stand_in_->setCenterOfMassTransform(to_bt(Pose{capsule.bounds().centre()}));

    if (capsule.radius != placed_.capsule.radius || capsule.height != placed_.capsule.height) {
        const float core = std::max(capsule.height - 2 * capsule.radius, 0.0F);
        auto shape = std::make_unique<btCapsuleShape>(capsule.radius, core);
        stand_in_->setCollisionShape(shape.get());
        shape_ = std::move(shape);
        if (stand_in_->isInWorld()) {
            // Its contacts are those of the shape that has gone.
            world_.getPairCache()->cleanProxyFromPairs(stand_in_->getBroadphaseHandle(),
                                                       world_.getDispatcher());
        } else {
            world_.addRigidBody(stand_in_.get(), def_.group, def_.mask);
        }
    }
    placed_ = stand_in;
}

vec3 BulletHost::blow() const {
    return from_bt(stand_in_->getLinearVelocity()) - placed_.velocity;
}

}  // namespace fulcrum::detail

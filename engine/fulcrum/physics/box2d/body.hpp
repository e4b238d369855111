#pragma once

#include <fulcrum/physics/backend.hpp>

#include <box2d/b2_body.h>
#include <box2d/b2_fixture.h>

namespace fulcrum::box2d {

inline b2Vec2 to_b2(vec2 v) {
    return {v.x, v.y};
}

inline vec3 from_b2(b2Vec2 v) {
    return {v.x, v.y, 0};
}

/// Box2D wraps a polygon in a skin, and lets shapes rest one slop deep in each other. Polygons are made this
/// much smaller, and circles half a slop larger, so that bodies rest at their nominal size.
inline constexpr float polygon_inset = b2_polygonRadius - b2_linearSlop / 2;

/// What a fixture stands for.
struct FixtureOwner {
    const Identity* identity = nullptr;
    BodyId body;      ///< The identity's again, which saves each contact a visit there.
    Surface surface;  ///< With the conveyor in the axes of the fixture's b2Body.
    std::uint32_t tag = 0;
};

const FixtureOwner& owner_of(b2Fixture& fixture);

/// One of World's bodies. A b2Body's origin is its centre of mass, which keeps its inertia exact. Fixed
/// bodies are fixtures of the shared ground, because a step visits every b2Body several times.
class Body {
public:
    Body(b2Body& ground, const BodySetup& setup);
    Body(const Body&) = delete;
    Body& operator=(const Body&) = delete;

    /// Takes the body out of a world that goes on.
    void destroy();

    b2Body& native() const { return *native_; }
    MassSpread spread() const;
    /// A point of the body's frame, in the b2Body's.
    b2Vec2 local_point(vec3 point) const { return to_b2(vec2{point} - centre_); }

    BodyMotion motion() const;
    void set_pose(const Pose& pose);
    void set_velocity(const Velocity& velocity);
    void set_damping(float linear, float angular);
    void send(const Pose& target, float dt);

    void before_step(float dt);
    void after_step(float dt);
    void wake();

    /// That of which it is a limb, or else 0.
    std::uint32_t figure() const { return identity_.filter.limb ? identity_.filter.figure : 0; }
    /// For a limb: whether it has been slow for long enough to sleep.
    bool is_drowsy() const;

private:
    void add_fixtures(const Part& part, const Pose& pose);

    Identity identity_;
    b2Body* native_;
    float gravity_;
    std::vector<FixtureOwner> owners_;
    std::vector<b2Fixture*> fixtures_;
    vec2 centre_{0};
    float half_thickness_ = b2_maxFloat;
    float linear_damping_ = 0;
    float angular_damping_ = 0;
    float damped_for_ = 0;  ///< The length of step that Box2D's own damping was worked out for.
    float slow_for_ = 0;
};

/// The angle of a rotation about z.
float angle_of(quat rotation);

}  // namespace fulcrum::box2d

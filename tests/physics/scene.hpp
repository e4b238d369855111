#pragma once

#include <fulcrum/physics/world.hpp>
#include <support/check.hpp>

namespace fulcrum::test {

inline constexpr float g = 9.81F;

/// A world, and short ways to fill it and run it.
class Scene {
public:
    explicit Scene(Space space, int rate = 60, float gravity = g);

    BodyId add(BodyType type, const Shape& shape, vec3 at, float mass = 1, const Surface& surface = {});
    /// Its top is at y = 0.
    BodyId add_floor(const Surface& surface = {});
    BodyId add_dynamic(const Shape& shape, vec3 at, vec3 velocity = vec3{0}, float mass = 1);

    void step() { world.step(dt); }
    int steps_in(float seconds) const;
    void run(float seconds);

    /// Calls `before(time)` ahead of each step, with the time at which that step ends.
    template <typename Before>
    void run(float seconds, Before&& before) {
        for (int i = 1; i <= steps_in(seconds); ++i) {
            before(static_cast<float>(i) * dt);
            step();
        }
    }

    vec3 position(BodyId body) const { return world.pose(body).position; }
    vec3 velocity(BodyId body) const { return world.state(body).velocity.linear; }
    bool is_2d() const { return world.space() == Space::two_d; }
    /// The force with which two bodies pressed on each other in the last step.
    float force_between(BodyId a, BodyId b) const;

    World world;
    float dt;
};

/// Makes the test case run once on each back end.
Space each_space();

struct Setting {
    Space space = Space::two_d;
    int rate = 60;
};

/// Likewise, at a low, the usual and a high rate.
Setting each_space_and_rate();

}  // namespace fulcrum::test

#pragma once

#include <fulcrum/physics/box2d/box2d_backend.hpp>
#include <fulcrum/physics/bullet/bullet_backend.hpp>
#include <fulcrum/physics/world.hpp>
#include <support/check.hpp>

#include <algorithm>

namespace fulcrum::test {

inline constexpr float gravity = 9.81F;
inline constexpr vec3 crate_size{0.4F};

struct Setting {
    Space space = Space::two_d;
    int rate = 60;
};

/// Runs a test on both back ends, at two rates.
template <typename Test>
void in_every_setting(Test test) {
    for (const Space space : {Space::two_d, Space::three_d}) {
        for (const int rate : {60, 120}) {
            const doctest::String backend = space == Space::two_d ? "Box2D" : "Bullet";
            INFO(backend, " at ", rate, " Hz");
            test(Setting{space, rate});
        }
    }
}

/// Likewise, once for each value.
template <typename Value, typename Test>
void in_every_setting(std::initializer_list<Value> values, Test test) {
    for (const Value& value : values) {
        CAPTURE(value);
        in_every_setting([&](Setting setting) { test(setting, value); });
    }
}

/// The least and the greatest of what it has seen.
struct Range {
    float low = std::numeric_limits<float>::infinity();
    float high = -low;

    void add(float value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }

    /// Infinite until it has seen something.
    float width() const { return std::abs(high - low); }
};

/// A world with a floor at y = 0.
struct Scene {
    explicit Scene(Setting setting)
        : is_flat(setting.space == Space::two_d), dt(1 / static_cast<float>(setting.rate)),
          world(is_flat ? make_box2d_backend() : make_bullet_backend(), gravity) {
        add_block({0, -0.5F, 0}, {80, 1, 80});
    }

    BodyId add_block(vec3 centre, vec3 size, Surface surface = {}) {
        return world.add_body({.pose = {centre}, .parts = {{.shape = Box{size}, .surface = surface}}});
    }

    BodyId add_crate(vec3 centre, float mass, vec3 size = crate_size) {
        return world.add_body(
            {.type = BodyType::dynamic, .pose = {centre}, .parts = {{.shape = Box{size}}}, .mass = mass});
    }

    /// The point at that depth in 3D, and in the plane in 2D.
    vec3 at(float x, float y, float depth) const { return {x, y, is_flat ? 0 : depth}; }

    /// Calls `before(time)` ahead of each step, with the time at which the step will end.
    template <typename Before>
    void run(float seconds, Before before) {
        const long steps = std::lround(seconds / dt);
        for (long i = 1; i <= steps; ++i) {
            before(static_cast<float>(i) * dt);
            world.step(dt);
        }
    }

    void run(float seconds) {
        run(seconds, [](float) {});
    }

    bool is_flat;
    float dt;
    World world;
};

inline float degrees_between(quat a, quat b) {
    return degrees(glm::length(rotation_vector(a * glm::conjugate(b))));
}

}  // namespace fulcrum::test

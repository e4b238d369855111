#pragma once

#include <fulcrum/sim/simulation.hpp>
#include <support/check.hpp>

#include <fmt/core.h>

#include <functional>
#include <initializer_list>

namespace fulcrum::test {

/// A player's default.
inline constexpr float hero_radius = 0.3F;

/// The least and the greatest of each coordinate along a path.
Aabb extent(std::span<const vec3> path);

/// Peak to peak.
float wander(std::span<const vec3> path);

/// A level that is written once, in 3D and along x, and played in either space. The player is called `hero`.
class Stage {
public:
    /// What the hero did in a stretch of time. The path includes where it started.
    struct Take {
        std::vector<vec3> path;
        int airborne_steps = 0;
        float dt = 0;

        float top() const { return extent(path).high.y; }
        vec3 travel() const { return path.back() - path.front(); }
        float slowest() const;
        float fastest() const;
    };

    Stage(Space space, int rate);

    bool flat() const { return space_ == Space::two_d; }
    float dt() const { return 1 / static_cast<float>(rate_); }
    Kinds& kinds() { return kinds_; }
    /// An empty stage with the same settings.
    Stage twin() const { return {space_, rate_}; }

    /// `fields` is the inside of a YAML flow map, with 3D vectors. 2D drops their z, and turns only about it.
    void add(std::string_view name, std::string_view kind, vec3 at, std::string_view fields = "");
    void hero(vec3 at = vec3{0}, std::string_view fields = "");
    /// A block that is 8 m deep.
    void slab(float left, float right, float bottom, float top, std::string_view fields = "");
    void floor(float left = -60, float right = 60, float top = 0, std::string_view fields = "");
    /// A slab whose top runs from `start` at an angle in degrees. Returns its other end.
    vec3 ramp(vec3 start, float angle, float length, std::string_view fields = "");

    Level level() const;
    /// Built when it is first asked for.
    Simulation& sim();

    /// The hero's input.
    Input input;

    /// Fails the test if the hero is ever inside a fixed solid.
    Take play(float seconds);
    /// Plays until the condition holds, and returns how long that took. Fails the test if it never does.
    float play_until(const std::function<bool()>& condition, float most_seconds = 10);
    /// Holds a button for one step.
    Take tap(bool Input::*button);

    vec3 at(std::string_view entity = "hero");
    vec3 velocity(std::string_view entity = "hero");
    double value(std::string_view signal);
    bool grounded() { return value("hero.grounded") > 0; }

private:
    void step();

    Space space_;
    int rate_;
    Kinds kinds_;
    std::string entities_;
    int blocks_ = 0;
    std::unique_ptr<Simulation> sim_;
};

/// Runs a scene on both back ends, at each of the rates.
void in_both_spaces(const std::function<void(Stage&)>& scene,
                    std::initializer_list<int> rates = {30, 60, 360});
void in_3d(const std::function<void(Stage&)>& scene, std::initializer_list<int> rates = {30, 60, 360});

}  // namespace fulcrum::test

#pragma once

#include <fulcrum/geometry/math.hpp>

#include <memory>
#include <vector>

namespace fulcrum::bench {

/// What every side's crates are like, in metres, kilograms and seconds.
namespace stacked {
inline constexpr int count = 1000;
inline constexpr float size = 0.8F;
inline constexpr float mass = 10;
inline constexpr float friction = 0.5F;
inline constexpr float gravity = 9.81F;
inline constexpr float dt = 1.0F / 60;
inline constexpr vec3 floor_size{500, 1, 100};  ///< Its top is at y = 0.

/// The crates' centres, in stacks of five.
std::vector<vec3> places(Space space);
}  // namespace stacked

/// One engine's crates on a floor.
class Stacks {
public:
    virtual ~Stacks() = default;

    /// This alone is timed.
    virtual void step() = 0;
    virtual void wake_all() = 0;

    virtual int awake() const = 0;
    /// Of the crates' centres, which shows whether the stacks still stand.
    virtual double mean_height() const = 0;
};

/// A level of `crate` entities in a Simulation.
std::unique_ptr<Stacks> make_fulcrum_stacks(Space space);
/// The bare libraries, with the solver settings of our back ends.
std::unique_ptr<Stacks> make_box2d_stacks();
std::unique_ptr<Stacks> make_bullet_stacks();

}  // namespace fulcrum::bench

#pragma once

#include <bench/crowd/scene.hpp>

#include <memory>
#include <span>

namespace fulcrum::bench {

/// What every side's characters are like, in metres, seconds and degrees.
namespace runner {
inline constexpr float radius = 0.3F;
inline constexpr float height = 1.8F;
inline constexpr float step_height = 0.3F;
inline constexpr float max_slope = 45;
inline constexpr float gravity = 25;
inline constexpr float run_speed = 6;
inline constexpr float jump_speed = 8;
inline constexpr float dt = 1.0F / 60;
}  // namespace runner

struct Order {
    vec2 heading{0};
    bool jump = false;  ///< Obeyed only on the ground.
};

/// One engine's characters in a scene. They pass through each other.
class Side {
public:
    virtual ~Side() = default;

    /// All the work of one tick, with one order for each character. This alone is timed.
    virtual void step(std::span<const Order> orders) = 0;

    virtual vec3 feet(std::size_t character) const = 0;
    virtual bool is_grounded(std::size_t character) const = 0;
};

std::unique_ptr<Side> make_fulcrum_crowd(const Scene& scene, std::span<const Itinerary> plans);

std::unique_ptr<Side> make_threaded_crowd(const Scene& scene, std::span<const Itinerary> plans,
                                          unsigned threads);

/// For a scene in three dimensions.
std::unique_ptr<Side> make_bullet_crowd(const Scene& scene, std::span<const Itinerary> plans);

/// For a scene of boxes in two.
std::unique_ptr<Side> make_box2d_crowd(const Scene& scene, std::span<const Itinerary> plans);

}  // namespace fulcrum::bench

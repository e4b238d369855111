#include <bench/crowd/trial.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum::bench {
namespace {

constexpr std::size_t ticks = 600;

/// Staggered by character, so that every tick has a like share of turns and jumps.
Order order_for(const Itinerary& plan, std::size_t character, std::size_t tick) {
    constexpr std::size_t turn_period = 60;
    constexpr std::size_t jump_period = 120;
    constexpr std::size_t jump_stagger = 7;
    return {.heading = plan.headings.at((tick + character % turn_period) / turn_period),
            .jump = (tick + jump_stagger * character) % jump_period == 0};
}

bool has_fallen(const Scene& scene, vec3 feet) {
    constexpr float depth = 0.5F;
    return !all_finite(feet) || feet.y < scene.ground_height(feet) - depth;
}

}  // namespace

Trial run_trial(const Scene& scene, std::span<const Itinerary> plans, Side& crowd, Stopwatch::Clock clock) {
    const std::size_t count = plans.size();
    std::vector<Order> orders(count);
    std::vector<bool> fallen(count);
    std::vector<vec3> last_feet(count);
    std::ranges::transform(plans, last_feet.begin(), &Itinerary::feet);
    double airborne = 0;
    double path = 0;
    Stopwatch stopwatch{clock};

    for (std::size_t tick = 0; tick < ticks; ++tick) {
        for (std::size_t index = 0; index < count; ++index) {
            orders[index] = order_for(plans[index], index, tick);
        }
        stopwatch.time([&] { crowd.step(orders); });
        for (std::size_t index = 0; index < count; ++index) {
            const vec3 feet = crowd.feet(index);
            path += glm::length(horizontal(feet - last_feet[index]));
            last_feet[index] = feet;
            airborne += crowd.is_grounded(index) ? 0 : 1;
            fallen[index] = fallen[index] || has_fallen(scene, feet);
        }
    }

    const auto steps = static_cast<double>(count * ticks);
    return {.microseconds = stopwatch.seconds() * 1e6 / steps,
            .falls = static_cast<int>(std::count(fallen.begin(), fallen.end(), true)),
            .airborne_percent = 100 * airborne / steps,
            .mean_path = path / static_cast<double>(count)};
}

std::vector<std::string> faults_of(const Trial& trial, const Scene& scene) {
    constexpr double usual_airborne = 31;
    constexpr double airborne_leeway = 2;
    constexpr double path_leeway = 2;
    std::vector<std::string> faults;
    if (trial.falls > 0) {
        faults.push_back(fmt::format("{} fell through the ground", trial.falls));
    }
    if (std::abs(trial.airborne_percent - usual_airborne) > airborne_leeway) {
        faults.push_back(fmt::format("{:.1f}% of ticks were airborne, not within {} of {}%",
                                     trial.airborne_percent, airborne_leeway, usual_airborne));
    }
    if (std::abs(trial.mean_path - scene.usual_path) > path_leeway) {
        faults.push_back(fmt::format("the mean path was {:.1f} m, not within {} of {} m", trial.mean_path,
                                     path_leeway, scene.usual_path));
    }
    return faults;
}

}  // namespace fulcrum::bench

// Random input, hands included, in every shipped level. FULCRUM_SOAK_SECONDS sets the game time in each, and
// FULCRUM_SOAK_SEED the input.

#include "fidget.hpp"
#include "watch.hpp"

#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/playback.hpp>
#include <fulcrum/run/run_file.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>
#include <support/setting.hpp>

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <set>

namespace fulcrum::test {
namespace {

/// Where the player stands as it finishes the level. Chance alone would seldom get past the first gap.
std::vector<vec3> places_on_the_way(const Run& run, const Level& level, const Kinds& kinds, long seconds) {
    Simulation sim{level, kinds, {.rate = run.rate}};
    Playback playback{run, sim};
    std::vector<vec3> places;
    while (!playback.finished(sim) && sim.tick() < seconds * sim.rate()) {
        places.push_back(sim.pose(sim.players().front()).position);
        playback.feed(sim);
        sim.step();
    }
    return places;
}

/// Whether the player could be put there now without being inside anything.
bool is_vacant(const Simulation& sim, vec3 feet) {
    const Actor& player = *sim.prop_as<Actor>(sim.players().front());
    const UprightCapsule capsule{feet, player.tuning().radius, player.tuning().height};
    std::vector<Obstacle> near;
    sim.world().gather(capsule.bounds(), player.query_filter(), near);
    return std::ranges::none_of(near, [&](const Obstacle& obstacle) {
        return separation(capsule, obstacle.solid, sim.space()).distance < 0;
    });
}

/// In KiB. Under AddressSanitizer it is always 0, and that looks for leaks itself.
double memory_in_use() {
    const auto usage = mallinfo2();
    return static_cast<double>(usage.uordblks + usage.hblkhd) / 1024;
}

void soak_a_level(const std::filesystem::path& run_file, long seconds) {
    constexpr int seconds_in_a_place = 10;
    const Kinds kinds = builtin_kinds();
    const Run run = load_run(run_file);
    const Level level = load_level_of(run, kinds);
    const std::vector<vec3> places = places_on_the_way(run, level, kinds, seconds);

    Simulation sim{level, kinds};
    const EntityId player = sim.players().front();
    Watch watch{sim};
    Random random{static_cast<std::uint32_t>(setting("FULCRUM_SOAK_SEED", 1))};
    Input input;
    long holding = 0;
    double settled_memory = 0;
    const std::int64_t steps = seconds * sim.rate();
    while (sim.tick() < steps) {
        const vec3 at = places[random.below(static_cast<int>(places.size()))];
        if (sim.tick() % (std::int64_t{seconds_in_a_place} * sim.rate()) == 0 && is_vacant(sim, at)) {
            sim.set_field(player, "at",
                          sim.space() == Space::two_d ? Value::List{at.x, at.y}
                                                      : Value::List{at.x, at.y, at.z});
            watch.forget(player);
        }
        fidget_with_feet(input, random, sim.dt());
        fidget_with_hands(input, random, sim);
        sim.set_input(player, input);
        sim.step();
        if (const std::string fault = watch.find_fault(); !fault.empty()) {
            FAIL_CHECK(fault);
            return;
        }
        holding += sim.view_of(player, 1).hand ? 1 : 0;
        settled_memory = sim.tick() == steps / 4 ? memory_in_use() : settled_memory;
    }

    const double growth = memory_in_use() - settled_memory;
    fmt::print(
        "{:<24} holding {:4.1f}% of the time; top speed {:4.1f} m/s; {:6} energy checks; {:+.0f} KiB\n",
        level.name, 100.0 * static_cast<double>(holding) / static_cast<double>(steps), watch.top_speed(),
        watch.energy_checks(), growth);
    CHECK(growth < 256);
}

}  // namespace

TEST_CASE("no input in a shipped level makes anything infinite, sends it into a wall or gives it energy") {
    const std::set<std::filesystem::path> runs{
        std::filesystem::directory_iterator{source_folder() / "levels/runs"}, {}};
    REQUIRE(runs.size() > 20);
    for (const std::filesystem::path& run : runs) {
        SUBCASE(run.stem().stem().c_str()) {
            soak_a_level(run, setting("FULCRUM_SOAK_SECONDS", 8));
        }
    }
}

}  // namespace fulcrum::test

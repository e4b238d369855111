// What a whole step of many crates costs, awake and asleep, beside the bare library.

#include <bench/benchmark.hpp>
#include <bench/levels/timing.hpp>
#include <bench/stacks/stacks.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum::bench {
namespace {

constexpr int settling_steps = 60;
constexpr int timed_steps = 300;
constexpr int dozing_steps = 300;

using Sides = std::array<std::unique_ptr<Stacks>, 2>;

double median_step(Stacks& stacks, int steps, bool kept_awake) {
    std::vector<double> times(steps);
    for (double& time : times) {
        if (kept_awake) {
            stacks.wake_all();
        }
        time = milliseconds_of([&] { stacks.step(); });
    }
    return median_of(times);
}

/// The sides take short turns, so that a slow spell of the machine falls on both. The pair of turns with the
/// median ratio counts: each side's own median could come from a different spell.
Measure step_times(const std::string& name, const Sides& sides, int untimed_steps, bool kept_awake) {
    constexpr int turn_length = 10;
    std::vector<Measure> turns;
    for (int done = 0; done < untimed_steps + timed_steps; done += turn_length) {
        const double ours = median_step(*sides[0], turn_length, kept_awake);
        const double bare = median_step(*sides[1], turn_length, kept_awake);
        if (done >= untimed_steps) {
            turns.push_back({name, "ms a step", ours, bare});
        }
    }
    std::ranges::sort(turns, {}, [](const Measure& turn) { return turn.fulcrum / turn.peer; });
    return turns[turns.size() / 2];
}

void check_work(std::vector<std::string>& faults, const Stacks& stacks, int wanted_awake) {
    constexpr double standing_height = 2.5 * stacked::size;
    constexpr double leeway = 0.02;
    if (stacks.awake() != wanted_awake) {
        faults.push_back(fmt::format("{} were awake, not {}", stacks.awake(), wanted_awake));
    }
    if (std::abs(stacks.mean_height() - standing_height) > leeway) {
        faults.push_back(
            fmt::format("the stacks did not stand: the mean height was {:.2f} m", stacks.mean_height()));
    }
}

Row compare_stacks(const std::string& name, Space space) {
    const bool flat = space == Space::two_d;
    const Sides sides{make_fulcrum_stacks(space), flat ? make_box2d_stacks() : make_bullet_stacks()};
    Row row{.headline = step_times(name, sides, settling_steps, true),
            .peer_name = flat ? "bare Box2D" : "bare Bullet"};
    check_work(row.faults, *sides[0], stacked::count);
    check_work(row.peer_faults, *sides[1], stacked::count);

    row.details.push_back(step_times("asleep", sides, dozing_steps, false));
    check_work(row.faults, *sides[0], 0);
    check_work(row.peer_faults, *sides[1], 0);
    return row;
}

}  // namespace

void add_crate_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"crates", [] { return std::vector{compare_stacks("crates", Space::two_d)}; }});
    list.push_back({"crates-3d", [] { return std::vector{compare_stacks("crates-3d", Space::three_d)}; }});
}

}  // namespace fulcrum::bench

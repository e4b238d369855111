// How well a ragdoll follows a clip, holds together and comes to rest, and what it costs.

#include <fulcrum/rig/mannequin.hpp>

#include <bench/benchmark.hpp>
#include <bench/falls/trials.hpp>
#include <fmt/core.h>

#include <algorithm>
#include <limits>

namespace fulcrum::bench {
namespace {

constexpr int ragdoll_rate = 60;
constexpr std::uint32_t fall_count = 20;

/// A figure that has no peer stands beside the most that it may be.
Row within_bound(Measure measure) {
    Row row{.headline = std::move(measure), .peer_name = "its bound"};
    if (row.headline.fulcrum > row.headline.peer) {
        row.faults.emplace_back("over its bound");
    }
    return row;
}

void add_quality_rows(Space space, const fulcrum::Rig& rig, const Clip* run, std::vector<Row>& rows) {
    FallOutcome worst;
    bool all_fell = true;
    for (std::uint32_t seed = 1; seed <= fall_count; ++seed) {
        const FallOutcome fall = measure_fall(space, ragdoll_rate, rig, run, seed);
        worst = {std::max(worst.widest_gap, fall.widest_gap),
                 std::max(worst.greatest_excess, fall.greatest_excess),
                 std::max(worst.time_to_sleep, fall.time_to_sleep)};
        all_fell = all_fell && fall.drop > 0.5;
    }
    const auto name = [space](const char* what) {
        return fmt::format("{} in {}D", what, space == Space::two_d ? 2 : 3);
    };
    rows.push_back(within_bound(
        {name("ragdoll pose error"), "degrees RMS", measure_tracking(space, ragdoll_rate, rig, run), 2}));
    rows.push_back(within_bound({name("ragdoll joint gap"), "mm", worst.widest_gap * 1000, 20}));
    rows.push_back(within_bound({name("ragdoll past a limit"), "degrees", worst.greatest_excess, 5}));
    rows.push_back(within_bound({name("ragdoll asleep"), "s", worst.time_to_sleep, 5}));
    if (!all_fell) {
        rows.back().faults.emplace_back("one did not fall down the stairs");
    }
}

Row cost_row(const fulcrum::Rig& rig, const Clip* run) {
    constexpr int tries = 3;
    const Physique physique = fit_physique(rig, Space::three_d, 70);
    const int bodies = crowd_size * static_cast<int>(physique.bones.size());
    constexpr double untimed = std::numeric_limits<double>::infinity();
    Row row{.headline = {"20 active ragdolls", "ms a step", untimed, untimed},
            .peer_name = "20 passive on Bullet"};
    for (int attempt = 0; attempt < tries; ++attempt) {
        const CrowdCost ours = measure_active_crowd(rig, run);
        const CrowdCost theirs = measure_passive_crowd(physique);
        row.headline.fulcrum = std::min(row.headline.fulcrum, ours.seconds * 1000);
        row.headline.peer = std::min(row.headline.peer, theirs.seconds * 1000);
        row.faults.assign(ours.awake == bodies ? 0 : 1, "some fell or slept");
        row.peer_faults.assign(theirs.awake == bodies ? 0 : 1, "some slept");
    }
    return row;
}

std::vector<Row> ragdoll_rows() {
    const fulcrum::Rig rig = fulcrum::Rig::standing(mannequin(), 1.8F);
    const Clip* run = rig.model->find_clip("run");
    std::vector<Row> rows;
    for (const Space space : {Space::two_d, Space::three_d}) {
        add_quality_rows(space, rig, run, rows);
    }
    rows.push_back(cost_row(rig, run));
    return rows;
}

}  // namespace

void add_ragdoll_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"ragdolls", ragdoll_rows});
}

}  // namespace fulcrum::bench

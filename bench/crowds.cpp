// How the cost of a crowd changes with its threads, its size and the size of its world.

#include <bench/benchmark.hpp>
#include <bench/crowd/trial.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum::bench {
namespace {

struct Crowding {
    const Scene& scene;
    int characters = 1000;
    unsigned threads = 1;
};

/// The best of three trials of each, in turn.
std::pair<Trial, Trial> best_trials(const Crowding& first, const Crowding& second, Stopwatch::Clock clock) {
    constexpr int attempts = 3;
    const auto keep_best = [clock](Trial& best, const Crowding& crowding) {
        const std::vector<Itinerary> plans = draw_itineraries(crowding.scene, crowding.characters);
        const auto crowd = make_threaded_crowd(crowding.scene, plans, crowding.threads);
        best =
            std::ranges::min(best, run_trial(crowding.scene, plans, *crowd, clock), {}, &Trial::microseconds);
    };
    const Trial untried{.microseconds = std::numeric_limits<double>::infinity()};
    std::pair best{untried, untried};
    for (int attempt = 0; attempt < attempts; ++attempt) {
        keep_best(best.first, first);
        keep_best(best.second, second);
    }
    return best;
}

Row ratio_row(const std::string& name, const std::string& unit, double ratio, double aim,
              const std::pair<Trial, Trial>& trials, const Scene& second_scene) {
    constexpr double no_aim = std::numeric_limits<double>::quiet_NaN();
    return {.headline = {name, unit, ratio, aim},
            .peer_name = "the aim",
            .details = {{"before", "us each", trials.first.microseconds, no_aim},
                        {"after", "us each", trials.second.microseconds, no_aim}},
            .faults = faults_of(trials.second, second_scene)};
}

Row two_threads(const std::string& name, const Scene& scene) {
    const auto trials = best_trials({scene}, {.scene = scene, .threads = 2}, Stopwatch::Clock::wall);
    Row row = ratio_row(name + " on two threads", "x as fast",
                        trials.first.microseconds / trials.second.microseconds, 1.7, trials, scene);
    if (trials.first.mean_path != trials.second.mean_path) {
        row.faults.emplace_back("the results differ from those on one thread");
    }
    return row;
}

Row tenfold_crowd(const std::string& name, const Scene& scene) {
    const auto trials =
        best_trials({scene}, {.scene = scene, .characters = 10'000}, Stopwatch::Clock::thread);
    return ratio_row(name + ", 10 x the crowd", "x as long",
                     10 * trials.second.microseconds / trials.first.microseconds, 11, trials, scene);
}

Row tenfold_world(const std::string& name, const Scene& scene, const Scene& larger) {
    const auto trials = best_trials({scene}, {larger}, Stopwatch::Clock::thread);
    return ratio_row(name + ", 10 x the world", "x as long",
                     trials.second.microseconds / trials.first.microseconds, 1.3, trials, larger);
}

}  // namespace

void add_crowd_benchmarks(std::vector<Benchmark>& list) {
    list.push_back({"threads", [] {
                        return std::vector{two_threads("blocks", blocks_scene()),
                                           two_threads("terrain", terrain_scene()),
                                           two_threads("strip", strip_scene())};
                    }});
    list.push_back({"more-characters", [] {
                        return std::vector{tenfold_crowd("blocks", blocks_scene()),
                                           tenfold_crowd("terrain", terrain_scene()),
                                           tenfold_crowd("strip", strip_scene())};
                    }});
    list.push_back({"more-world", [] {
                        return std::vector{
                            tenfold_world("blocks", blocks_scene(), sized_blocks_scene(316)),
                            tenfold_world("terrain", terrain_scene(), sized_terrain_scene(810)),
                            tenfold_world("strip", strip_scene(), sized_strip_scene(100'000))};
                    }});
}

}  // namespace fulcrum::bench

#include <editor/core/timeline.hpp>
#include <fulcrum/base/random.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/view/attempt.hpp>

#include <bench/levels/timing.hpp>
#include <bench/rewind/replay_costs.hpp>

namespace fulcrum::bench {
namespace {

Run repeated(const Run& run, double duration) {
    Run longer{.level = run.level, .rate = run.rate, .duration = duration, .variables = run.variables};
    for (int lap = 0; lap * run.duration < duration; ++lap) {
        for (const InputRow& row : run.inputs) {
            longer.inputs.emplace_back(row).time += lap * run.duration;
        }
    }
    return longer;
}

}  // namespace

ReplayCost measure_replay(const std::filesystem::path& run_file) {
    constexpr int plays = 5;
    const Kinds kinds = builtin_kinds();
    const Run run = load_run(run_file);
    const Level level = load_level_of(run, kinds);
    ReplayCost cost{.is_flat = level.space == Space::two_d};
    std::vector<double> times(plays);
    for (double& time : times) {
        time = milliseconds_of([&] { cost.passes = play(run, level, kinds).empty(); });
    }
    cost.times_real_time = run.duration * 1000 / median_of(times);
    return cost;
}

ScrubCost measure_scrubbing(const std::filesystem::path& run_file) {
    constexpr double duration = 180;
    constexpr int scrubs = 500;
    const Kinds kinds = builtin_kinds();
    const Run run = repeated(load_run(run_file), duration);
    const Level level = load_level_of(run, kinds);
    const auto steps = static_cast<double>(run.steps());

    editor::Timeline timeline{kinds};
    PlaySession session{level, kinds, {.replay = &run, .sound = false}};
    Stopwatch filming;
    timeline.observe(session.moment());
    while (session.simulation().tick() < run.steps()) {
        session.step_once();
        filming.time([&] { timeline.observe(session.moment()); });
    }
    ScrubCost cost{.filming = filming.seconds() * 1000 / steps,
                   .mebibytes = static_cast<double>(timeline.film().bytes()) / mebibyte};

    Random random{1};
    DrawList list;
    for (int count = 0; count < scrubs; ++count) {
        const double time = milliseconds_of([&] {
            timeline.move_playhead(std::llround(random.unit() * steps));
            list.clear();
            timeline.film().draw(list, timeline.playhead());
        });
        cost.worst_scrub = std::max(cost.worst_scrub, time);
    }

    Stopwatch catching_up;
    catching_up.time([&] {
        Attempt attempt{level, kinds, {.replay = &run, .record = true}};
        while (!attempt.replay_ended()) {
            attempt.step({});
        }
    });
    cost.catching_up = catching_up.seconds();
    return cost;
}

}  // namespace fulcrum::bench

#include <fulcrum/run/play.hpp>
#include <fulcrum/run/verdict.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {
namespace {

struct TestStopped {};

/// A death that comes before a failure may be its cause, so the failure's message tells of it.
void mention_death(Failure& failure, std::int64_t death, const Run& run) {
    if (death < failure.tick) {
        failure.diagnostic.cause +=
            fmt::format("; a player died at {} s (tick {})", run.time_at(death), death);
    }
}

}  // namespace

std::optional<Verdict> test_run(const Run& run, const std::function<Level()>& load, const Kinds& kinds,
                                const std::stop_token& stop) {
    Verdict verdict;
    std::optional<std::int64_t> first_death;
    const auto observe = [&](const Simulation& sim) {
        if (stop.stop_requested()) {
            throw TestStopped{};
        }
        if (!first_death && has_player_died(sim)) {
            first_death = sim.tick();
        }
    };
    try {
        if (run.expectations.empty()) {
            throw FileError(run.file, start_of_file, "the run has no `expect`, so it tests nothing");
        }
        verdict.failures = judge(run, load(), kinds, observe);
    } catch (const TestStopped&) {
        return std::nullopt;
    } catch (const FileError& error) {
        verdict.mistakes = error.diagnostics();
    } catch (const std::exception& error) {
        verdict.mistakes = {{.file = run.file, .position = start_of_file, .cause = error.what()}};
    }
    for (Failure& failure : verdict.failures) {
        if (first_death) {
            mention_death(failure, *first_death, run);
        }
    }
    return verdict;
}

bool has_player_died(const Simulation& sim) {
    return std::ranges::any_of(sim.events(), [&sim](const Event& event) {
        return event.name == "died" && std::ranges::count(sim.players(), event.entity) > 0;
    });
}

}  // namespace fulcrum

#include <fulcrum/base/findings.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/playback.hpp>
#include <fulcrum/run/referee.hpp>

namespace fulcrum {
namespace {

/// Nothing if it throws, in which case its mistakes join the findings.
template <typename Part>
std::optional<Part> try_to_make(const Run& run, const Simulation& sim, Findings& findings) {
    try {
        return Part(run, sim);
    } catch (const FileError& error) {
        findings.add(error.diagnostics());
        return std::nullopt;
    }
}

}  // namespace

std::vector<Failure> judge(const Run& run, const Level& level, const Kinds& kinds,
                           const std::function<void(const Simulation&)>& observe) {
    Simulation sim(with_variables(level, run.variables), kinds, {.rate = run.rate});
    Findings findings(run.file);
    std::optional<Playback> playback = try_to_make<Playback>(run, sim, findings);
    std::optional<Referee> referee = try_to_make<Referee>(run, sim, findings);
    if (!playback || !referee) {
        throw FileError(findings.sorted());
    }
    for (;; sim.step()) {
        referee->observe(sim);
        if (observe) {
            observe(sim);
        }
        if (playback->finished(sim)) {
            return referee->failures();
        }
        playback->feed(sim);
    }
}

std::vector<Diagnostic> play(const Run& run, const Level& level, const Kinds& kinds,
                             const std::function<void(const Simulation&)>& observe) {
    std::vector<Diagnostic> diagnostics;
    for (Failure& failure : judge(run, level, kinds, observe)) {
        diagnostics.push_back(std::move(failure.diagnostic));
    }
    return diagnostics;
}

}  // namespace fulcrum

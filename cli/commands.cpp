#include <cli/commands.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/level/relocate.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/run/trace.hpp>
#include <fulcrum/sim/review.hpp>

#include <fmt/core.h>

namespace fulcrum::cli {

void Context::report(const std::vector<Diagnostic>& diagnostics) const {
    for (const Diagnostic& diagnostic : diagnostics) {
        err << to_string(diagnostic) + '\n';
    }
}

Status sim(const Context& context, const std::string& run_file, const std::string& trace_file) {
    const Run run = load_run(run_file);
    const Level level = load_level_of(run, context.kinds);
    std::vector<Diagnostic> failures;
    if (trace_file.empty()) {
        failures = play(run, level, context.kinds, [&](const Simulation& simulation) {
            if (simulation.tick() == run.steps()) {
                context.out << fmt::format("{} steps, hash {:016x}\n", run.steps(), simulation.hash());
            }
        });
    } else {
        protect_work(trace_file, Written::other);
        AtomicFile trace(trace_file);
        failures = play(run, level, context.kinds,
                        [&trace](const Simulation& simulation) { trace.write(trace_line(simulation)); });
        trace.commit();
    }
    context.report(failures);
    return failures.empty() ? Status::success : Status::failed;
}

Status check(const Context& context, const std::vector<std::string>& level_files) {
    Status status = Status::success;
    for (const std::string& file : level_files) {
        std::vector<Diagnostic> diagnostics;
        try {
            const LevelReading reading = read_level(file, context.kinds);
            diagnostics = reading.diagnostics;
            if (!has_errors(diagnostics)) {
                // Some mistakes show only to the kind that builds the entity.
                const Simulation built{reading.level, context.kinds};
                for (Advice& advice : review(built)) {
                    advice.problem.file = file;
                    diagnostics.push_back(std::move(advice.problem));
                }
            }
        } catch (const FileError& error) {
            diagnostics = error.diagnostics();
        }
        context.report(diagnostics);
        if (has_errors(diagnostics)) {
            status = Status::unusable;
        }
    }
    return status;
}

Status format(const Context& context, const std::string& level_file, const std::string& output_file) {
    LevelReading reading = read_level(level_file, context.kinds);
    // A mistake stops play, but not saving, which keeps it as it was written.
    for (Diagnostic& diagnostic : reading.diagnostics) {
        diagnostic.severity = Severity::warning;
    }
    context.report(reading.diagnostics);
    protect_work(output_file, Written::level);
    const std::string& target = output_file.empty() ? level_file : output_file;
    Relocation relocation(reading.level, context.kinds, target);
    relocation.apply(reading.level);
    relocation.copy_files();
    save_level(reading.level, target);
    return Status::success;
}

}  // namespace fulcrum::cli

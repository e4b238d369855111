#include <cli/commands.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/export/export.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/level/relocate.hpp>
#include <fulcrum/run/play.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/run/trace.hpp>
#include <fulcrum/sim/checking.hpp>

#include <fmt/core.h>

namespace fulcrum::cli {
namespace {

/// A mistake stops play, but not saving, which keeps it as it was written.
std::vector<Diagnostic> as_warnings(std::vector<Diagnostic> diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        diagnostic.severity = Severity::warning;
    }
    return diagnostics;
}

Status format_project_file(const Context& context, const std::string& path, const std::string& output_file) {
    const ProjectReading reading = read_project(path, context.kinds);
    context.report(as_warnings(reading.diagnostics));
    protect_work(output_file, Written::project);
    save_project(reading.project, context.kinds,
                 output_file.empty() ? reading.project.file.string() : output_file);
    return Status::success;
}

}  // namespace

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
        if (std::error_code unreadable;
            std::filesystem::is_directory(file, unreadable) && !names_project(file)) {
            context.report({{file, start_of_file, Severity::error,
                             "the folder holds no project; name its levels' files"}});
            status = Status::unusable;
            continue;
        }
        const std::vector<Diagnostic> diagnostics =
            names_project(file) ? check_project(file, context.kinds) : check_level(file, context.kinds);
        context.report(diagnostics);
        if (has_errors(diagnostics)) {
            status = Status::unusable;
        }
    }
    return status;
}

Status format(const Context& context, const std::string& level_file, const std::string& output_file) {
    if (names_project(level_file)) {
        return format_project_file(context, level_file, output_file);
    }
    LevelReading reading = read_level(level_file, context.kinds);
    context.report(as_warnings(std::move(reading.diagnostics)));
    protect_work(output_file, Written::level);
    const std::string& target = output_file.empty() ? level_file : output_file;
    Relocation relocation(reading.level, context.kinds, target);
    relocation.apply(reading.level);
    relocation.copy_files();
    save_level(reading.level, target);
    return Status::success;
}

Status import_level(const Context& context, const ImportRequest& request) {
    const ImportReport report = import_map(request, context.kinds);
    context.report(report.warnings);
    context.out << to_string(report);
    return Status::success;
}

Status export_project(const Context& context, const std::string& project, const std::string& folder,
                      const std::string& game) {
    const Exported exported = export_game({project, folder, game}, context.kinds);
    context.report(exported.warnings);
    context.out << fmt::format("To play:  {}\nTo share: {}\n", exported.program.string(),
                               exported.archive.string());
    return Status::success;
}

}  // namespace fulcrum::cli

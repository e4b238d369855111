#include <cli/commands.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/protect_work.hpp>
#include <fulcrum/run/run_file.hpp>
#include <fulcrum/solve/solve.hpp>

#include <fmt/core.h>

namespace fulcrum::cli {
namespace {

void print_survey(std::ostream& out, const Solution& solution, int rate) {
    for (const RouteJump& jump : solution.jumps) {
        out << fmt::format("Jump at {:.2f} s: {} ticks of slack, {} sooner and {} later.\n",
                           static_cast<double>(jump.tick) / rate, jump.slack(), jump.early, jump.late);
    }
    if (!solution.survey) {
        out << "There was no time left for the survey.\n";
        return;
    }
    for (const std::string& prize : solution.survey->missed) {
        out << fmt::format("No way found to `{}`.\n", prize);
    }
    if (const std::vector<vec3>& traps = solution.survey->traps; !traps.empty()) {
        out << fmt::format("No way found out of {} places, such as x = {:.1f}, y = {:.1f}, z = {:.1f}.\n",
                           traps.size(), traps.front().x, traps.front().y, traps.front().z);
    }
}

}  // namespace

Status solve(const Context& context, const std::string& level_file, const std::string& run_file,
             SolveOptions options) {
    const Level level = load_level(level_file, context.kinds);
    protect_work(run_file, Written::run);
    double next_line = 1;
    options.on_progress = [&](const SolveProgress& progress) {
        if (progress.seconds >= next_line) {
            next_line += 2;
            context.err << fmt::format("Searching: {:.0f} s, {} places, {:.1f} m from a goal\n",
                                       progress.seconds, progress.places, progress.distance);
        }
        return true;
    };
    const Solution solution = fulcrum::solve(level, context.kinds, options);
    if (solution.is_solved() && !run_file.empty()) {
        save_run(solution.run, run_file);
    }
    context.out << describe(solution, level.space);
    if (options.survey) {
        print_survey(context.out, solution, options.rate);
    }
    return solution.is_solved() ? Status::success : Status::failed;
}

}  // namespace fulcrum::cli

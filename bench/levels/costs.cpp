#include <editor/core/edits.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>

#include <bench/levels/costs.hpp>
#include <bench/levels/timing.hpp>
#include <malloc.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <fstream>

namespace fulcrum::bench {
namespace {

double peak_mebibytes() {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != "VmHWM:") {
    }
    double kibibytes = 0;
    return status >> kibibytes ? kibibytes / 1024 : not_measured;
}

/// Hands free memory back first, or the work could use it unseen. Returns whether the system allows it.
bool restart_peak() {
    malloc_trim(0);
    return static_cast<bool>(std::ofstream("/proc/self/clear_refs") << "5" << std::flush);
}

}  // namespace

OpeningCost measure_opening(const std::filesystem::path& file, Opener opener) {
    const Kinds kinds = builtin_kinds();
    YAML::Node tree;
    LevelReading reading;
    editor::Workspace workspace(kinds);
    OpeningCost cost;
    const double before = restart_peak() ? peak_mebibytes() : not_measured;
    cost.time = milliseconds_of([&] {
        if (opener == Opener::bare_yaml) {
            tree = YAML::LoadFile(file.string());
            cost.entities = tree["entities"].size();
        } else if (opener == Opener::reader) {
            reading = read_level(file, kinds);
            cost.entities = reading.diagnostics.empty() ? reading.level.entities.size() : 0;
        } else {
            workspace.open(file);
            cost.entities = workspace.problems().empty() ? workspace.stage().items().size() : 0;
        }
    });
    cost.mebibytes = peak_mebibytes() - before;
    return cost;
}

EditingCost measure_editing(const std::filesystem::path& file, const std::string& crate) {
    const Kinds kinds = builtin_kinds();
    editor::Workspace workspace(kinds);
    workspace.open(file);
    editor::Document& document = workspace.document;
    const auto catch_up = [&] {
        workspace.stage();
        workspace.problems();
    };
    catch_up();

    const std::vector<std::function<editor::Change(const Level&)>> edits{
        [&](const Level& level) { return editor::move(level, kinds, {crate}, x_axis); },
        [&](const Level& level) { return editor::set_field(level, crate, "mass", 20); },
        [&](const Level& level) {
            return editor::place(level, {"", "crate"});
        },
        [&](const Level& level) { return editor::duplicate(level, kinds, {crate}, x_axis); },
        [&](const Level& level) { return editor::rename(level, kinds, crate, "box"); },
        [&](const Level& level) { return editor::remove(level, kinds, {crate}); }};
    EditingCost cost;
    for (const auto& edit : edits) {
        std::vector<double> done;
        std::vector<double> undone;
        for (int repeat = 0; repeat < repeats; ++repeat) {
            done.push_back(milliseconds_of([&] {
                document.apply(edit(document.level()));
                catch_up();
            }));
            undone.push_back(milliseconds_of([&] {
                document.undo();
                catch_up();
            }));
        }
        cost = {std::max(cost.edit, median_of(done)), std::max(cost.undo, median_of(undone))};
    }
    return cost;
}

}  // namespace fulcrum::bench

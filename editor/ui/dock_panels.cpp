#include <editor/ui/dock.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/plots.hpp>
#include <editor/ui/problems.hpp>
#include <editor/ui/project_panel.hpp>
#include <editor/ui/runs_panel.hpp>
#include <editor/ui/search_panel.hpp>

namespace fulcrum::editor {

// clang-format off
std::vector<DockPanel> dock_panels() {
    return {
        {.name = "Problems", .icon = icons::warning, .help = "What is wrong with the level.",
         .draw = ProblemsPanel{}, .count = problem_count},
        {.name = "Plots", .icon = icons::chart, .help = "What controllers and signals did in play.",
         .draw = Plots{}, .while_playing = true, .height = DockHeight::middling},
        {.name = "Project", .icon = icons::sitemap,
         .help = "The game's levels, variables and defaults, and its export.",
         .draw = ProjectPanel{}, .height = DockHeight::tall},
        {.name = "Runs", .icon = icons::film, .help = "Recorded plays that test the level as you edit it.",
         .draw = RunsPanel{}, .count = failed_run_count, .while_playing = true, .count_color = theme::error,
         .height = DockHeight::tall},
        {.name = "Search", .icon = icons::flag, .help = "A search for a way to the goal.",
         .draw = SearchPanel{}, .while_playing = true, .height = DockHeight::tall},
    };
}
// clang-format on

}  // namespace fulcrum::editor

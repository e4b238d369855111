#include <editor/ui/dock.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/problems.hpp>

namespace fulcrum::editor {

// clang-format off
std::vector<DockPanel> dock_panels() {
    return {
        {.name = "Problems", .icon = icons::warning, .help = "What is wrong with the level.",
         .draw = ProblemsPanel{}, .count = problem_count},
    };
}
// clang-format on

}  // namespace fulcrum::editor

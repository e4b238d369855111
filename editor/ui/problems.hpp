#pragma once

#include <editor/core/fixes.hpp>
#include <editor/ui/app.hpp>

#include <map>

namespace fulcrum::editor {

/// Those of the level as it is written, and those that show when it is built.
std::size_t problem_count(const App& app);

/// A row for each problem, with its fixes. A click selects the culprit, and a double click frames it.
class ProblemsPanel {
public:
    void operator()(App& app);

private:
    std::optional<Fix> draw_row(App& app, int row);

    /// By cause, as a fix may search the whole level for a name.
    std::map<std::string, std::vector<Fix>> fixes_;
    std::uint64_t revision_ = 0;
    bool had_current_advice_ = false;
};

}  // namespace fulcrum::editor

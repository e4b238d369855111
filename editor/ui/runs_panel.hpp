#pragma once

#include <editor/ui/expectation_row.hpp>

namespace fulcrum::editor {

struct ListedRun;

std::size_t failed_run_count(const App& app);

/// The runs in green and red, and beside them what the chosen one expects.
class RunsPanel {
public:
    void operator()(App& app);

private:
    void draw_header(App& app);
    void draw_outdated_names(App& app);
    void draw_list(App& app, const std::vector<const ListedRun*>& runs, const ListedRun* chosen);
    void draw_title(App& app, const ListedRun& listed);
    void draw_expectation(App& app, const ListedRun& listed, std::size_t row);
    void draw_details(App& app, const ListedRun& listed);

    /// Done once the panel has been drawn, as it changes the list.
    std::function<void()> requested_;
    ExpectationRow row_;
    std::string typed_name_;
};

}  // namespace fulcrum::editor

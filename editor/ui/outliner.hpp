#pragma once

#include <editor/core/hierarchy.hpp>
#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// Every entity, with its children under it. A frame costs only the rows that can be seen.
class Outliner {
public:
    void draw(App& app);

private:
    void find_rows(const Workspace& workspace);
    void click(App& app, int row);
    void scroll_to_selection(const Workspace& workspace);

    std::string search_;
    std::vector<HierarchyRow> rows_;  ///< Those that match the search.
    std::uint64_t rows_revision_ = 0;
    std::string
        anchor_;  ///< Where a Shift-click's range starts: the last entity selected alone or by a click.
};

}  // namespace fulcrum::editor

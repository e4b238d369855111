#pragma once

#include <editor/core/grouping.hpp>
#include <editor/core/outline.hpp>
#include <editor/ui/name_editor.hpp>

namespace fulcrum::editor {

/// Every entity, with its children under it. A frame costs only the rows that can be seen.
class Outliner {
public:
    void draw(App& app);

private:
    using Rows = std::vector<Outline::Row>;

    /// Scrolls to a selection that was made elsewhere, and starts a renaming that was asked for.
    void follow_selection(App& app);
    void scroll_to(const Workspace& workspace, const std::string& name);
    void draw_row(App& app, const Rows& rows, int index);
    void draw_name_box(App& app, vec2 corner, float width);
    void select(App& app, const Rows& rows, int index);
    /// `top` is where the first row is, or would be if it were not scrolled away.
    void drag(App& app, const Rows& rows, vec2 top);
    void finish_renaming(App& app);

    Outline outline_;
    std::string search_;
    std::string anchor_;  ///< Where a Shift-click's range starts.
    /// The selection's size and first name in the frame before, which tell cheaply that it has changed.
    std::pair<std::size_t, std::string> followed_;
    Selection dragged_;

    NameEditor name_editor_;
    std::string renamed_;  ///< The entity whose row is a text box.
    int frames_renaming_ = 0;
    unsigned name_widget_ = 0;
};

}  // namespace fulcrum::editor

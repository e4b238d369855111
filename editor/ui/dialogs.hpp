#pragma once

#include <editor/core/folder_listing.hpp>
#include <editor/ui/command_search.hpp>

namespace fulcrum::editor {

/// The one modal dialog: a notice if there is one, or else the question that the file flow is asking, or else
/// a sheet.
class Dialogs {
public:
    /// `entered` says that Enter was pressed, which gives the answer that loses nothing.
    void draw(App& app, bool entered);

private:
    void start_browsing(const App& app);
    void go_to(const std::filesystem::path& folder);
    void draw_browser(App& app, bool entered);
    /// Returns whether a level was double-clicked.
    bool draw_listing(App& app);

    CommandSearch search_;
    Prompt browsing_ = Prompt::none;  ///< What the file browser is open for.
    bool wants_caret_ = false;
    std::filesystem::path folder_;
    FolderListing listing_;
    std::string typed_;
};

/// What Esc does while there is a dialog.
void dismiss_dialog(App& app);

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/folder_listing.hpp>
#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// Whether a FileBrowser answers it.
bool asks_for_path(Prompt prompt);

/// Answers the file flow with a file or a folder.
class FileBrowser {
public:
    /// Call in every frame, whatever is being asked.
    void follow(const App& app);

    /// Fills the dialog that it is drawn in. `entered` says that Enter was pressed.
    void draw(App& app, bool entered);

private:
    void start_browsing(const App& app);
    void go_to(const std::filesystem::path& folder);
    /// Returns whether a file was double-clicked.
    bool draw_listing(App& app);

    Prompt browsing_ = Prompt::none;  ///< What it is open for.
    bool wants_caret_ = false;
    std::filesystem::path folder_;
    FolderListing listing_;
    std::string typed_;
};

}  // namespace fulcrum::editor

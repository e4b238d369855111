#pragma once

#include <editor/ui/command_search.hpp>
#include <editor/ui/file_browser.hpp>

namespace fulcrum::editor {

/// The one modal dialog: a notice if there is one, or else the question that the file flow is asking, or else
/// a sheet.
class Dialogs {
public:
    /// `entered` says that Enter was pressed, which gives the answer that loses nothing.
    void draw(App& app, bool entered);

private:
    CommandSearch search_;
    FileBrowser browser_;
};

/// What Esc does while there is a dialog.
void dismiss_dialog(App& app);

}  // namespace fulcrum::editor

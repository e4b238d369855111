#pragma once

#include <editor/core/advisor.hpp>
#include <editor/core/file_flow.hpp>
#include <editor/core/tool.hpp>
#include <editor/core/trying.hpp>
#include <editor/ui/report.hpp>
#include <fulcrum/level/settings.hpp>

namespace fulcrum {
class ExportJob;
}

namespace fulcrum::editor {

class Audition;
class LevelChecks;
struct Command;

/// A dialog that asks nothing.
enum class Sheet { none, commands, shortcuts };

/// A name that a dialog is asking for.
struct NameQuestion {
    std::string typed;
    bool is_asked = false;  ///< The dialog has been opened.
};

/// The state that the panels and the commands share. It needs no window.
class App {
public:
    App(const Kinds& kinds, std::filesystem::path report_file);
    App(const App&) = delete;
    App& operator=(const App&) = delete;
    ~App();

    Settings settings;
    Workspace workspace;
    FileFlow files;
    Advisor advisor;
    Trying trying{workspace};
    Report report;
    const std::unique_ptr<LevelChecks> checks;

    /// Shown in a dialog until it is dismissed.
    std::optional<Notice> notice;
    Sheet sheet = Sheet::none;
    bool on_start_screen = false;
    /// False until there is a level behind the start screen.
    bool has_level = true;
    /// Asks the window to bring the level into view, which needs the shape of the viewport.
    bool wants_first_view = true;
    /// What was last done, for the status line.
    std::string message;
    /// Run at the end of the frame, when no panel is in the middle of reading the level.
    std::vector<const Command*> requested;
    /// Asks the inspector to put the caret in the entity's name.
    bool wants_rename = false;
    std::optional<NameQuestion> prefab_name;
    std::shared_ptr<ExportJob> exporting;  ///< Null unless one is under way.
    std::shared_ptr<Audition> audition;    ///< Null until a sound is first tried.

    Document& document() { return workspace.document; }
    const Document& document() const { return workspace.document; }
    bool has_dialog() const { return notice || files.prompt() != Prompt::none || sheet != Sheet::none; }

    /// The file's name, or "Untitled".
    std::string title() const;

    Tool& tool() const { return *tool_; }
    void use(std::unique_ptr<Tool> tool);
    /// Null unless that tool is in use.
    template <typename T>
    const T* tool_as() const {
        return dynamic_cast<const T*>(tool_.get());
    }

    /// Null unless the level is being played.
    PlaySession* play() const { return trying.session(); }
    /// Plays a copy of the level, or gives notice of why it cannot.
    void start_playing(bool from_cursor = false);
    void stop_playing();
    /// A dialog pauses it.
    void advance_play(double elapsed);

private:
    FileFlow::Listener file_listener();

    std::unique_ptr<Tool> tool_;
    bool goal_announced_ = false;
};

}  // namespace fulcrum::editor

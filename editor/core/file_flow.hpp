#pragma once

#include <editor/core/workspace.hpp>

#include <functional>

namespace fulcrum::editor {

/// The question that is being put to the user.
enum class Prompt { none, unsaved_work, file_to_open, file_to_save, overwrite };

/// Why something could not be done.
struct Notice {
    std::string title;
    std::string text;
};

/// New, Open, Save and Quit, with the questions that keep them from losing work. The UI shows `prompt()` and
/// passes on the answer.
class FileFlow {
public:
    struct Listener {
        std::function<void()> replaced = [] {};  ///< Another level is now open.
        std::function<void()> saved = [] {};
        std::function<void(Notice)> failed = [](const Notice&) {};
    };

    FileFlow(Workspace& workspace, Listener listener)
        : workspace_(workspace), listener_(std::move(listener)) {}

    void start_new(Space space);
    void open();
    void save();
    void save_as();
    void quit();

    Prompt prompt() const { return prompt_; }
    /// The file that Prompt::overwrite asks about.
    const std::filesystem::path& file_to_overwrite() const { return file_to_overwrite_; }
    bool has_quit() const { return has_quit_; }

    // Prompt::unsaved_work is answered by `save`, `discard` or `cancel`.
    void discard();
    void choose(const std::filesystem::path& file);
    void overwrite();
    /// From Prompt::overwrite this goes back to choosing a file. Otherwise it abandons what was asked for.
    void cancel();

private:
    void once_work_is_safe(std::function<void()> action);
    bool write(const std::filesystem::path& file);
    void go_on();

    Workspace& workspace_;
    Listener listener_;
    Prompt prompt_ = Prompt::none;
    std::function<void()> waiting_;  ///< For the work to be saved or discarded.
    std::filesystem::path file_to_overwrite_;
    bool has_quit_ = false;
};

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/recovery.hpp>
#include <editor/core/workspace.hpp>
#include <fulcrum/import/report.hpp>

#include <functional>
#include <memory>

namespace fulcrum::editor {

class Autosave;

/// The question that is being put to the user.
enum class Prompt {
    none,
    unsaved_work,  ///< Answered by `save`, `discard` or `cancel`.
    file_to_open,
    file_to_save,
    project_folder,    ///< For a new one: `choose` or `cancel`.
    overwrite,         ///< Save As has met a file.
    overwrite_change,  ///< Save has met another program's change: `overwrite`, `save_as` or `cancel`.
    changed_on_disk,   ///< The file has changed, and so has the level: `reload` or `cancel`.
    lost_work,         ///< The level that was opened has some: `recover`, `delete_lost_work` or `cancel`.
    map_to_import,
    file_to_import_to,
    import_report,  ///< It asks nothing, and `cancel` closes it.
};

/// Why something could not be done.
struct Notice {
    std::string title;
    std::string text;
};

/// New, Open, Import, Save and Quit, autosave and reload, with the questions that keep them from losing work.
/// The UI shows `prompt()` and passes on the answer.
class FileFlow {
public:
    struct Listener {
        std::function<void()> replaced = [] {};  ///< Another level is now open.
        std::function<void()> saved = [] {};
        std::function<void(Notice)> failed = [](const Notice&) {};
        std::function<void(std::string)> remarked = [](const std::string&) {};  ///< For the status line.
    };

    FileFlow(Workspace& workspace, Listener listener);
    FileFlow(const FileFlow&) = delete;
    FileFlow& operator=(const FileFlow&) = delete;
    /// Unsaved work stays in its recovery file, unless the user has quit.
    ~FileFlow();

    /// Each asks first about unsaved work.
    void start_new(Space space);
    void start_from(Level untitled);
    void start_project(Space space);
    void open();
    void open(const std::filesystem::path& file);
    /// With no level open, the project of `last_level` is offered for a map that is in none.
    void start_import(const std::filesystem::path& last_level = {});
    void recover(const LostWork& work);
    void quit();

    void save();
    void save_as();
    /// Takes what the file holds now, as a step that can be undone. The camera and the selection stay.
    void reload();
    /// Asks nothing. Throws FileError, and changes nothing, if there is no level to show.
    void open_at_once(const std::filesystem::path& file);

    /// Whether closing would lose anything: there are edits, or the file no longer holds the level.
    bool has_unsaved_work() const;

    /// Reloads the file if it has changed, or asks. To be called a few times a second.
    void watch_disk();

    /// Autosave is off until it has a folder.
    void keep_work_in(const std::filesystem::path& folder);
    /// Hands any new unsaved work to the autosave. Cheap enough for every frame.
    void keep_work();
    /// Returns once the autosave has written it, with whether it could.
    bool keep_work_now();
    std::vector<LostWork> lost_work() const;
    /// Puts Prompt::lost_work, if there is any for the level that is open.
    void offer_lost_work();
    void delete_lost_work(const LostWork& work);

    Prompt prompt() const { return prompt_; }
    /// What the two prompts to overwrite ask about.
    const std::filesystem::path& file_to_overwrite() const { return file_to_overwrite_; }
    /// What Prompt::lost_work asks about.
    const LostWork& offered_work() const { return offered_work_; }
    /// What Prompt::file_to_import_to asks about, and what it offers.
    const std::filesystem::path& map_to_import() const { return map_to_import_; }
    const std::filesystem::path& suggested_import() const { return suggested_import_; }
    const ImportReport& import_report() const { return import_report_; }
    bool has_quit() const { return has_quit_; }

    void discard();
    void choose(const std::filesystem::path& file);
    void overwrite();
    /// From Prompt::overwrite this goes back to choosing a file. Otherwise it abandons what was asked for.
    void cancel();

private:
    void once_work_is_safe(std::function<void()> action);
    void try_to_open(const std::filesystem::path& file);
    void choose_map(const std::filesystem::path& map);
    std::filesystem::path folder_for_import(const std::filesystem::path& map) const;
    void import_to(const std::filesystem::path& file);
    void try_to_create_project(const std::filesystem::path& folder);
    void restore(const LostWork& work);
    void take_from_disk();
    void agree_with_disk(Fingerprint known);
    FileWatch& watch();
    bool refuses_newer(const std::filesystem::path& file) const;
    bool write(const std::filesystem::path& file);
    void go_on();

    Workspace& workspace_;
    Listener listener_;
    Prompt prompt_ = Prompt::none;
    std::function<void()> waiting_;  ///< For the work to be saved or discarded.
    std::filesystem::path file_to_overwrite_;
    LostWork offered_work_;
    std::filesystem::path last_level_;
    std::filesystem::path map_to_import_;
    std::filesystem::path suggested_import_;
    ImportReport import_report_;
    Space project_space_ = Space::two_d;  ///< Of a new project's first level.
    bool has_quit_ = false;

    FileWatch watch_;
    bool disk_differs_ = false;  ///< The file has gone, or holds something that has not been taken.

    std::unique_ptr<Autosave> autosave_;
    std::optional<std::uint64_t> kept_revision_;  ///< None while there is nothing to keep.
    bool autosave_fails_ = false;
};

}  // namespace fulcrum::editor

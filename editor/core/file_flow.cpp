#include <editor/core/autosave.hpp>
#include <editor/core/file_flow.hpp>
#include <editor/core/project_edits.hpp>
#include <fulcrum/view/sample_level.hpp>

#include <utility>

namespace fulcrum::editor {

FileFlow::FileFlow(Workspace& workspace, Listener listener)
    : workspace_(workspace), listener_(std::move(listener)) {}

FileFlow::~FileFlow() = default;

void FileFlow::start_new(Space space) {
    start_from({.name = "Untitled", .space = space});
}

void FileFlow::start_from(Level untitled) {
    once_work_is_safe([this, level = std::move(untitled)] {
        workspace_.start_new(level.space);
        workspace_.document.reset(level);
        agree_with_disk(no_fingerprint);
        listener_.replaced();
    });
}

void FileFlow::start_project(Space space) {
    project_space_ = space;
    once_work_is_safe([this] { prompt_ = Prompt::project_folder; });
}

void FileFlow::try_to_create_project(const std::filesystem::path& folder) {
    try {
        create_project_in(folder, project_space_, workspace_.kinds());
    } catch (const FileError& error) {
        listener_.failed({"The project could not be made", error.what()});
        return;
    }
    try_to_open(folder);
}

void FileFlow::open() {
    once_work_is_safe([this] { prompt_ = Prompt::file_to_open; });
}

void FileFlow::open(const std::filesystem::path& file) {
    once_work_is_safe([this, file] { try_to_open(file); });
}

void FileFlow::open_at_once(const std::filesystem::path& file) {
    const std::filesystem::path level = level_to_open(file, workspace_.kinds());
    // Taken first, so that a change while the level is being read counts as unseen.
    const Fingerprint known = fingerprint_of(level);
    workspace_.open(level);
    agree_with_disk(known);
}

void FileFlow::save() {
    const std::filesystem::path file = workspace_.file();
    if (file.empty()) {
        save_as();
    } else if (is_installed_sample(file)) {
        listener_.remarked("This sample is installed with Fulcrum, so your version needs a place of its own");
        save_as();
    } else if (!watch().holds_unseen_work()) {
        write(file);
    } else if (!refuses_newer(file)) {
        file_to_overwrite_ = file;
        prompt_ = Prompt::overwrite_change;
    }
}

void FileFlow::save_as() {
    prompt_ = Prompt::file_to_save;
}

void FileFlow::quit() {
    once_work_is_safe([this] {
        has_quit_ = true;
        keep_work();
    });
}

bool FileFlow::has_unsaved_work() const {
    return workspace_.document.is_dirty() || disk_differs_;
}

void FileFlow::discard() {
    go_on();
}

void FileFlow::choose(const std::filesystem::path& file) {
    std::error_code unreadable;
    if (prompt_ == Prompt::file_to_open) {
        try_to_open(file);
    } else if (prompt_ == Prompt::map_to_import) {
        choose_map(file);
    } else if (prompt_ == Prompt::file_to_import_to) {
        import_to(file);
    } else if (prompt_ == Prompt::project_folder) {
        try_to_create_project(file);
    } else if (!std::filesystem::exists(file, unreadable)) {
        write(file);
    } else if (!refuses_newer(file)) {
        file_to_overwrite_ = file;
        prompt_ = Prompt::overwrite;
    }
}

void FileFlow::overwrite() {
    if (refuses_newer(file_to_overwrite_) || !write(file_to_overwrite_)) {
        prompt_ = Prompt::file_to_save;
    }
}

void FileFlow::cancel() {
    if (prompt_ == Prompt::overwrite) {
        prompt_ = Prompt::file_to_save;
        return;
    }
    prompt_ = Prompt::none;
    waiting_ = nullptr;
}

void FileFlow::once_work_is_safe(std::function<void()> action) {
    workspace_.document.commit();
    waiting_ = std::move(action);
    if (has_unsaved_work()) {
        prompt_ = Prompt::unsaved_work;
    } else {
        go_on();
    }
}

void FileFlow::try_to_open(const std::filesystem::path& file) {
    try {
        open_at_once(file);
    } catch (const FileError& error) {
        listener_.failed({"The level could not be opened", error.what()});
        return;
    }
    prompt_ = Prompt::none;
    listener_.replaced();
    offer_lost_work();
}

bool FileFlow::refuses_newer(const std::filesystem::path& file) const {
    const std::optional<std::string> refusal = newer_format_in(file);
    if (refusal) {
        listener_.failed({"The level could not be saved", *refusal + " Save it under another name."});
    }
    return refusal.has_value();
}

bool FileFlow::write(const std::filesystem::path& file) {
    try {
        workspace_.save_as(file);
    } catch (const FileError& error) {
        listener_.failed({"The level could not be saved", error.what()});
        return false;
    }
    agree_with_disk(fingerprint_of(file));
    keep_work();
    listener_.saved();
    go_on();
    return true;
}

void FileFlow::go_on() {
    prompt_ = Prompt::none;
    if (const auto action = std::exchange(waiting_, nullptr)) {
        action();
    }
}

}  // namespace fulcrum::editor

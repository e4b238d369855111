#include <editor/core/file_flow.hpp>

#include <utility>

namespace fulcrum::editor {

void FileFlow::start_new(Space space) {
    once_work_is_safe([this, space] {
        workspace_.start_new(space);
        listener_.replaced();
    });
}

void FileFlow::open() {
    once_work_is_safe([this] { prompt_ = Prompt::file_to_open; });
}

void FileFlow::save() {
    if (workspace_.file().empty()) {
        save_as();
    } else {
        write(workspace_.file());
    }
}

void FileFlow::save_as() {
    prompt_ = Prompt::file_to_save;
}

void FileFlow::quit() {
    once_work_is_safe([this] { has_quit_ = true; });
}

void FileFlow::discard() {
    go_on();
}

void FileFlow::choose(const std::filesystem::path& file) {
    if (prompt_ == Prompt::file_to_open) {
        try {
            workspace_.open(file);
        } catch (const FileError& error) {
            listener_.failed({"The level could not be opened", error.what()});
            return;
        }
        prompt_ = Prompt::none;
        listener_.replaced();
        return;
    }
    std::error_code unreadable;
    if (std::filesystem::exists(file, unreadable)) {
        file_to_overwrite_ = file;
        prompt_ = Prompt::overwrite;
    } else {
        write(file);
    }
}

void FileFlow::overwrite() {
    if (!write(file_to_overwrite_)) {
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
    if (workspace_.document.is_dirty()) {
        prompt_ = Prompt::unsaved_work;
    } else {
        go_on();
    }
}

bool FileFlow::write(const std::filesystem::path& file) {
    try {
        workspace_.save_as(file);
    } catch (const FileError& error) {
        listener_.failed({"The level could not be saved", error.what()});
        return false;
    }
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

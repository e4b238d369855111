// How FileFlow keeps unsaved work, and brings it back.

#include <editor/core/autosave.hpp>
#include <editor/core/file_flow.hpp>
#include <editor/core/folder_listing.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>

#include <utility>

namespace fulcrum::editor {
namespace {

/// What undoing a recovery goes back to: the file's level, or else an empty one.
Level level_before(const Level& recovered, const std::filesystem::path& file, const Kinds& kinds) {
    try {
        if (Level saved = read_level(file, kinds).level; saved.space == recovered.space) {
            return saved;
        }
    } catch (const FileError&) {
        // The level is untitled, or its file has gone or is damaged. The work is all the more wanted.
    }
    Level empty = recovered;
    empty.entities.clear();
    return empty;
}

}  // namespace

void FileFlow::keep_work_in(const std::filesystem::path& folder) {
    autosave_ = std::make_unique<Autosave>(folder);
}

void FileFlow::keep_work() {
    if (!autosave_) {
        return;
    }
    const Document& document = workspace_.document;
    const bool wanted = has_unsaved_work() && !has_quit_;
    if (wanted && kept_revision_ != document.revision()) {
        autosave_->keep(document.level(), {full_path(workspace_.file()), watch().known()});
        kept_revision_ = document.revision();
    } else if (!wanted && kept_revision_) {
        autosave_->clear();
        kept_revision_.reset();
    }

    const std::string fault = autosave_->fault();
    if (!fault.empty() && !std::exchange(autosave_fails_, true)) {
        listener_.failed({"Autosave is not working", "Until it does, only Save keeps your work.\n" + fault});
    }
}

bool FileFlow::keep_work_now() {
    keep_work();
    return autosave_ && autosave_->flush();
}

std::vector<LostWork> FileFlow::lost_work() const {
    return autosave_ ? find_lost_work(autosave_->folder()) : std::vector<LostWork>{};
}

void FileFlow::offer_lost_work() {
    const std::filesystem::path file = full_path(workspace_.file());
    for (const LostWork& work : lost_work()) {
        if (work.origin.file == file) {
            offered_work_ = work;
            prompt_ = Prompt::lost_work;
            return;
        }
    }
}

void FileFlow::delete_lost_work(const LostWork& work) {
    cancel();
    try {
        if (const auto slot = RecoverySlot::take(work.recovery_file)) {
            slot->erase();
        }
    } catch (const FileError& error) {
        listener_.failed({"The work could not be deleted", error.what()});
    }
}

void FileFlow::recover(const LostWork& work) {
    once_work_is_safe([this, work] {
        try {
            restore(work);
        } catch (const FileError& error) {
            listener_.failed({"The work could not be recovered", error.what()});
        }
    });
}

void FileFlow::restore(const LostWork& work) {
    const std::optional<RecoverySlot> slot = RecoverySlot::take(work.recovery_file);
    if (!slot) {
        listener_.failed({"The work could not be recovered", "Another editor has taken it."});
        return;
    }
    const std::filesystem::path& file = work.origin.file;
    Level level =
        parse_level(slot->read_level(), (file.empty() ? work.recovery_file : file).string(),
                    workspace_.kinds(), file.empty() ? nullptr : Assets::of_level(file, workspace_.kinds()))
            .level;
    level.file = file.string();
    workspace_.start_new(level.space, file);
    workspace_.document.reset(level_before(level, file, workspace_.kinds()));
    workspace_.document.apply({"Recover", std::move(level)});
    // If the file has changed since, the watch finds that it has, and asks.
    agree_with_disk(work.origin.known);
    listener_.replaced();
    listener_.remarked("Recovered. It is not saved yet.");
    // The old copy goes only once there is a new one.
    if (keep_work_now()) {
        slot->erase();
    }
}

}  // namespace fulcrum::editor

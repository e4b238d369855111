// What FileFlow does when another program changes the level's file.

#include <editor/core/file_flow.hpp>
#include <fulcrum/level/expansion.hpp>
#include <fulcrum/level/level_file.hpp>

#include <fmt/core.h>

namespace fulcrum::editor {

void FileFlow::watch_disk() {
    const std::filesystem::path file = workspace_.file();
    if (file.empty() || prompt_ != Prompt::none || workspace_.document.in_gesture() ||
        !watch().has_settled_anew()) {
        return;
    }
    disk_differs_ = fingerprint_of(file) != watch_.known();
    if (!disk_differs_) {
        return;
    }
    const std::string name = file.filename().string();
    if (std::error_code unreadable; !std::filesystem::exists(file, unreadable)) {
        listener_.remarked(name + " has gone from the disk. Save writes it again.");
        return;
    }
    try {
        if (workspace_.document.is_dirty()) {
            // There is nothing to ask unless it can be read.
            read_level(file, workspace_.kinds());
            prompt_ = Prompt::changed_on_disk;
        } else {
            take_from_disk();
        }
    } catch (const FileError& error) {
        const Diagnostic& first = error.diagnostics().front();
        listener_.remarked(fmt::format("Not reloaded: {}:{}: {}", name, first.position.line, first.cause));
    }
}

void FileFlow::reload() {
    cancel();
    try {
        take_from_disk();
    } catch (const FileError& error) {
        listener_.failed({"The level could not be reloaded", error.what()});
    }
}

void FileFlow::take_from_disk() {
    const std::filesystem::path file = workspace_.file();
    const Fingerprint known = fingerprint_of(file);
    const Level fresh = read_level(file, workspace_.kinds()).level;
    Document& document = workspace_.document;
    document.commit();
    if (fresh.space != workspace_.space()) {
        // The history means nothing in the other space, so no undo would bring the edits back.
        if (document.is_dirty()) {
            open(file);
        } else {
            try_to_open(file);
        }
        return;
    }
    if (fresh == document.level()) {
        // Only comments or layout differ, which is no step to undo, but the next save must keep them.
        document.amend([&](Level& level) {
            if (level == fresh) {
                level = fresh;
            } else {
                level.source = fresh.source;
            }
        });
    } else {
        const Expansion whole(fresh, workspace_.kinds());
        Selection survivors = document.selection();
        std::erase_if(survivors, [&](const std::string& name) { return !whole.row_of(name); });
        document.apply({"Reload", fresh, std::move(survivors)});
    }
    document.mark_saved();
    agree_with_disk(known);
    listener_.remarked("Reloaded " + file.filename().string());
}

void FileFlow::agree_with_disk(Fingerprint known) {
    watch_ = FileWatch(workspace_.file(), known);
    disk_differs_ = false;
}

FileWatch& FileFlow::watch() {
    // The workspace has been given a file by other means. One that it has not read is unseen.
    if (watch_.file() != workspace_.file()) {
        const bool was_read = workspace_.document.level().source != nullptr;
        agree_with_disk(was_read ? fingerprint_of(workspace_.file()) : no_fingerprint);
    }
    return watch_;
}

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/file_watch.hpp>
#include <fulcrum/base/system.hpp>

#include <string_view>
#include <vector>

// A recovery file is one line that says whose it is, and then the level as Save would write it. Beside it is
// a lock, which its editor holds for as long as it lives.

namespace fulcrum::editor {

/// Which level some unsaved work belongs to.
struct WorkOrigin {
    std::filesystem::path file;          ///< Absolute, or empty for an untitled level.
    Fingerprint known = no_fingerprint;  ///< What that file held when the work parted from it.

    friend bool operator==(const WorkOrigin&, const WorkOrigin&) = default;
};

/// Work that an editor left behind.
struct LostWork {
    std::filesystem::path recovery_file;
    WorkOrigin origin;
    std::filesystem::file_time_type written;
};

/// The right to one recovery file. Every failure throws FileError.
class RecoverySlot {
public:
    /// Under a new name in the folder, which is made if need be.
    static RecoverySlot create(const std::filesystem::path& folder);
    /// None if another editor has it, or it has gone.
    static std::optional<RecoverySlot> take(const std::filesystem::path& recovery_file);

    void write(const WorkOrigin& origin, std::string_view level) const;
    std::string read_level() const;
    /// Removes the file and its lock, if it can. The slot is of no use afterwards.
    void erase() const;

private:
    RecoverySlot(std::filesystem::path file, FileLock lock)
        : file_(std::move(file)), lock_(std::move(lock)) {}

    std::filesystem::path file_;
    FileLock lock_;
};

/// The newest first. A running editor's work is left out, and so is any file that this version cannot read.
std::vector<LostWork> find_lost_work(const std::filesystem::path& folder);

}  // namespace fulcrum::editor

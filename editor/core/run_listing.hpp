#pragma once

#include <fulcrum/base/file_stamp.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/run/verdict.hpp>

#include <span>

namespace fulcrum::editor {

/// A run's file, and how it last did.
struct ListedRun {
    std::filesystem::path file;
    FileStamp stamp;
    std::shared_ptr<const Run> run;  ///< Null if the file is broken, and then the verdict says how.
    std::filesystem::path level;     ///< Its true path. Empty if a broken file does not tell.
    bool is_stray = false;           ///< That is so, or the level is not there.

    std::optional<Verdict> verdict;
    bool is_current = false;  ///< Nothing that the verdict rests on has changed since.

    // What it was played on, if that came from the disk.
    FileStamp level_stamp;
    std::shared_ptr<const Assets> assets;

    /// The file's, without `.run.yaml`.
    std::string name() const;
    /// By a true path. A stray run may be of any level beside the one that it lacks, which was perhaps
    /// renamed.
    bool may_be_of(const std::filesystem::path& level_file) const;
    bool has_failed() const { return verdict && !verdict->passed(); }
};

ListedRun read_listed_run(const std::filesystem::path& file);

/// The runs under a folder, in the order of their paths. Those of `known` that are unchanged are not read
/// again.
std::vector<ListedRun> list_runs(const std::filesystem::path& root, std::span<const ListedRun> known);

}  // namespace fulcrum::editor

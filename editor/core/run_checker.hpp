#pragma once

#include <editor/core/renamings.hpp>
#include <editor/core/run_listing.hpp>
#include <editor/core/workspace.hpp>

#include <chrono>
#include <future>

namespace fulcrum::editor {

/// An entity's name that runs still use, and the one that it has now.
struct OutdatedName {
    std::string from;
    std::string to;
    std::vector<const ListedRun*> runs;
};

/// Keeps the list of the project's runs, and plays them on threads of its own: the open level's against that
/// level as it is being edited, and the others, once asked, against their files.
class RunChecker {
public:
    /// The workspace must outlive it.
    explicit RunChecker(const Workspace& workspace) : workspace_(workspace) {}
    RunChecker(const RunChecker&) = delete;
    RunChecker& operator=(const RunChecker&) = delete;
    ~RunChecker() { stop_.request_stop(); }

    /// Call each frame. It never waits.
    void update();
    /// Call when another level has been opened.
    void forget();
    /// Takes up at once a run's file that has been written or removed.
    void reread(const std::filesystem::path& file);
    /// Plays every run that is shown again, even if nothing has changed.
    void play_again();

    /// It comes on by itself when the project's defaults change, as they bear on every level.
    bool covers_project() const { return covers_project_; }
    void cover_project(bool covers);

    /// The open level's runs and the strays, and then the others if it covers the project. The pointers last
    /// until the next call that is not const.
    std::vector<const ListedRun*> shown() const;
    /// Null if there is none.
    const ListedRun* find(const std::filesystem::path& file) const;
    bool is_of_open_level(const ListedRun& listed) const { return listed.level == level_file_; }

    /// Whether the folder has been looked at, and every run that is shown has a current verdict.
    bool is_current() const;
    /// Of those that are shown.
    std::size_t failure_count() const;
    std::vector<OutdatedName> outdated_names() const;

private:
    class Round;

    void follow_level();
    void abandon_round();
    void start_round();

    const Workspace& workspace_;
    std::filesystem::path followed_file_;
    std::filesystem::path level_file_;  ///< Its true path.
    std::uint64_t revision_ = 0;
    std::optional<std::vector<Entity>> defaults_;
    Renamings renamings_;
    bool covers_project_ = false;
    std::vector<ListedRun> runs_;
    bool has_listed_ = false;

    std::chrono::steady_clock::time_point next_round_;
    std::stop_source stop_;
    std::shared_ptr<Round> round_;  ///< Null once what it finds is no longer wanted.
    std::future<void> work_;
};

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/search_marks.hpp>
#include <editor/core/workspace.hpp>

#include <future>
#include <mutex>
#include <stop_token>

namespace fulcrum::editor {

/// The search for a way through the open level, on a thread of its own.
class Searching {
public:
    struct Result {
        Solution solution;
        SearchMarks marks;
    };

    /// The workspace must outlive it.
    explicit Searching(const Workspace& workspace) : workspace_(workspace) {}
    Searching(const Searching&) = delete;
    Searching& operator=(const Searching&) = delete;
    ~Searching() { stop_.request_stop(); }

    /// Searches the level as it is now, for at most so many seconds, in the place of any earlier search.
    void start(double budget);
    /// The search soon ends, with what it has found so far.
    void cancel() { stop_.request_stop(); }
    /// Drops the result, and any search that is going on, without waiting for it.
    void forget();
    /// Call each frame. It never waits. True when a search has just ended.
    bool update();

    bool is_busy() const { return level_ && !result_ && refusal_.empty(); }
    double budget() const { return budget_; }
    /// As it was when the search began, of which there must be one.
    const Level& level() const { return level_.value(); }
    SolveProgress progress() const;

    /// Null unless a search has ended.
    const Result* result() const { return result_ ? &*result_ : nullptr; }
    /// Why the level could not be searched; or empty.
    const std::string& refusal() const { return refusal_; }
    /// Whether the level, or a file that it uses, has changed since the search began.
    bool is_stale() const;

private:
    struct Found {
        Solution solution;
        Survey infill;
    };

    void launch();
    void take_result();

    const Workspace& workspace_;
    std::optional<Level> level_;
    double budget_ = 0;
    bool is_launched_ = false;  ///< Else any `work_` is an earlier search, which has been told to stop.
    std::optional<Result> result_;
    std::string refusal_;

    mutable std::uint64_t compared_revision_ = 0;
    mutable bool differs_ = false;

    mutable std::mutex mutex_;
    SolveProgress progress_;
    std::stop_source stop_;
    std::future<Found> work_;  ///< Last, so that it is waited for before the rest goes.
};

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/played_run.hpp>
#include <editor/core/run_files.hpp>

#include <deque>
#include <functional>
#include <future>

namespace fulcrum::editor {

/// The changes to runs that need a replay first, which can take seconds. Each replays on a thread of its own,
/// and is saved when it is taken, even if another level is open by then.
class RunMaker {
public:
    /// All must outlive it.
    RunMaker(const Workspace& workspace, const RunChecker& checker, RunFiles& files)
        : workspace_(workspace), checker_(checker), files_(files) {}

    /// Makes a test of a play of the open level, which must have a file. See `test_of_play`.
    void add_play(PlayedRun played, std::string_view suffix);

    /// Gives a run of the open level an expectation that it meets. See `expectation_for`.
    void add_expectation(const ListedRun& listed, const std::string& signal);

    struct Saved {
        std::filesystem::path file;
        bool expects_nothing = false;
    };

    bool is_busy() const { return !replays_.empty(); }

    /// Saves the oldest change, if its replay has ended. Throws what the replay or the saving threw.
    std::optional<Saved> take();

    /// The same, but it waits for the replay, of which there must be one.
    Saved wait();

private:
    using Saving = std::function<Saved()>;

    const Workspace& workspace_;
    const RunChecker& checker_;
    RunFiles& files_;
    std::deque<std::future<Saving>> replays_;
};

}  // namespace fulcrum::editor

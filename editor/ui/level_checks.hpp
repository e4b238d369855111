#pragma once

#include <editor/core/run_maker.hpp>
#include <editor/core/searching.hpp>
#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// The level's runs and the search, as the panels and the commands share them. What cannot be done gives a
/// notice.
class LevelChecks {
public:
    explicit LevelChecks(App& app);

    RunChecker runs;
    RunFiles files;
    RunMaker maker;
    Searching search;
    /// The file of the run whose expectations are shown.
    std::filesystem::path chosen_run;

    /// Call each frame.
    void update();
    /// Call when another level has been opened.
    void forget();

    // For a level that has no file yet, these two first ask for one.
    void save_last_play();
    void save_found_way();

    /// Shows a run paused at a tick, or with none plays it from the start. It opens the run's level first, if
    /// that is another.
    void show(const ListedRun& listed, std::optional<std::int64_t> tick);
    void watch_found_way();

    double search_budget() const;
    void set_search_budget(double seconds);
    void start_search();

    /// For a change to a run's file.
    void attempt(const std::function<void()>& change);

private:
    void save(const PlayedRun& played, std::string_view suffix);
    void tell_of(const RunMaker::Saved& saved);
    void show(const Run& run, std::optional<std::int64_t> tick);

    App& app_;
    /// What is to be done once the user has answered the questions about a file.
    std::function<void()> after_prompt_;
};

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/run_checker.hpp>

namespace fulcrum::editor {

/// A recording with the expectations of `as_test`. They are taken from the `present` level, whose edits since
/// may have made a better play of it; but from the level that it was `played` on if only there does it reach
/// a goal.
Run test_of_play(const Run& recording, const Level& played, const Level& present, const Kinds& kinds);

/// Makes, changes and removes runs' files. Each change is saved at once, and can be undone. What cannot be
/// done throws FileError and changes nothing.
class RunFiles {
public:
    /// Both must outlive it.
    RunFiles(const Workspace& workspace, RunChecker& checker) : workspace_(workspace), checker_(checker) {}

    /// Where a new run is to go.
    struct Place {
        std::filesystem::path level;
        std::filesystem::path folder;
        std::string stem;
    };

    /// For a run of the open level, which must have a file: under the level's name and `suffix`, beside its
    /// other runs or else in the `runs` folder beside it.
    Place place_for_new_run(std::string_view suffix) const;

    /// The name gets a number if it is taken.
    std::filesystem::path add(Run run, const Place& place);

    // These refuse if the file no longer holds what was listed.

    /// In the place of the one at `row`, or after the last.
    void put_expectation(const ListedRun& listed, std::size_t row, const Expectation& expectation);
    void remove_expectation(const ListedRun& listed, std::size_t row);
    /// Gives an entity its present name in all the runs that use the old one.
    void update(const OutdatedName& name);
    void remove(const ListedRun& listed);
    /// `name` has no folder and no ending. It never replaces another file.
    std::filesystem::path rename(const ListedRun& listed, const std::string& name);

    /// Empty if there is nothing to undo.
    std::string_view undo_label() const;
    /// Refuses if a file has been changed from outside since.
    void undo();

private:
    /// Nothing stands for no file.
    struct Rewrite {
        std::filesystem::path file;
        std::optional<std::string> before;
        std::optional<std::string> after;
    };

    struct Step {
        std::string label;
        std::vector<Rewrite> rewrites;
    };

    std::filesystem::path folder_for_new_run() const;
    void take(Step step);
    void make(const std::vector<Rewrite>& rewrites);

    const Workspace& workspace_;
    RunChecker& checker_;
    std::vector<Step> steps_;
};

}  // namespace fulcrum::editor

#pragma once

#include <fulcrum/view/ghost.hpp>

namespace fulcrum::game {

/// The quickest way that one person has found through one level, as a ghost and as a run in a file.
class BestRun {
public:
    /// Reads the file, unless its path is empty. One that is missing or damaged, or whose run no longer gets
    /// through the level in its time, counts as none. `kinds` must outlive this.
    BestRun(std::filesystem::path file, Level level, const Kinds& kinds);

    /// Null if there is none.
    const std::shared_ptr<Ghost>& ghost() const { return ghost_; }

    /// Takes a recording that reached the goal at `time`, and returns true, if it is the quickest.
    bool offer(Run run, double time);
    /// Replaces the file in one step with the run that was last taken. Throws FileError.
    void save() const;

private:
    std::filesystem::path file_;
    Level level_;
    const Kinds& kinds_;
    Run taken_;
    std::shared_ptr<Ghost> ghost_;
};

}  // namespace fulcrum::game

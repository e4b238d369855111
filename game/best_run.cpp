#include <fulcrum/run/run_file.hpp>
#include <game/best_run.hpp>

namespace fulcrum::game {

BestRun::BestRun(std::filesystem::path file, Level level, const Kinds& kinds)
    : file_{std::move(file)}, level_{std::move(level)}, kinds_{kinds} {
    try {
        ghost_ = file_.empty() ? nullptr : std::make_shared<Ghost>(load_run(file_), level_, kinds_);
    } catch (const FileError&) {
        return;  // Not worth a message: the time is in the profile, and the next finish brings a new ghost.
    }
}

bool BestRun::offer(Run run, double time) {
    if (const std::optional<double> best = ghost_ ? ghost_->time() : std::nullopt; best && *best <= time) {
        return false;
    }
    // A frame may have taken more steps after the goal.
    run.duration = run.time_at(run.tick_at(time));
    std::erase_if(run.inputs, [&run](const InputRow& row) { return row.time >= run.duration; });
    for (Expectation& expectation : run.expectations) {
        expectation.time = run.duration;
    }
    taken_ = std::move(run);
    ghost_ = std::make_shared<Ghost>(taken_, level_, kinds_);
    return true;
}

void BestRun::save() const {
    if (!file_.empty()) {
        std::error_code saving_will_tell;
        std::filesystem::create_directories(file_.parent_path(), saving_will_tell);
        save_run(taken_, file_);
    }
}

}  // namespace fulcrum::game

#include <editor/core/played_run.hpp>
#include <editor/core/searching.hpp>
#include <editor/core/standing.hpp>

#include <utility>

namespace fulcrum::editor {

void Searching::start(double budget) {
    forget();
    level_ = workspace_.document.committed();
    budget_ = budget;
    stop_ = {};
    update();
}

void Searching::forget() {
    stop_.request_stop();
    level_.reset();
    is_launched_ = false;
    result_.reset();
    refusal_.clear();
    compared_revision_ = 0;
}

bool Searching::update() {
    if (work_.valid()) {
        if (work_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) {
            return false;
        }
        if (is_launched_) {
            take_result();
            return true;
        }
        work_ = {};
    }
    if (level_ && !is_launched_) {
        launch();
    }
    return false;
}

void Searching::launch() {
    progress_ = {};
    const auto report = [this, stop = stop_.get_token()](const SolveProgress& progress) {
        const std::lock_guard lock(mutex_);
        progress_ = progress;
        return !stop.stop_requested();
    };
    const SolveOptions options{.budget = budget_, .survey = true, .on_progress = report};
    work_ = std::async(std::launch::async, [level = *level_, &kinds = workspace_.kinds(), options] {
        Found found{solve(level, kinds, options)};
        if (const std::optional<Survey>& survey = found.solution.survey) {
            found.infill = places_between(*survey, Simulation{level, kinds}, survey_spacing);
        }
        return found;
    });
    is_launched_ = true;
}

void Searching::take_result() {
    try {
        Found found = work_.get();
        SearchMarks marks = mark_search(found.solution, workspace_.stage(), std::move(found.infill));
        result_ = Result{std::move(found.solution), std::move(marks)};
    } catch (const FileError& error) {
        for (const Diagnostic& diagnostic : error.diagnostics()) {
            if (diagnostic.severity == Severity::error) {
                refusal_ += (refusal_.empty() ? "" : "\n") + diagnostic.cause;
            }
        }
    } catch (const std::exception& error) {
        // A fault in a game's own kind must not take unsaved work with it.
        refusal_ = error.what();
    }
    if (!result_ && refusal_.empty()) {
        refusal_ = "the search failed, and gave no reason";
    }
}

SolveProgress Searching::progress() const {
    const std::lock_guard lock(mutex_);
    return is_launched_ ? progress_ : SolveProgress{};
}

bool Searching::is_stale() const {
    if (!level_) {
        return false;
    }
    const Document& document = workspace_.document;
    if (std::exchange(compared_revision_, document.revision()) != document.revision()) {
        differs_ = !is_same_level(document.level(), *level_);
    }
    return differs_;
}

}  // namespace fulcrum::editor

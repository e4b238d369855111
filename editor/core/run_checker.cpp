#include <editor/core/run_checker.hpp>
#include <fulcrum/base/parallel.hpp>
#include <fulcrum/run/run_edit.hpp>
#include <fulcrum/run/run_file.hpp>

#include <algorithm>
#include <mutex>
#include <utility>

namespace fulcrum::editor {

/// One look at the folder, and a play of each run whose verdict is not current.
class RunChecker::Round {
public:
    using Duration = std::chrono::steady_clock::duration;

    Round(const RunChecker& checker, std::stop_token stop)
        : level_(checker.workspace_.document.committed()), level_file_(checker.level_file_),
          kinds_(checker.workspace_.kinds()), covers_project_(checker.covers_project_),
          stop_(std::move(stop)) {}

    void work(const std::vector<ListedRun>& known) {
        const auto start = std::chrono::steady_clock::now();
        std::vector<ListedRun> runs = list_runs(level_.assets->root(), known);
        std::vector<std::size_t> due;
        for (std::size_t row = 0; row < runs.size(); ++row) {
            ListedRun& listed = runs[row];
            if (listed.run && listed.level != level_file_ && has_changed_on_disk(listed)) {
                listed.is_current = false;
            }
            if (!listed.is_current && (covers_project_ || listed.may_be_of(level_file_))) {
                due.push_back(row);
            }
        }
        std::stable_partition(due.begin(), due.end(),
                              [&](std::size_t row) { return runs[row].level == level_file_; });
        looking_time_ = std::chrono::steady_clock::now() - start;
        publish([&] { runs_ = runs; });

        // One core is left to the window.
        in_parallel(due.size(), std::max(core_count(), 2U) - 1, [&](std::size_t turn) {
            if (ListedRun& listed = runs[due[turn]]; !stop_.stop_requested() && play(listed)) {
                publish([&] { runs_[due[turn]] = listed; });
            }
        });
    }

    /// The list, if it has changed since this was last called.
    std::optional<std::vector<ListedRun>> take_news() {
        const std::lock_guard lock(mutex_);
        return std::exchange(has_news_, false) ? std::optional(runs_) : std::nullopt;
    }

    /// Once the work has ended: how long to wait, so that a huge folder is not searched all the time.
    Duration rest() const { return std::max<Duration>(std::chrono::seconds{1}, 50 * looking_time_); }

private:
    static bool has_changed_on_disk(const ListedRun& listed) {
        return listed.is_current && (listed.level_stamp != stamp_of(listed.level) ||
                                     (listed.assets && listed.assets->changed_on_disk()));
    }

    void publish(const std::function<void()>& change) {
        const std::lock_guard lock(mutex_);
        change();
        has_news_ = true;
    }

    /// False if it was stopped.
    bool play(ListedRun& listed) const {
        const auto load = [&] {
            if (listed.level == level_file_) {
                return level_for(*listed.run, level_);
            }
            // These stand if the level does not load, as it is the project that may then be mended.
            listed.assets = Assets::of_level(listed.level, kinds_);
            Level level = load_level_of(*listed.run, kinds_);
            listed.assets = level.assets;
            return level;
        };
        listed.level_stamp = stamp_of(listed.level);
        listed.verdict = test_run(*listed.run, load, kinds_, stop_);
        listed.is_current = listed.verdict.has_value();
        return listed.is_current;
    }

    const Level level_;
    const std::filesystem::path level_file_;
    const Kinds& kinds_;
    const bool covers_project_;
    const std::stop_token stop_;
    Duration looking_time_{};

    std::mutex mutex_;
    std::vector<ListedRun> runs_;
    bool has_news_ = false;
};

void RunChecker::update() {
    follow_level();
    const bool has_ended =
        work_.valid() && work_.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
    if (auto news = round_ ? round_->take_news() : std::nullopt) {
        runs_ = std::move(*news);
        has_listed_ = true;
    }
    if (has_ended) {
        work_ = {};
        if (const std::shared_ptr<Round> round = std::exchange(round_, nullptr)) {
            next_round_ = std::chrono::steady_clock::now() + round->rest();
        }
    }
    if (!work_.valid() && !level_file_.empty() && std::chrono::steady_clock::now() >= next_round_) {
        start_round();
    }
}

void RunChecker::follow_level() {
    if (followed_file_ != workspace_.file()) {
        forget();
    }
    if (std::exchange(revision_, workspace_.document.committed_revision()) ==
        workspace_.document.committed_revision()) {
        return;
    }
    const Level& level = workspace_.document.committed();
    renamings_.follow(level);
    const Project* project = fulcrum::project_of(level.setting());
    std::vector<Entity> defaults = project != nullptr ? project->defaults : std::vector<Entity>{};
    covers_project_ = covers_project_ || (defaults_ && *defaults_ != defaults);
    defaults_ = std::move(defaults);
    for (ListedRun& listed : runs_) {
        listed.is_current = listed.is_current && !(listed.run && is_of_open_level(listed));
    }
    abandon_round();
}

void RunChecker::forget() {
    followed_file_ = workspace_.file();
    const bool has_folder = !followed_file_.empty() && workspace_.document.committed().assets;
    level_file_ = has_folder ? true_path(followed_file_) : "";
    revision_ = 0;
    defaults_.reset();
    renamings_ = {};
    runs_.clear();
    has_listed_ = false;
    abandon_round();
}

void RunChecker::abandon_round() {
    stop_.request_stop();
    round_.reset();
    next_round_ = {};
}

void RunChecker::start_round() {
    stop_ = {};
    round_ = std::make_shared<Round>(*this, stop_.get_token());
    work_ = std::async(std::launch::async, &Round::work, round_, runs_);
}

void RunChecker::reread(const std::filesystem::path& file) {
    follow_level();
    std::erase_if(runs_, [&file](const ListedRun& listed) { return listed.file == file; });
    if (std::error_code missing; std::filesystem::exists(file, missing)) {
        const auto is_later = [&file](const ListedRun& listed) {
            return listed.file.native() > file.native();
        };
        runs_.insert(std::ranges::find_if(runs_, is_later), read_listed_run(file));
    }
    abandon_round();
}

void RunChecker::play_again() {
    for (ListedRun& listed : runs_) {
        listed.is_current = !listed.run;
    }
    abandon_round();
}

void RunChecker::cover_project(bool covers) {
    covers_project_ = covers;
    abandon_round();
}

std::vector<const ListedRun*> RunChecker::shown() const {
    std::vector<const ListedRun*> rows;
    for (const ListedRun& listed : runs_) {
        if (covers_project_ || listed.may_be_of(level_file_)) {
            rows.push_back(&listed);
        }
    }
    std::stable_partition(rows.begin(), rows.end(),
                          [this](const ListedRun* it) { return is_of_open_level(*it); });
    return rows;
}

const ListedRun* RunChecker::find(const std::filesystem::path& file) const {
    const auto found = std::ranges::find(runs_, file, &ListedRun::file);
    return found != runs_.end() ? &*found : nullptr;
}

bool RunChecker::is_current() const {
    return (has_listed_ || workspace_.file().empty()) &&
           revision_ == workspace_.document.committed_revision() &&
           std::ranges::all_of(shown(), &ListedRun::is_current);
}

std::size_t RunChecker::failure_count() const {
    return std::ranges::count_if(shown(), &ListedRun::has_failed);
}

std::vector<OutdatedName> RunChecker::outdated_names() const {
    std::vector<OutdatedName> names;
    for (const auto& [from, to] : renamings_.all()) {
        OutdatedName name{from, to};
        for (const ListedRun& listed : runs_) {
            if (listed.run && is_of_open_level(listed) && names_entity(*listed.run, from)) {
                name.runs.push_back(&listed);
            }
        }
        if (!name.runs.empty()) {
            names.push_back(std::move(name));
        }
    }
    return names;
}

}  // namespace fulcrum::editor

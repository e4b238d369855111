#include <editor/ui/dock.hpp>
#include <editor/ui/level_checks.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

constexpr std::string_view search_budget_key = "search.budget";
constexpr double least_search_budget = 1;
constexpr double most_search_budget = 3600;

}  // namespace

LevelChecks::LevelChecks(App& app)
    : runs(app.workspace), files(app.workspace, runs), maker(app.workspace, runs, files),
      search(app.workspace), app_(app) {}

void LevelChecks::update() {
    runs.update();
    // A notice must not come up under a hand that is answering something else.
    if (!app_.has_dialog()) {
        attempt([this] {
            if (const auto saved = maker.take()) {
                tell_of(*saved);
            }
        });
    }
    if (search.update()) {
        const bool is_solved = search.result() != nullptr && search.result()->solution.is_solved();
        app_.message = is_solved ? "The search found a way" : "The search found no way";
    }
    if (after_prompt_ && app_.files.prompt() == Prompt::none) {
        std::exchange(after_prompt_, {})();
    }
}

void LevelChecks::forget() {
    runs.forget();
    search.forget();
}

void LevelChecks::attempt(const std::function<void()>& change) {
    try {
        change();
    } catch (const std::exception& error) {
        app_.notice = Notice{"The run could not be saved", error.what()};
    }
}

void LevelChecks::save_last_play() {
    // Only once it has stopped is it settled which play is kept.
    app_.stop_playing();
    if (const std::optional<PlayedRun> played = app_.trying.last_play()) {
        save(*played, "");
    }
}

void LevelChecks::save_found_way() {
    save({search.result()->solution.run, search.level()}, "-solved");
}

void LevelChecks::save(const PlayedRun& played, std::string_view suffix) {
    if (app_.workspace.file().empty()) {
        app_.message = "A run names its level's file, so save the level first";
        app_.files.save_as();
        after_prompt_ = [this, played, suffix] {
            if (!app_.workspace.file().empty()) {
                save(played, suffix);
            }
        };
        return;
    }
    maker.add_play(played, suffix);
    show_dock_panel(app_, "Runs");
    app_.message = "Replaying it, to see what the run can expect";
}

void LevelChecks::tell_of(const RunMaker::Saved& saved) {
    const auto& assets = app_.document().level().assets;
    const std::string name = (assets ? saved.file.lexically_relative(assets->root()) : saved.file).string();
    chosen_run = saved.file;
    app_.message = "Saved " + name;
    if (app_.files.has_unsaved_work()) {
        app_.message += ". Save the level too: fulcrum test reads its file";
    }
    if (saved.expects_nothing) {
        app_.notice = Notice{
            "The run expects nothing",
            "The play had no player, and switched nothing on. It is saved as " + name +
                ", but fulcrum test calls that an error until you add an expectation in the Runs tab."};
    }
}

void LevelChecks::show(const ListedRun& listed, std::optional<std::int64_t> tick) {
    if (runs.is_of_open_level(listed)) {
        show(*listed.run, tick);
        return;
    }
    app_.stop_playing();
    after_prompt_ = [this, run = listed.run, level = listed.level, tick] {
        if (true_path(app_.workspace.file()) == level) {
            show(*run, tick);
        }
    };
    // Opening it ends the list that `listed` is in.
    app_.files.open(std::filesystem::path(listed.level));
}

void LevelChecks::watch_found_way() {
    show(search.result()->solution.run, std::nullopt);
}

void LevelChecks::show(const Run& run, std::optional<std::int64_t> tick) {
    app_.tool().cancel(app_.workspace);
    try {
        if (tick) {
            app_.trying.open(run, *tick);
        } else {
            app_.trying.watch(run);
        }
    } catch (const std::exception& error) {
        app_.notice = Notice{"The run cannot be played", error.what()};
    }
}

double LevelChecks::search_budget() const {
    return app_.settings.exact_number(search_budget_key, SolveOptions{}.budget, least_search_budget,
                                      most_search_budget);
}

void LevelChecks::set_search_budget(double seconds) {
    app_.settings.set_exact_number(search_budget_key,
                                   std::clamp(seconds, least_search_budget, most_search_budget));
}

void LevelChecks::start_search() {
    app_.tool().cancel(app_.workspace);
    app_.document().commit();
    search.start(search_budget());
    show_dock_panel(app_, "Search");
}

}  // namespace fulcrum::editor

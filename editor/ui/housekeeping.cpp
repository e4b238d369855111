#include <editor/ui/audition.hpp>
#include <editor/ui/housekeeping.hpp>
#include <editor/ui/level_checks.hpp>
#include <editor/ui/project_commands.hpp>

#include <array>
#include <cstdio>
#include <utility>

namespace fulcrum::editor {
namespace {

constexpr std::chrono::milliseconds time_between_looks{250};
constexpr std::chrono::seconds time_between_settings_saves{2};
constexpr std::array<const char*, 2> window_size_keys{"window.width", "window.height"};

void recall_snap(const Settings& settings, Snap& snap) {
    snap.enabled = settings.flag("snap.enabled", snap.enabled);
    snap.local_axes = settings.flag("snap.local_axes", snap.local_axes);
    snap.step = settings.number("snap.step", snap.step, 0.01F, 100);
    snap.angle_step = settings.number("snap.angle", snap.angle_step, 0.1F, 180);
}

void remember_snap(Settings& settings, const Snap& snap) {
    settings.set_flag("snap.enabled", snap.enabled);
    settings.set_flag("snap.local_axes", snap.local_axes);
    settings.set_number("snap.step", snap.step);
    settings.set_number("snap.angle", snap.angle_step);
}

void finish_runs(RunMaker& maker) {
    while (maker.is_busy()) {
        try {
            maker.wait();
        } catch (const std::exception& error) {
            static_cast<void>(std::fprintf(stderr, "error: a run could not be saved: %s\n", error.what()));
        }
    }
}

}  // namespace

Housekeeping::Housekeeping(App& app, const UserFolders& folders) : app_(app) {
    if (!folders.config.empty()) {
        settings_file_.emplace(folders.config / "editor.yaml");
        if (const auto remark = settings_file_->load(app.settings)) {
            app.notice = Notice{"The settings could not be used", *remark};
            has_told_of_settings_ = true;
        }
    }
    recall_snap(app.settings, app.workspace.snap);

    if (folders.state.empty()) {
        app.message = "There is no autosave, because HOME is not set.";
        return;
    }
    app.files.keep_work_in(folders.state / "recovery");
    if (!app.on_start_screen) {
        app.files.offer_lost_work();
        if (app.files.prompt() == Prompt::none && !app.files.lost_work().empty()) {
            app.message = "There is unsaved work to recover: Ctrl+N shows it.";
        }
    }
}

ivec2 Housekeeping::window_size(ivec2 usual) const {
    const auto side = [&](int axis) {
        return app_.settings.number(window_size_keys.at(axis), vec2{usual}[axis], vec2{smallest_window}[axis],
                                    vec2{largest_window}[axis]);
    };
    return {side(0), side(1)};
}

void Housekeeping::between_frames(ivec2 window_size) {
    app_.files.keep_work();
    follow_export(app_);
    follow_audition(app_);
    // A size that came from the command line is not the user's choice for next time.
    if (std::exchange(last_window_size_, window_size).value_or(window_size) != window_size) {
        for (const int axis : {0, 1}) {
            app_.settings.set_number(window_size_keys.at(axis), vec2{window_size}[axis]);
        }
    }

    const auto now = std::chrono::steady_clock::now();
    const bool at_rest = !app_.has_dialog() && !app_.tool().is_busy() && app_.play() == nullptr;
    if (now >= next_look_ && at_rest) {
        app_.files.watch_disk();
        app_.workspace.follow_assets();
        next_look_ = now + time_between_looks;
    }
    if (now >= next_save_) {
        save_settings();
        next_save_ = now + time_between_settings_saves;
    }
}

void Housekeeping::finish() {
    const bool kept = app_.files.keep_work_now();
    save_settings();
    finish_runs(app_.checks->maker);
    if (app_.files.has_unsaved_work() && !app_.files.has_quit()) {
        // After a hang-up this fails, and there is no one to tell.
        static_cast<void>(std::fputs(kept ? "unsaved work has been kept; the editor will offer it back\n"
                                          : "error: unsaved work could not be kept\n",
                                     stderr));
    }
}

void Housekeeping::save_settings() {
    remember_snap(app_.settings, app_.workspace.snap);
    const auto remark = settings_file_ ? settings_file_->save(app_.settings) : std::nullopt;
    if (remark && !std::exchange(has_told_of_settings_, true)) {
        app_.message = "Settings: " + *remark;
    }
}

}  // namespace fulcrum::editor

#include <editor/core/move_tool.hpp>
#include <editor/core/recent_files.hpp>
#include <editor/ui/app.hpp>
#include <editor/ui/level_checks.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <fmt/core.h>

#include <cstdio>

namespace fulcrum::editor {
namespace {

/// At once, even into a pipe.
void announce(const std::string& line) {
    fmt::print("{}\n", line);
    std::fflush(stdout);
}

std::string list_errors(const std::vector<Diagnostic>& diagnostics) {
    std::string text;
    for (const Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.severity == Severity::error) {
            text += diagnostic.cause + '\n';
        }
    }
    return text;
}

}  // namespace

App::App(const Kinds& kinds, std::filesystem::path report_file)
    : workspace(kinds), files(workspace, file_listener()), report(std::move(report_file)),
      checks(std::make_unique<LevelChecks>(*this)), tool_(std::make_unique<MoveTool>()) {}

App::~App() = default;

FileFlow::Listener App::file_listener() {
    const auto replaced = [this] {
        use(std::make_unique<MoveTool>());
        checks->forget();
        message = workspace.file().empty() ? "New level" : "Opened " + title();
        on_start_screen = false;
        has_level = true;
        wants_first_view = true;
        if (!workspace.file().empty()) {
            add_recent_file(settings, workspace.file());
        }
    };
    const auto saved = [this] {
        message = "Saved " + title();
        add_recent_file(settings, workspace.file());
        announce("saved " + workspace.file().string());
    };
    return {replaced, saved, [this](Notice failure) { notice = std::move(failure); },
            [this](std::string remark) { message = std::move(remark); }};
}

std::string App::title() const {
    return workspace.file().empty() ? "Untitled" : workspace.file().filename().string();
}

void App::use(std::unique_ptr<Tool> tool) {
    tool_->cancel(workspace);
    tool_ = std::move(tool);
}

void App::start_playing(bool from_cursor) {
    const std::string title = "The level cannot be played yet";
    tool_->cancel(workspace);
    document().commit();
    if (has_errors(workspace.problems())) {
        notice = Notice{title, list_errors(workspace.problems())};
        return;
    }
    try {
        if (!from_cursor) {
            trying.start();
        } else if (!trying.start_from_cursor()) {
            message = "There is no place for a player to stand under the cursor";
        }
    } catch (const FileError& error) {
        notice = Notice{title, list_errors(error.diagnostics())};
        return;
    } catch (const std::exception& error) {
        notice = Notice{title, error.what()};
        return;
    }
    goal_announced_ = false;
}

void App::stop_playing() {
    trying.stop();
    if (const std::span<const FieldChange> kept = trying.kept(); !kept.empty()) {
        const std::string more = kept.size() > 1 ? fmt::format(" and {} more", kept.size() - 1) : "";
        message = fmt::format("Kept the change to {}.{}{}", kept.front().entity, kept.front().field, more);
    }
}

void App::advance_play(double elapsed) {
    if (has_dialog()) {
        play()->handle(FocusEvent{.focused = false});
    }
    try {
        if (std::optional<std::string> refusal = trying.advance(elapsed)) {
            message = std::move(*refusal);
        }
    } catch (const std::exception& error) {
        // A fault in a game's own kind must not take unsaved work with it.
        notice = Notice{"Play has stopped", error.what()};
        stop_playing();
        return;
    }
    const auto& goal = play()->goal();
    if (goal && !goal_announced_) {
        message = fmt::format("Reached {} in {:.2f} s", goal->entity, goal->time);
        announce(fmt::format("Goal reached: {} at {:.2f} s", goal->entity, goal->time));
    }
    goal_announced_ = goal.has_value();
}

}  // namespace fulcrum::editor

#include <editor/ui/check_widgets.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/dock.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/level_checks.hpp>

namespace fulcrum::editor {
namespace {

void test_all_levels(App& app) {
    app.checks->runs.cover_project(true);
    app.checks->runs.play_again();
    show_dock_panel(app, "Runs");
}

bool has_search_result(const App& app) {
    return app.checks->search.result() != nullptr;
}

bool has_found_way(const App& app) {
    return has_search_result(app) && app.checks->search.result()->solution.is_solved();
}

void offer_to_save_play(App& app) {
    if (app.play() == nullptr) {
        check_button(app, "Save the play as a run", "Save the play");
    }
}

}  // namespace

// clang-format off
std::vector<Command> test_commands() {
    return {
        {.name = "Save the play as a run", .icon = icons::film,
         .help = "Keeps the last play as a test, which expects what the play achieved.",
         .shortcuts = {control(Key::r)}, .run = [](App& app) { app.checks->save_last_play(); },
         .enabled = [](const App& app) { return app.trying.has_last_play(); },
         .while_playing = true, .options = offer_to_save_play},
        {.name = "Test all levels", .icon = icons::check,
         .help = "Plays the runs of every level in the project.",
         .shortcuts = {control(Key::t)}, .run = test_all_levels},
        {.name = "Search for a way", .icon = icons::flag,
         .help = "Looks for input that reaches a goal, and shows what can be reached.",
         .shortcuts = {{Key::f4}}, .run = [](App& app) { app.checks->start_search(); },
         .starts_section = true, .while_typing = true},
        {.name = "Cancel the search", .icon = icons::stop, .help = "Ends it, with what it has found so far.",
         .shortcuts = {shift(Key::f4)}, .run = [](App& app) { app.checks->search.cancel(); },
         .enabled = [](const App& app) { return app.checks->search.is_busy(); }, .while_playing = true},
        {.name = "Watch the way found", .icon = icons::eye, .help = "Plays the input that the search found.",
         .run = [](App& app) { app.checks->watch_found_way(); }, .enabled = has_found_way,
         .while_playing = true},
        {.name = "Save the way as a run", .icon = icons::film,
         .help = "Keeps the input that the search found as a test.",
         .run = [](App& app) { app.checks->save_found_way(); }, .enabled = has_found_way},
        {.name = "Clear the search", .icon = icons::eraser, .help = "Takes its result out of the viewport.",
         .run = [](App& app) { app.checks->search.forget(); }, .enabled = has_search_result,
         .while_playing = true},
    };
}
// clang-format on

}  // namespace fulcrum::editor

#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/play_view.hpp>
#include <editor/ui/timeline_strip.hpp>

namespace fulcrum::editor {
namespace {

bool has_a_play(const App& app) {
    return app.trying.has_last_play();
}

template <int way>
void scrub_a_tick(App& app) {
    scrub(app, app.trying.timeline().playhead() + way);
}

template <int way>
void scrub_a_second(App& app) {
    const Timeline& timeline = app.trying.timeline();
    scrub(app, timeline.playhead() + std::int64_t{way} * timeline.trail().rate);
}

template <int way>
void scrub_to_a_mark(App& app) {
    scrub(app, shown_trail(app).next_mark(app.trying.timeline().playhead(), way));
}

void watch_or_hold(App& app) {
    const bool was_watching = app.trying.is_watching();
    scrub(app, app.trying.timeline().playhead());
    app.trying.set_watching(!was_watching && app.play() != nullptr);
}

Command scrub_command(Command command) {
    command.enabled = has_a_play;
    command.while_playing = true;
    return command;
}

}  // namespace

void scrub(App& app, std::int64_t tick) {
    if (app.play() == nullptr) {
        app.tool().cancel(app.workspace);
    }
    try {
        app.trying.scrub_to(tick);
    } catch (const std::exception& error) {
        app.notice = Notice{"The play cannot be shown on the level as it is", cause_of_failure(error)};
    }
}

// clang-format off
std::vector<Command> timeline_commands() {
    return {
        scrub_command({.name = "Watch the play", .icon = icons::film,
                       .help = "Runs the timeline on from the playhead, or holds it.",
                       .shortcuts = {{Key::slash}}, .run = watch_or_hold,
                       .checked = [](const App& app) { return app.trying.is_watching(); },
                       .starts_section = true}),
        scrub_command({.name = "Back a tick", .icon = icons::undo,
                       .help = "Pauses, and rewinds. Resuming plays on from there.",
                       .shortcuts = {{Key::comma}}, .run = scrub_a_tick<-1>, .repeats = true}),
        scrub_command({.name = "On a tick", .icon = icons::redo, .help = "Along the timeline.",
                       .shortcuts = {{Key::period}}, .run = scrub_a_tick<1>, .repeats = true}),
        scrub_command({.name = "Back a second", .icon = icons::undo, .help = "Along the timeline.",
                       .shortcuts = {shift(Key::comma)}, .run = scrub_a_second<-1>, .repeats = true}),
        scrub_command({.name = "On a second", .icon = icons::redo, .help = "Along the timeline.",
                       .shortcuts = {shift(Key::period)}, .run = scrub_a_second<1>, .repeats = true}),
        scrub_command({.name = "Previous mark", .icon = icons::restart,
                       .help = "To the last jump, death, checkpoint, tuning or goal, or else the start.",
                       .shortcuts = {alt(Key::comma)}, .run = scrub_to_a_mark<-1>, .repeats = true}),
        scrub_command({.name = "Next mark", .icon = icons::next, .help = "To the next one, or else the end.",
                       .shortcuts = {alt(Key::period)}, .run = scrub_to_a_mark<1>, .repeats = true}),
        scrub_command({.name = "Back to the start", .icon = icons::home, .help = "To the timeline's first tick.",
                       .shortcuts = {{Key::home}}, .run = [](App& app) { scrub(app, 0); }}),
        overlay_command<overlays::play_camera>(
            {.name = "The play's camera", .icon = icons::camera,
             .help = "A scrub shows the view as it was. Turn it off to look from one place.",
             .while_playing = true}),
        overlay_command<overlays::path>(
            {.name = "Path", .icon = icons::road,
             .help = "Shows where the last play went, and where its input would lead after your edits.",
             .shortcuts = {{Key::k}}, .while_playing = true}),
        {.name = "Clear the last play", .icon = icons::trash, .help = "Forgets its timeline and its path.",
         .run = [](App& app) { app.trying.forget_last_play(); }, .enabled = has_a_play},
    };
}
// clang-format on

}  // namespace fulcrum::editor

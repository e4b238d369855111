#include <editor/ui/command_button.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>
#include <editor/ui/play_view.hpp>
#include <editor/ui/timeline_strip.hpp>
#include <editor/ui/widgets.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <iterator>

namespace fulcrum::editor {
namespace {

void play_or_stop(App& app) {
    if (app.play() != nullptr) {
        app.stop_playing();
    } else {
        app.start_playing();
    }
}

void play_from_cursor(App& app) {
    app.start_playing(true);
}

bool is_in_play(const App& app) {
    return app.play() != nullptr;
}

bool is_paused(const App& app) {
    return is_in_play(app) && app.play()->paused();
}

bool has_kept_tuning(const App& app) {
    return !app.trying.kept().empty();
}

/// A button in the strip over the viewport.
void strip_button(App& app, const char* name, const std::string& label, Color color) {
    command_button(app, command_named(name), "strip", label, color);
    ImGui::SameLine(0, px(4));
}

void strip_text(const std::string& words, Color color) {
    ImGui::AlignTextToFramePadding();
    text(words, color);
    ImGui::SameLine(0, px(10));
}

void draw_play_strip(App& app) {
    if (!is_in_play(app)) {
        return;
    }
    for (const char* name : {"Wire values", "Sweeps", "Contacts", "Joints"}) {
        strip_button(app, name, name, is_checked(command_named(name), app) ? theme::accent : theme::field);
    }
    ImGui::SameLine(0, px(16));
    strip_button(app, "Slower", icons::minus, theme::field);
    strip_button(app, "Faster", icons::add, theme::field);
    const double speed = app.trying.speed();
    strip_text(fmt::format("Speed {:g}×", speed), speed < 1 ? theme::warning : theme::dim);
    if (app.trying.is_watching()) {
        strip_text("Watching", theme::dim);
    } else if (app.trying.is_rewound()) {
        strip_text(is_paused(app) ? "Rewound: F6 plays on from here" : "Catching up", theme::warning);
    } else if (is_paused(app)) {
        strip_text(fmt::format("Paused at tick {}", app.play()->simulation().tick()), theme::warning);
    }
}

void draw_kept_tuning(App& app) {
    const std::span<const FieldChange> kept = app.trying.kept();
    const std::string label = fmt::format("{} Drop {} {} made in play", icons::undo, kept.size(),
                                          kept.size() == 1 ? "change" : "changes");
    strip_button(app, "Drop the tuning", label, theme::accent);
}

}  // namespace

// clang-format off
std::vector<Command> play_commands() {
    std::vector<Command> rows{
        {.name = "Play or stop", .icon = icons::play,
         .help = "Plays the level here. Fields that you change meanwhile act at once, and are kept.",
         .shortcuts = {{Key::f5}}, .run = play_or_stop,
         .while_playing = true, .while_typing = true, .options = draw_play_strip},
        {.name = "Play from the cursor", .icon = icons::pin,
         .help = "Plays with the player on the ground under the mouse, or else in the middle of the view.",
         .shortcuts = {shift(Key::f5)}, .run = play_from_cursor, .while_typing = true, .on_toolbar = true},
        {.name = "Pause or resume", .icon = icons::pause,
         .help = "While it is paused, look round as in editing, and click an entity to select it.",
         .shortcuts = {{Key::f6}}, .run = [](App& app) { app.play()->set_paused(!app.play()->paused()); },
         .enabled = is_in_play, .checked = is_paused,
         .starts_section = true, .while_playing = true, .while_typing = true, .on_toolbar = true},
        {.name = "Step", .icon = icons::step, .help = "Pauses, and takes one step with the keys that are held down.",
         .shortcuts = {{Key::f7}}, .run = [](App& app) { app.trying.step_once(); }, .enabled = is_in_play,
         .while_playing = true, .while_typing = true, .repeats = true, .on_toolbar = true},
        {.name = "Slower", .icon = icons::slow, .help = "Slow motion: the same steps, less often.",
         .shortcuts = {{Key::f8}}, .run = [](App& app) { app.trying.change_speed(-1); }, .enabled = is_in_play,
         .while_playing = true, .while_typing = true},
        {.name = "Faster", .icon = icons::clock, .help = "Back toward full speed.",
         .shortcuts = {{Key::f9}}, .run = [](App& app) { app.trying.change_speed(1); }, .enabled = is_in_play,
         .while_playing = true, .while_typing = true},
        {.name = "Restart", .icon = icons::restart, .help = "Plays again from the same start, with your tuning.",
         .shortcuts = {{Key::f10}}, .run = [](App& app) { app.trying.restart(); }, .enabled = is_in_play,
         .while_playing = true, .while_typing = true, .on_toolbar = true},
        {.name = "Drop the tuning", .icon = icons::undo, .help = "Puts back the fields that the last play changed.",
         .run = [](App& app) { app.trying.drop_kept(); }, .enabled = has_kept_tuning, .options = draw_kept_tuning},
        overlay_command<overlays::jump_arcs>(
            {.name = "Jump arcs", .icon = icons::road,
             .help = "Shows the player's jumps from the ground under the mouse.",
             .shortcuts = {{Key::j}}, .starts_section = true, .on_toolbar = true}),
        overlay_command<overlays::wires>(
            {.name = "Wire values", .icon = icons::plug, .help = "In play, shows each wire and what it carries.",
             .while_playing = true}),
        overlay_command<overlays::sweeps>(
            {.name = "Sweeps", .icon = icons::bone,
             .help = "In play, shows each cast of a character's capsule, red if it hit.",
             .while_playing = true}),
        overlay_command<overlays::contacts>(
            {.name = "Contacts", .icon = icons::bolt,
             .help = "In play, shows where bodies press on each other, and how hard.",
             .while_playing = true}),
        overlay_command<overlays::joints>(
            {.name = "Joints", .icon = icons::link, .help = "In play, shows each joint's anchor, axis and limits.",
             .while_playing = true}),
    };
    std::ranges::move(timeline_commands(), std::back_inserter(rows));
    return rows;
}
// clang-format on

}  // namespace fulcrum::editor

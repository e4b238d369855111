#include <editor/ui/app.hpp>
#include <editor/ui/command_tables.hpp>
#include <editor/ui/icons.hpp>

namespace fulcrum::editor {
namespace {

void play_or_stop(App& app) {
    if (app.play() != nullptr) {
        app.stop_playing();
    } else {
        app.start_playing();
    }
}

}  // namespace

// clang-format off
std::vector<Command> play_commands() {
    return {
        {.name = "Play or stop", .icon = icons::play, .help = "Plays the level here. Playing never changes it.",
         .shortcuts = {{Key::f5}}, .run = play_or_stop,
         .while_playing = true, .while_typing = true},
    };
}
// clang-format on

}  // namespace fulcrum::editor

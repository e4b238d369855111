#pragma once

#include <editor/ui/commands.hpp>
#include <fulcrum/view/pixels.hpp>

#include <cstdint>
#include <optional>

namespace fulcrum::editor {

/// The room that the strip takes from the bottom of the viewport: none until there is a play to show.
int timeline_height(const App& app);

/// Returns the tick that the mouse points at, if it does.
std::optional<std::int64_t> draw_timeline(App& app, const PixelRect& rect);

/// Shows a tick of the last play, or gives notice of why it cannot.
void scrub(App& app, std::int64_t tick);

/// The end of the Play menu.
std::vector<Command> timeline_commands();

}  // namespace fulcrum::editor

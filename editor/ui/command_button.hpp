#pragma once

#include <editor/ui/commands.hpp>
#include <editor/ui/theme.hpp>

namespace fulcrum::editor {

/// A button that asks for a command, with its tooltip. It is disabled while the command is, and reported as
/// `GROUP/COMMAND`. The label must be our own.
void command_button(App& app, const Command& command, std::string_view group, const std::string& label,
                    Color color, vec2 size = vec2{0});

}  // namespace fulcrum::editor

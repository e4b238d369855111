#pragma once

#include <editor/ui/app.hpp>

#include <initializer_list>

namespace fulcrum::editor {

void dialog_title(const char* icon, Color color, std::string_view words);

/// A row of buttons at the right, of which the last has the colour. Returns the one that was pressed, or "".
std::string_view dialog_answers(App& app, std::initializer_list<const char*> labels, Color color);

/// The most that a list or a long text may take.
float dialog_list_height();

}  // namespace fulcrum::editor

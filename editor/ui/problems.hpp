#pragma once

#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// Lists what is wrong with the level. A click selects the culprit, and a double click frames it.
void draw_problems(App& app);

}  // namespace fulcrum::editor

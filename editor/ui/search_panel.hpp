#pragma once

#include <editor/core/sketch.hpp>
#include <editor/ui/check_widgets.hpp>

namespace fulcrum::editor {

/// Starts and stops the search, and gives its result in words, with a legend and a list of places.
class SearchPanel {
public:
    void operator()(App& app);

private:
    void draw_controls(App& app);

    NumberBox budget_;
};

/// Whether the viewport shows the search's result, as it does while editing with the Search tab chosen.
bool shows_search_result(const App& app);

/// Adds it, if so, to the picture of the level.
void sketch_search_result(const App& app, Sketch& sketch);

}  // namespace fulcrum::editor

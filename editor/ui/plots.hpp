#pragma once

#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// The dock's plots of controllers and signals: the pinned ones, and the selection's.
class Plots {
public:
    void operator()(App& app);

private:
    void draw_choosers(App& app);

    std::string search_;
    std::optional<std::int64_t> pointed_tick_;  ///< Under the mouse in any plot, in the last frame.
};

}  // namespace fulcrum::editor

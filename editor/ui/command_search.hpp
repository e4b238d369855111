#pragma once

#include <editor/ui/app.hpp>

#include <functional>

namespace fulcrum::editor {

/// Finds and runs any command, places any kind, and goes to any entity, by a few of its letters.
class CommandSearch {
public:
    /// Fills the dialog that it is drawn in. `entered` says that Enter was pressed.
    void draw(App& app, bool entered);

    /// Starts afresh when it is next drawn.
    void close() { entries_.clear(); }

private:
    struct Entry {
        std::string name;
        std::string aside;
        const char* icon = "";
        std::string help;
        std::function<void(App&)> run;
    };

    void gather(const App& app);
    void gather_level(const App& app);
    void rank();

    std::vector<Entry> entries_;
    std::vector<const Entry*> found_;
    std::string query_;
    int chosen_ = 0;
};

}  // namespace fulcrum::editor

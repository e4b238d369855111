#pragma once

#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// A text box that renames an entity when the typing ends, unless Esc ends it.
class NameEditor {
public:
    /// As wide as the next item.
    void draw(const std::string& name);
    /// Why what has been typed cannot be the name, if it cannot.
    std::optional<std::string> fault(const App& app) const;
    /// Call it in every frame, whether the box is drawn or not.
    void finish(App& app);

private:
    struct Renaming {
        std::string from;
        std::string to;
        unsigned widget = 0;
    };

    std::optional<Renaming> renaming_;
};

}  // namespace fulcrum::editor

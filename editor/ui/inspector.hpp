#pragma once

#include <editor/core/field_rows.hpp>
#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// The selected entity's fields, or the level's own when nothing is selected.
class Inspector {
public:
    void draw(App& app);

    /// Abandons what is being typed or dragged.
    void cancel_edit(App& app);

private:
    struct Renaming {
        std::string from;
        std::string to;
    };

    void draw_level(App& app);
    void draw_entity(App& app, const Entity& entity);
    void draw_name(App& app, const Entity& entity);
    void draw_kind(App& app, const Entity& entity);
    void draw_field(App& app, const Entity& entity, const FieldRow& row);

    /// Shows the change at once, and commits it when the widget that made it lets go.
    void edit(App& app, Change change);
    void finish_edits(App& app);

    std::optional<unsigned> editing_widget_;
    unsigned renaming_widget_ = 0;
    std::optional<Renaming> renaming_;
    std::string search_;
    std::string last_shown_;  ///< The name and kind in the frame before.
};

}  // namespace fulcrum::editor

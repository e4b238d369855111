#pragma once

#include <editor/ui/field_editor.hpp>
#include <editor/ui/name_editor.hpp>

namespace fulcrum::editor {

/// The fields of the selection, or the level's own when nothing is selected.
class Inspector {
public:
    void draw(App& app);

    /// Abandons what is being typed or dragged.
    void cancel_edit(App& app);

private:
    /// Looks at the selection again if it or the level has changed.
    void refresh(const Workspace& workspace);
    void draw_level(App& app);
    void draw_selection(App& app);
    void draw_name(App& app, const Entity& entity);
    void draw_kind(App& app, const Entity& entity);
    void draw_search(App& app);
    void draw_groups(App& app);
    void draw_outputs(App& app, const KindTable& table);

    /// Shows the change at once, and commits it when the widget that made it lets go.
    void edit(App& app, Change change);
    void finish_edits(App& app);

    Inspection inspection_;
    Selection inspected_;
    std::uint64_t inspected_revision_ = 0;

    std::optional<unsigned> editing_widget_;
    NameEditor name_editor_;
    ListMemory list_;
    std::string search_;
    std::string last_shown_;  ///< The first name and kind in the frame before.
};

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/field_rows.hpp>
#include <editor/core/workspace.hpp>

#include <map>

namespace fulcrum::editor {

/// An input that a signal drives.
struct Feed {
    std::string output;
    std::string entity;
    std::string field;
};

/// All that the inspector shows of a selection.
struct Inspection {
    std::vector<std::shared_ptr<const Entity>> entities;
    std::map<std::string, Selection> by_kind;
    /// The fields that they all have. Where they differ, a row holds the first entity's value.
    std::vector<FieldGroup> groups;
    std::vector<Feed> feeds;  ///< Of an entity that is selected alone.
    bool is_locked = false;   ///< Whether any of them is.
};

Inspection inspect(const Workspace& workspace, const Selection& names);

/// What a designer did to one row.
struct RowEdit {
    std::optional<Value> value;  ///< With none, the field is reset.
    std::optional<int> part;     ///< The one number of a vector or a range that changed.
};

/// Makes the edit to each entity, in its own terms: the other numbers of its vector, the other words of its
/// list and the limits of its kind all hold.
Change edit_row(const Workspace& workspace, const Inspection& inspection, const FieldRow& row,
                const RowEdit& edit);

/// What the field's `suggestions` hook gives for the entity, which may have mistakes.
std::vector<std::string> suggestions_for(const Workspace& workspace, const Entity& entity,
                                         const FieldSpec& spec);

/// The entities that a field of these may name: not themselves, nor for `parent` what hangs from them.
std::vector<std::string> entity_options(const Workspace& workspace, const FieldSpec& spec,
                                        const Selection& owners);

/// Whether a search in the inspector finds the row: by its name or its heading, with spaces for `_`.
bool is_found(const FieldGroup& group, const FieldRow& row, std::string_view search);

}  // namespace fulcrum::editor

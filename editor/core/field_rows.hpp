#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <optional>

namespace fulcrum::editor {

/// One line of the inspector.
struct FieldRow {
    std::string name;
    const FieldSpec* spec = nullptr;   ///< Null for a field that the kind does not have.
    Value value;                       ///< Suits `spec`, even where what was written does not.
    Value inherited;                   ///< What a reset gives: the preset's value, or the default.
    std::optional<Value> written;      ///< As it is in the file, right or wrong.
    std::optional<std::string> fault;  ///< What is wrong with `written`.
    /// For a list of points, the first one's number: 1 as in messages, or 0 where triangles refer to them.
    int first_number = 1;
};

struct FieldGroup {
    std::string heading;
    std::vector<FieldRow> rows;
};

/// The fields that matter to an entity as it is now: its place, its inputs, the rest under their headings in
/// the table's order, and then any that its kind does not have. The entity may have mistakes, and a field
/// with one is never left out.
std::vector<FieldGroup> field_groups(const Entity& entity, const Schema& schema, Space space);

/// Whether the value is this keyword, in any letter case, or is a list that holds it.
bool holds(const Value& value, const std::string& keyword);

/// The collision layers that the level or a kind's default names, in order.
std::vector<std::string> layers_of(const Level& level, const Schema& schema);

}  // namespace fulcrum::editor

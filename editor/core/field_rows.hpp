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
    Value inherited;                   ///< What a reset gives: the preset's, the project's or the table's.
    std::optional<Value> written;      ///< As it is in the file, right or wrong.
    std::optional<std::string> fault;  ///< What is wrong with `written`.
    /// For a list of points, the first one's number: 1 as in messages, or 0 where triangles refer to them.
    int first_number = 1;
    Value::Map offered_rows;  ///< For a table: what its `inherited_rows` gives.
    /// Where several entities share the row, those of their values that are not `value`.
    std::vector<Value> others;

    bool is_mixed() const { return !others.empty(); }
    /// Of one number of a vector or a range.
    bool is_mixed(int part) const;
    /// For a list of words: those that every entity has.
    Value::List shared_words() const;
};

struct FieldGroup {
    std::string heading;
    std::vector<FieldRow> rows;
};

/// The fields that matter to an entity as it is now: its place, its inputs, the rest under their headings in
/// the table's order, and then any that its kind does not have. The entity may have mistakes, and a field
/// with one is never left out. For a prefab's member, `original` is the entity as the prefab has it, and only
/// what differs from that counts as written.
std::vector<FieldGroup> field_groups(const Entity& entity, const Schema& schema, Setting setting,
                                     const Entity* original = nullptr);

/// One of those rows, whether or not it matters.
FieldRow field_row(const Entity& entity, const KindTable& table, const FieldSpec& spec, Setting setting,
                   const Entity* original);

/// Whether it is `choices`, `entities` or `layers`.
bool is_word_list(FieldType type);

/// Whether the value is this keyword, in any letter case, or is a list that holds it.
bool holds(const Value& value, const std::string& keyword);

/// The collision layers that the level or a kind's default names, in order.
std::vector<std::string> layers_of(const Level& level, const Schema& schema);

}  // namespace fulcrum::editor

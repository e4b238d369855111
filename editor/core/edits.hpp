#pragma once

#include <editor/core/document.hpp>
#include <fulcrum/sim/kinds.hpp>

// Each edit is a function from a level to a Change, which shares every entity that it did not touch.
// Where a faulty level uses a name twice, the name means the first of them. An edit to a prefab's
// member is written as an override of its instance; a member cannot be renamed, copied or removed by itself.

namespace fulcrum::editor {

/// To a thousandth, so that float noise never reaches a file.
double tidy(double number);

/// A place or a size as a file in this space would write it, tidied.
Value tidy_value(vec3 vector, Space space);

/// Appends the entity under a free name made from its kind or its prefab, and selects it.
Change place(const Level& level, Entity entity);

/// By an offset in the world. A child of something that moves is carried, and not moved again.
Change move(const Level& level, const Kinds& kinds, const Selection& names, vec3 offset);

Change set_field(const Level& level, std::string_view name, std::string_view field, Value value);

/// Back to its prefab's value, its preset's or its default. This also removes a field that the kind does not
/// have.
Change reset_field(const Level& level, std::string_view name, std::string_view field);

/// Puts each in the place of the entity or the member of its name.
Change replace_entities(const Level& level, const Schema& schema, std::string label,
                        std::vector<Entity> entities);

/// The entity stays where it is in the world. An empty `parent` frees it.
Change set_parent(const Level& level, const Kinds& kinds, std::string_view name, const std::string& parent);

/// Keeps every field.
Change set_kind(const Level& level, std::string_view name, const std::string& kind);

/// Why `from` cannot be called `to`, if it cannot.
std::optional<std::string> rename_fault(const Level& level, std::string_view from, std::string_view to);

/// Whatever named the entity follows it.
Change rename(const Level& level, const Schema& schema, const std::string& from, const std::string& to);

/// Copies the entities with their children, `offset` away, and selects the copies. Wires and references
/// among them join the copies; those that lead outside still do.
Change duplicate(const Level& level, const Kinds& kinds, const Selection& names, vec3 offset);

/// Removes the entities with their children, and every wire and reference to them.
Change remove(const Level& level, const Schema& schema, const Selection& names);

/// What `remove` would take, above all what was not asked for: "Deleted lever, with 1 child. Cut from
/// gate.open."
std::string describe_removal(const Level& level, const Schema& schema, const Selection& names);

}  // namespace fulcrum::editor

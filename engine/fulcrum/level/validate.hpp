#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

namespace fulcrum {

/// The most collision layers that one level may name.
inline constexpr int max_layers = 32;

/// How far from the origin, on each axis, an entity may lie. A float there is good to a millimetre.
inline constexpr double max_coordinate = 10'000;

/// The most parents above one entity.
inline constexpr int max_parent_depth = 100;

/// The level's own fields, `name`, `space` and `gravity`, as a table.
std::vector<FieldSpec> level_fields();

/// Why an entity of this kind gives no signal of that name; nothing if it does.
std::optional<std::string> signal_fault(const KindTable& table, std::string_view entity,
                                        std::string_view output);

/// The mistakes of one entity by itself: its name, its kind, and its fields' types and ranges.
/// With no error among them, it may be read through Fields.
std::vector<Diagnostic> validate(const Entity& entity, const Schema& schema, Setting setting);

/// Those of every entity, and those between them: names used twice, parents that are missing or loop, wires
/// that lead nowhere, too many layers. With no error among them, the level may be simulated.
std::vector<Diagnostic> validate(const Level& level, const Schema& schema);

}  // namespace fulcrum

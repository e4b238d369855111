#pragma once

// An instance is an entity of kind `prefab`. Its `file` is another level, whose entities become its members.

#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/schema.hpp>

namespace fulcrum {

/// The most prefabs inside one another.
inline constexpr std::size_t max_prefab_depth = 16;

/// The most members that a level's instances may have between them, and the most that those may hold.
inline constexpr std::size_t max_members = 250'000;
inline constexpr std::size_t max_member_bytes = std::size_t{256} << 20U;

/// Where the editor keeps prefabs, beside the levels that use them.
inline constexpr std::string_view prefab_folder = "prefabs";

KindTable prefab_table();

/// Whether the level is in a prefab folder, and so is a part of levels and needs no player.
bool is_prefab_file(const Level& level);

/// The path of an instance's prefab, as written. Empty if it has none.
std::string_view prefab_path(const Entity& instance);

/// Each member's name in the prefab, with a map of fields. Empty if `overrides` is not a map.
const Value::Map& overrides_of(const Entity& instance);

/// Does nothing for an entity that is no instance.
void for_each_override(
    const Entity& entity,
    const std::function<void(const std::string& member, const std::string& field, const Value&)>& visit);

/// `member` is its name in the prefab. Null if the field is not overridden.
const Value* find_override(const Entity& instance, std::string_view member, std::string_view field);
void set_override(Entity& instance, std::string_view member, std::string_view field, Value value);
/// These two leave no empty map behind.
void unset_override(Entity& instance, std::string_view member, std::string_view field);
void unset_overrides(Entity& instance, std::string_view member);

/// Calls `visit` for each text of a field's value, in its lists and its table's columns too, with the type of
/// the field or the column that holds it.
void for_each_text(Value& value, const FieldSpec& spec,
                   const std::function<void(std::string&, FieldType)>& visit);

/// A field of this name and one of these types, in any kind. It is all that can be known of an override
/// without reading the prefab. Null if there is none.
const FieldSpec* field_of_any_kind(const Schema& schema, std::string_view field,
                                   std::initializer_list<FieldType> types);

}  // namespace fulcrum

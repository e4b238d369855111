#pragma once

#include <fulcrum/level/expansion.hpp>
#include <fulcrum/level/member_names.hpp>

#include <map>

namespace fulcrum::editor {

/// Whether the level gives this member's field a value of its own.
bool is_overridden(const Level& level, std::string_view member, std::string_view field);

/// An instance of each prefab in the level's prefab folder that is of its space, named for the file and in
/// the order of the names. It reads the folder at each call.
std::vector<Entity> prefabs_of(const Level& level);

/// The folder in which `prefabs_of` looks, as the level would write it: empty, or with a `/` at its end.
std::string prefab_folder_of(const Level& level);

/// Finds a few entities or members by name. It expands only the instances that are asked about.
class EntityFinder {
public:
    /// It borrows both.
    EntityFinder(const Level& level, const Schema& schema) : level_(level), schema_(schema) {}

    /// Null if there is none.
    const Entity* find(std::string_view name);

private:
    const Level& level_;
    const Schema& schema_;
    std::map<std::string, Expansion, std::less<>> instances_;
};

}  // namespace fulcrum::editor

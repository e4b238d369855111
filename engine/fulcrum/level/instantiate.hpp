#pragma once

#include <fulcrum/level/prefab_shelf.hpp>

namespace fulcrum {

inline constexpr std::string_view slash_in_name = "a name cannot hold `/`, which marks a prefab's member";

/// One entity of a prefab, with its names and paths as the level would write them.
struct PrefabMember {
    /// Where a field that an instance gave it is written. The prefab is null for the level's own file.
    struct Overridden {
        SourcePosition position;
        const Prefab* holder = nullptr;
    };

    std::shared_ptr<const Entity> entity;
    std::shared_ptr<const Entity> inherited;  ///< Without the overrides that are in the level's own file.
    const Prefab* prefab = nullptr;
    std::vector<Overridden> overridden;
};

/// What one instance stands for. It borrows from the shelf.
struct Instantiation {
    std::vector<PrefabMember> members;  ///< Each inner instance is followed by its own.
    std::vector<Diagnostic>
        mistakes;  ///< Those that no one member shows. The level's own file is left empty.
    std::vector<std::string> refused;  ///< The instances, this or inner ones, whose prefab cannot be used.
};

/// `source` is the level's, and may be null.
Instantiation instantiate(const Entity& instance, const LevelSource* source, PrefabShelf& shelf,
                          const Schema& schema);

}  // namespace fulcrum

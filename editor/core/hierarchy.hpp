#pragma once

#include <editor/core/stage.hpp>

namespace fulcrum::editor {

struct HierarchyRow {
    std::size_t item = 0;  ///< Its index on the stage.
    int depth = 0;         ///< How many parents are above it.
};

/// Every entity once, each followed by its children, and otherwise in the level's order. One whose parent is
/// missing has depth 0, and so has the first of a loop of parents.
std::vector<HierarchyRow> hierarchy_of(const Stage& stage);

/// Its parent, that one's parent, and so on, until one is missing or they loop.
std::vector<const StageItem*> ancestors_of(const Stage& stage, const StageItem& item);

/// Those of the names that are on the stage, and hang from none of the others.
Selection topmost(const Stage& stage, const Selection& names);

/// Those of the names that the level itself has, unlike the members of its prefabs.
Selection own_entities(const Stage& stage, Selection names);

}  // namespace fulcrum::editor

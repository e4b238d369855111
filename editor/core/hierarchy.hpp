#pragma once

#include <fulcrum/level/level.hpp>

namespace fulcrum::editor {

struct HierarchyRow {
    std::size_t entity = 0;  ///< Its index in the level.
    int depth = 0;           ///< How many parents are above it.
};

/// Every entity once, each followed by its children, and otherwise in the level's order. One whose parent is
/// missing has depth 0, and so has the first of a loop of parents.
std::vector<HierarchyRow> hierarchy_of(const Level& level);

}  // namespace fulcrum::editor

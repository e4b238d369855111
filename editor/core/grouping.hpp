#pragma once

#include <editor/core/workspace.hpp>

// Edits to the tree of parents. None of them moves anything in the world, or takes a member out of its
// prefab.

namespace fulcrum::editor {

inline constexpr std::string_view group_kind = "group";

/// Why these cannot be grouped without changing the way that they play, if they cannot.
std::optional<std::string> group_fault(const Workspace& workspace, const Selection& names);

/// Hangs them from a new group at their middle, and selects it.
Change group(const Workspace& workspace, const Selection& names);

/// Removes the groups among these, hands their children to the parents above, and selects those children.
Change ungroup(const Workspace& workspace, const Selection& names);

/// A place in the outliner.
struct Drop {
    enum class Side { before, inside, after };

    std::string target;  ///< Empty for the end of the level.
    Side side = Side::inside;
};

/// Nothing can be dropped on itself or on what hangs from it.
bool can_drop(const Workspace& workspace, const Selection& names, const Drop& drop);

/// Gives them the parent and the place in the level's order that the drop means.
Change rearrange(const Workspace& workspace, const Selection& names, const Drop& drop);

/// Gives them one parent, or none, and leaves the level's order alone.
Change reparent(const Workspace& workspace, const Selection& names, const std::string& parent);

}  // namespace fulcrum::editor

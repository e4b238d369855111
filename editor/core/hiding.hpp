#pragma once

#include <editor/core/editing_state.hpp>
#include <editor/core/workspace.hpp>

namespace fulcrum::editor {

/// Those of the names that are not locked.
Selection unlocked(const Stage& stage, Selection names);

/// `&EditingState::hidden` or `&EditingState::locked`.
using EditingFlag = bool EditingState::*;

/// Hides, shows, locks or unlocks. What an entity inherits is left as it is.
Change set_editing(const Workspace& workspace, const Selection& names, EditingFlag flag, bool on);

/// Every entity that has the flag of its own.
Selection flagged(const Stage& stage, EditingFlag flag);

/// What a selection may lose to Delete or Cut.
struct Removable {
    Selection names;
    std::string excuse;  ///< Why the rest stay. Empty if none do.
};

/// Leaves out what is locked or would take something locked with it, and the members of prefabs.
Removable removable(const Workspace& workspace, const Selection& names);

}  // namespace fulcrum::editor

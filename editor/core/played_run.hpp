#pragma once

#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/kinds.hpp>

namespace fulcrum::editor {

/// A run, and the level that it replays exactly on.
struct PlayedRun {
    Run run;
    Level level;
};

/// Whether both would play alike: they hold the same, and read the same files.
bool is_same_level(const Level& a, const Level& b);

/// The `set` rows that put a player elsewhere before the first step, as playing from the cursor does.
std::vector<FieldChange> starting_place(const PlayedRun& played, const Kinds& kinds);

/// The same input for a level that has been edited from `before` to `after`, so that nothing differs but what
/// was edited. `before` is the level as the play left it, with its tuning.
///
/// A field that was tuned in play still changes as it did then, unless it is one of those edited: that has
/// its new value throughout. The starting place stays. Rows follow an entity that is renamed, and go with one
/// that is deleted.
PlayedRun after_edits(const PlayedRun& played, const Level& before, const Level& after, const Kinds& kinds);

/// What to tell the designer of a replay that threw.
std::string cause_of_failure(const std::exception& error);

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/workspace.hpp>
#include <fulcrum/base/random.hpp>

namespace fulcrum::test {

/// How many sorts of edit there are: those of the panels, the clipboard, prefabs, fixes and each tool.
int edit_sort_count();

/// Makes one edit of a sort to a random selection, as a designer could. It may change nothing.
void make_random_edit(editor::Workspace& workspace, int sort, Random& random);

}  // namespace fulcrum::test

#pragma once

#include <set>
#include <string>
#include <string_view>

namespace fulcrum::editor {

/// Entities, by name. Names outlast the edits that replace the entities themselves.
using Selection = std::set<std::string, std::less<>>;

inline void toggle(Selection& selection, const std::string& name) {
    if (selection.erase(name) == 0) {
        selection.insert(name);
    }
}

}  // namespace fulcrum::editor

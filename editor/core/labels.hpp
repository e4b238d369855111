#pragma once

#include <editor/core/selection.hpp>

namespace fulcrum::editor {

/// "Move crate", or "Move 3 entities".
inline std::string label_for(std::string_view verb, const Selection& names) {
    const std::string object =
        names.size() == 1 ? *names.begin() : std::to_string(names.size()) + " entities";
    return std::string(verb) + " " + object;
}

}  // namespace fulcrum::editor

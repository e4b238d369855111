#pragma once

#include <editor/core/workspace.hpp>

namespace fulcrum::editor {

/// The entities and their children, as a level of their own in which each is where it is now. A prefab's
/// member stands for its instance.
std::string copied_text(const Workspace& workspace, const Selection& names);

struct Pasting {
    std::optional<Change> change;  ///< None if the text holds no entities.
    std::string message;           ///< What was done, and what could not be kept.
};

/// Adds the text's entities under free names, and selects them. They land where the ray points, or with no
/// ray where the text has them. References among them join the copies; others stay if the level has what they
/// name, and are cut if it has not.
Pasting paste(const Workspace& workspace, std::string_view text, const std::optional<Ray>& ray);

}  // namespace fulcrum::editor

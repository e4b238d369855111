#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <vector>

namespace fulcrum::editor {

/// A level to start from.
struct LevelTemplate {
    std::string name;
    std::string help;
    Level level;  ///< With no file, and with its comments.
};

/// The 2D ones first. Those that need a kind which the schema lacks are left out.
std::vector<LevelTemplate> level_templates(const Schema& schema);

}  // namespace fulcrum::editor

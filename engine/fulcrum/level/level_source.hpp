#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>
#include <fulcrum/level/yaml_document.hpp>

namespace fulcrum {

/// A level's file, and what it said.
struct LevelSource {
    /// Throws FileError if there is no level in the bytes. It does not validate the entities.
    LevelSource(std::string_view bytes, const std::string& file, Schema kinds);

    yaml::Document document;
    Schema schema;
    Level level;                       ///< With no source of its own.
    std::vector<yaml::Entry> entries;  ///< Where each of the level's entities is written.
    Findings findings;                 ///< The mistakes outside the entities.
};

/// Those that a level's file may have at its top.
std::vector<std::string> level_keys();

/// The values of the level's own fields, in the order of `level_fields`.
Value::Map level_values(const Level& level);

}  // namespace fulcrum

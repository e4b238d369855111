#pragma once

#include <fulcrum/base/findings.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>
#include <fulcrum/level/yaml_document.hpp>

#include <mutex>

namespace fulcrum {

/// The YAML of a level's file.
struct LevelTree {
    /// Throws FileError if the bytes are not YAML.
    LevelTree(std::string_view bytes, const std::string& file);

    yaml::Document document;
    std::vector<yaml::Entry> entries;  ///< Where each of the level's entities is written.
};

/// A level's file, and what it said.
struct LevelSource {
    /// Throws FileError if there is no level in the text. It does not validate the entities.
    LevelSource(std::string_view text, const std::string& file, Schema kinds);

    /// The tree is as large as the level itself, and is seldom needed before a save. So it is parsed again
    /// then.
    const LevelTree& tree() const;

    std::string bytes;
    Schema schema;
    Level level;        ///< With no source of its own.
    Findings findings;  ///< The mistakes outside the entities.

private:
    mutable std::mutex tree_mutex_;
    mutable std::unique_ptr<const LevelTree> tree_;
};

/// Those that a level's file may have at its top.
std::vector<std::string> level_keys();

/// The values of the level's own fields, in the order of `level_fields`.
Value::Map level_values(const Level& level);

}  // namespace fulcrum

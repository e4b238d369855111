#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <filesystem>

namespace fulcrum::editor {

/// Entities on their way through the clipboard.
struct Clip {
    std::vector<Entity> entities;
    std::filesystem::path folder;  ///< Where their paths start. Empty if that is not known.
};

/// A whole level, with the folder in a comment.
std::string write_clip(const Clip& clip, Space space);

/// Takes a whole level, an `entities:` map, some entries of one however they are indented, or one entity's
/// fields. Throws FileError if the text is none of those.
Clip read_clip(std::string_view text, const Schema& schema);

}  // namespace fulcrum::editor

#pragma once

#include <fulcrum/import/report.hpp>

#include <optional>

namespace fulcrum {

class Kinds;

/// What is not given is as it was at the last import of this map to this level, or else is guessed.
struct ImportRequest {
    std::filesystem::path map;  ///< Of Tiled, LDtk or glTF.
    /// A level's file. A folder, or a `project.yaml`, gets a project with a level for each that the map has.
    std::filesystem::path output;
    /// By default, `cave.mapping.yaml` beside `cave.tmx`, if there is one.
    std::filesystem::path mapping;
    std::optional<double> scale;     ///< The map's pixels, or units, to a metre.
    std::vector<std::string> roles;  ///< Each is `NAME=ROLE`. They override the mapping.
    std::string level;               ///< The one to take from an LDtk project.
    bool add = false;                ///< Lets a level that was not imported take the map as well.
    bool prefer_map = false;         ///< Settles what was changed both in the map and in Fulcrum.
};

/// Writes the level, or brings an earlier import up to date. Throws FileError, having changed no level, if
/// the map cannot be used.
ImportReport import_map(const ImportRequest& request, const Kinds& kinds);

/// Whether a file's name is one that a map might have.
bool is_map_name(const std::filesystem::path& file);

/// Whether importing the map to this level would bring an earlier import of it up to date.
bool was_imported_from(const std::filesystem::path& level, const std::filesystem::path& map);

/// A name for the output: that of a level, or of a project if the map has several levels.
std::filesystem::path suggested_output(const std::filesystem::path& map);

}  // namespace fulcrum

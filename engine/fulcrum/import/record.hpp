#pragma once

#include <fulcrum/level/level.hpp>

#include <filesystem>
#include <map>
#include <optional>

namespace fulcrum::importing {

/// An entity's kind, under "kind", and a digest of each of its fields.
using EntityDigest = std::map<std::string, std::string>;

EntityDigest digest_of(const Entity& entity);

/// What the last import made and how it was asked to. It lies beside the level, and is what tells a change
/// that was made in Fulcrum from one that was made in the map.
struct Record {
    std::string map;  ///< The file's name, without its extension.
    std::string level;
    std::string mapping;  ///< From the level's folder.
    std::optional<double> scale;
    bool scale_is_flag = false;
    std::vector<std::string> flags;
    std::map<std::string, EntityDigest> entities;
};

std::filesystem::path record_file(const std::filesystem::path& level);

/// Nothing if there is no such file. Throws FileError if it is damaged.
std::optional<Record> read_record(const std::filesystem::path& file);
std::string format_record(const Record& record);

}  // namespace fulcrum::importing

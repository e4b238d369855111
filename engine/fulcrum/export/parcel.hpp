#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>

namespace fulcrum {

/// The first entry of an export's archive, and the list in its folder of what was written there.
inline constexpr std::string_view export_manifest = ".fulcrum-export";

/// The most bytes in one file of an export.
inline constexpr std::size_t max_exported_size = std::size_t{1} << 30U;

/// Files to copy: from the path in the export, to the original.
using Copies = std::map<std::filesystem::path, std::filesystem::path>;

/// Lists every file in the folder with a hash of it.
void write_manifest(const std::filesystem::path& folder);

/// Throws FileError unless replacing this folder would lose nothing but what an export wrote there.
void protect_folder(const std::filesystem::path& folder);

/// Throws FileError if there is a file here that is not an export's archive.
void protect_archive(const std::filesystem::path& archive);

/// Writes a .tar.gz that unpacks to a folder of the same name. Before each file, `progress` is given the
/// share of the bytes that have been packed. Throws FileError.
void write_archive(const std::filesystem::path& folder, const std::filesystem::path& archive,
                   const std::function<void(float)>& progress);

}  // namespace fulcrum

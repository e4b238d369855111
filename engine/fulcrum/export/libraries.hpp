#pragma once

#include <fulcrum/export/parcel.hpp>

namespace fulcrum {

/// Where a program of ours looks first for its libraries, from its own folder.
inline constexpr std::string_view library_folder = "lib";

/// The shared libraries that a program needs and a desktop does not already have, by the names that it asks
/// for. Throws FileError if one cannot be found, or if the program would not look in `library_folder`.
Copies libraries_of(const std::filesystem::path& program);

}  // namespace fulcrum

#pragma once

#include <fulcrum/export/parcel.hpp>

#include <optional>

namespace fulcrum {

/// Where a program of ours looks first for its libraries, from its own folder.
inline constexpr std::string_view library_folder = "lib";

struct Libraries {
    Copies copies;
    std::map<std::string, std::string_view> stand_ins;  ///< The bytes of each.
};

/// The shared libraries that a program needs and a desktop does not already have, by the names that it asks
/// for. Throws FileError if one cannot be found, or if the program would not look in `library_folder`.
Libraries libraries_of(const std::filesystem::path& program);

/// The bytes of a library of ours that does nothing, for one that must be there and would do harm.
std::optional<std::string_view> stand_in_for(std::string_view library, std::string_view needed_by);

}  // namespace fulcrum

#pragma once

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/export/parcel.hpp>

namespace fulcrum {

/// The licences of these files of the system's, and of the libraries that are compiled into the game, as
/// Debian's packages give them. Adds a warning for each that it cannot find.
Copies licences_of(const std::vector<std::filesystem::path>& files, std::vector<Diagnostic>& warnings);

/// Fulcrum's own.
std::string_view engine_licence();

}  // namespace fulcrum

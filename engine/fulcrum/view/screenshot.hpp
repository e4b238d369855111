#pragma once

#include <fulcrum/view/pixels.hpp>

#include <filesystem>

namespace fulcrum {

/// Writes what has been drawn in a viewport. Throws FileError.
void save_png(const Viewport& viewport, const std::filesystem::path& file);

}  // namespace fulcrum

#pragma once

#include <filesystem>

namespace fulcrum {

/// Inter in two weights, and Font Awesome 4.7.
enum class Font { regular, bold, icons };

/// Looks in `fonts` beside the program, then among the system's fonts. Throws ViewError, which names the
/// package to install.
std::filesystem::path font_file(Font font);

/// One of the system's fonts for Chinese, Japanese and Korean, or empty if it has none.
std::filesystem::path fallback_font_file();

}  // namespace fulcrum

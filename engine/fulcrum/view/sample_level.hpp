#pragma once

#include <filesystem>

namespace fulcrum {

/// The level that the editor and the game open when they are given none. It is looked for beside the program,
/// then where it is installed, then in the checkout that the program was built in, then under the working
/// folder.
std::filesystem::path sample_level();

/// Whether the file was installed with this program, so that an upgrade would replace it.
bool is_installed_sample(const std::filesystem::path& file);

}  // namespace fulcrum

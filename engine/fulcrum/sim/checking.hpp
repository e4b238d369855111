#pragma once

#include <fulcrum/sim/kinds.hpp>

#include <filesystem>

namespace fulcrum {

/// All that is wrong with a level's file, or doubtful, even if it cannot be read.
std::vector<Diagnostic> check_level(const std::filesystem::path& file, const Kinds& kinds);

/// The same for a project, given as its file or its folder, and for each level that it lists.
std::vector<Diagnostic> check_project(const std::filesystem::path& path, const Kinds& kinds);

}  // namespace fulcrum

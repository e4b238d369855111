#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace fulcrum::report {

struct File {
    std::filesystem::path path;  ///< From the docs folder.
    std::string text;
};

/// Runs the experiments, and gives the page on integrators and its plots.
std::vector<File> integrator_report();

}  // namespace fulcrum::report

#pragma once

#include <fulcrum/sim/kinds.hpp>

#include <filesystem>

namespace fulcrum {

struct ExportProgress {
    std::string_view doing;  ///< A literal, such as "Packing the archive".
    float done = 0;          ///< From 0 to 1, of the whole.
};

struct ExportOptions {
    std::filesystem::path project;  ///< Its file, or its folder.
    std::filesystem::path folder;   ///< New, empty, or an earlier export.
    /// The game. If empty, it is the project's `executable`, or else `fulcrum-game`, beside this program.
    std::filesystem::path program;
    /// Called now and then. It may throw to give up, which leaves an earlier export whole.
    std::function<void(ExportProgress)> progress = [](ExportProgress) {};
};

struct Exported {
    std::filesystem::path program;  ///< What a player starts.
    std::filesystem::path archive;  ///< The folder again, as a .tar.gz beside it.
    std::vector<Diagnostic> warnings;
};

/// Writes a game that runs by itself. Throws FileError, and leaves an earlier export whole, if the project
/// has mistakes or anything else is in the way.
Exported export_game(const ExportOptions& options, const Kinds& kinds);

}  // namespace fulcrum

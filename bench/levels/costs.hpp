#pragma once

#include <filesystem>
#include <limits>
#include <string>

// What a large level costs. Times are in milliseconds of the calling thread's CPU time.

namespace fulcrum::bench {

inline constexpr double not_measured = std::numeric_limits<double>::quiet_NaN();

struct OpeningCost {
    double time = not_measured;
    double mebibytes = not_measured;  ///< The rise in the peak of resident memory.
    std::size_t entities = 0;         ///< How many were found, with no mistake among them.
};

enum class Opener {
    bare_yaml,  ///< `YAML::LoadFile`.
    reader,     ///< `read_level`, which reads and validates.
    editor,     ///< The editor's workspace, with its figures and its problems.
};

OpeningCost measure_opening(const std::filesystem::path& file, Opener opener);

/// Of the dearest of several sorts of edit, each with the stage's update and the revalidation that follow it.
struct EditingCost {
    double edit = 0;
    double undo = 0;
};

EditingCost measure_editing(const std::filesystem::path& file, const std::string& crate);

/// Of the whole editor's window, with OpenGL's draw calls left out. With no display it is not measured.
struct FrameCost {
    double near = not_measured;
    double far = not_measured;
    double worst = not_measured;  ///< At any zoom between.
};

FrameCost measure_frames(const std::filesystem::path& file, const std::string& crate);

}  // namespace fulcrum::bench

#include <fulcrum/audio/project_sounds.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/sim/checking.hpp>
#include <fulcrum/sim/review.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {
namespace {

/// The project's reader has reported one that is missing, or outside its folder.
bool can_be_opened(const std::string& level, const Assets& assets) {
    try {
        return !missing_file_fault(level, assets);
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

std::vector<Diagnostic> check_level(const std::filesystem::path& file, const Kinds& kinds) {
    try {
        LevelReading reading = read_level(file, kinds);
        if (!has_errors(reading.diagnostics)) {
            // Some mistakes show only to the kind that builds the entity.
            const Simulation built{reading.level, kinds};
            for (Advice& advice : review(built)) {
                advice.problem.file = file.string();
                reading.diagnostics.push_back(std::move(advice.problem));
            }
        }
        return std::move(reading.diagnostics);
    } catch (const FileError& error) {
        return error.diagnostics();
    }
}

std::vector<Diagnostic> check_project(const std::filesystem::path& path, const Kinds& kinds) {
    ProjectReading reading;
    try {
        reading = read_project(path, kinds);
    } catch (const FileError& error) {
        return error.diagnostics();
    }
    const Project& project = reading.project;
    const Assets assets(project.folder(), project.folder());
    for (const ProjectSound& sound : project_sounds(project, kinds, assets)) {
        if (sound.fault) {
            reading.diagnostics.push_back(*sound.fault);
        }
    }
    const std::string as_levels_name_it = find_project(project.folder()).string();
    for (std::size_t index = 0; index < project.levels.size(); ++index) {
        if (!can_be_opened(project.levels[index], assets) ||
            project.index_of(project.level_file(index)) != index) {
            continue;
        }
        for (Diagnostic& diagnostic : check_level(project.level_file(index), kinds)) {
            if (diagnostic.file != as_levels_name_it) {
                reading.diagnostics.push_back(std::move(diagnostic));
            }
        }
    }
    return std::move(reading.diagnostics);
}

}  // namespace fulcrum

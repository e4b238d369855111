#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <filesystem>
#include <map>
#include <optional>

namespace fulcrum {

namespace yaml {
class Document;
}

inline constexpr std::string_view project_file_name = "project.yaml";

/// Where an exported game keeps its project, beside the program.
inline constexpr std::string_view exported_project_folder = "game";

/// Numbers that last from one level to the next, by name.
using Variables = std::map<std::string, double, std::less<>>;

std::vector<std::string> names_of(const Variables& variables);

/// How far from 0 a variable may go.
inline constexpr double max_variable = 1e9;

/// A game: its levels, and what they have in common. Like a level, it is a value.
struct Project {
    std::string title;
    std::vector<std::string> levels;  ///< In the order of play, as paths from the project's folder.
    std::vector<Entity> defaults;     ///< One for each kind, and named for it.
    Variables variables;              ///< As a new game starts.
    std::string music;       ///< For the title screen, as a path from the project's folder. Or empty.
    std::string executable;  ///< The name of the game's own program. Empty for ours.

    std::filesystem::path file;                    ///< Empty if it was not read from one.
    std::shared_ptr<const yaml::Document> source;  ///< What saving edits, so as to keep comments.

    std::filesystem::path folder() const { return file.parent_path(); }

    /// As this process would open it.
    std::filesystem::path level_file(std::size_t index) const { return folder() / levels.at(index); }

    /// The place in `levels` of the level in this file, if it is listed.
    std::optional<std::size_t> index_of(const std::filesystem::path& level) const;

    /// Null if there is none.
    const Value* find_default(std::string_view kind, std::string_view field) const;
    void set_default(std::string_view kind, std::string_view field, Value value);
    void unset_default(std::string_view kind, std::string_view field);

    /// Compares what the projects hold, not where they came from.
    friend bool operator==(const Project& a, const Project& b);
};

/// A project with everything that is wrong with it. Saving keeps the mistakes as they were written.
struct ProjectReading {
    Project project;
    std::vector<Diagnostic> diagnostics;
};

/// Whether a path that a person gave means a project: a file that holds one, or its folder.
bool names_project(const std::filesystem::path& path);

/// `path` is the file or its folder. It checks that the levels are there, but not what is in them. Throws
/// FileError only when there is no project to show: the file is missing, is not YAML, is not a project, or is
/// from a newer version.
ProjectReading read_project(const std::filesystem::path& path, const Schema& schema);

/// As `read_project`, but it does not look for the levels.
ProjectReading parse_project(std::string_view bytes, const std::filesystem::path& file, const Schema& schema);

/// Reads a project that is fit to play, or throws FileError with all its mistakes.
Project load_project(const std::filesystem::path& path, const Schema& schema);

/// The bytes of the file. What was read and not changed stays as it was written, comments included.
std::string format_project(const Project& project, const Schema& schema);

/// Replaces the file in one step, or throws FileError and leaves it whole.
void save_project(const Project& project, const Schema& schema, const std::filesystem::path& file);

/// The nearest project's file in or above a folder, as an absolute path. Empty if there is none.
std::filesystem::path find_project(const std::filesystem::path& folder);

/// The project that a level belongs to, or null. The paths among its defaults start from the level's
/// folder. It is good for as long as the level's assets are.
const Project* project_of(Setting setting);

/// The values that the variables have as this level starts: the project's, unless `with_variables` says
/// otherwise.
Variables starting_variables(Setting setting);

/// The same level, whose simulations start with these values. Those that the project lacks are left out.
Level with_variables(Level level, const Variables& variables);

}  // namespace fulcrum

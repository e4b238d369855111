#include <fulcrum/base/files.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/project.hpp>
#include <fulcrum/level/yaml_form.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

auto defaults_of_kind(std::string_view kind) {
    return [kind](const Entity& defaults) { return equal_ignoring_case(defaults.kind, kind); };
}

/// Other tools have files called project.yaml too, and a level may be called that.
bool holds_project(const std::filesystem::path& file) {
    std::error_code error;
    if (!std::filesystem::is_regular_file(file, error)) {
        return false;
    }
    std::string bytes;
    try {
        bytes = read_file(file);
        return yaml::is_project(yaml::Document(bytes, file.string()));
    } catch (const FileError&) {
        // A project with a bracket missing must be reported, not passed over.
        return file.filename() == project_file_name && lower_case(bytes).find("fulcrum") != std::string::npos;
    }
}

}  // namespace

std::vector<std::string> names_of(const Variables& variables) {
    std::vector<std::string> names;
    names.reserve(variables.size());
    for (const auto& [name, value] : variables) {
        names.push_back(name);
    }
    return names;
}

std::optional<std::size_t> Project::index_of(const std::filesystem::path& level) const {
    for (std::size_t index = 0; index < levels.size(); ++index) {
        if (std::error_code missing; std::filesystem::equivalent(level_file(index), level, missing)) {
            return index;
        }
    }
    return std::nullopt;
}

const Value* Project::find_default(std::string_view kind, std::string_view field) const {
    const auto found = std::find_if(defaults.begin(), defaults.end(), defaults_of_kind(kind));
    return found == defaults.end() ? nullptr : found->find(field);
}

void Project::set_default(std::string_view kind, std::string_view field, Value value) {
    auto found = std::find_if(defaults.begin(), defaults.end(), defaults_of_kind(kind));
    if (found == defaults.end()) {
        found = defaults.insert(found, Entity{std::string(kind), std::string(kind)});
    }
    found->set(field, std::move(value));
}

void Project::unset_default(std::string_view kind, std::string_view field) {
    const auto found = std::find_if(defaults.begin(), defaults.end(), defaults_of_kind(kind));
    if (found == defaults.end()) {
        return;
    }
    found->unset(field);
    if (found->fields.empty()) {
        defaults.erase(found);
    }
}

bool operator==(const Project& a, const Project& b) {
    return a.title == b.title && a.music == b.music && a.executable == b.executable && a.levels == b.levels &&
           a.variables == b.variables &&
           std::is_permutation(a.defaults.begin(), a.defaults.end(), b.defaults.begin(), b.defaults.end());
}

bool names_project(const std::filesystem::path& path) {
    std::error_code error;
    return holds_project(std::filesystem::is_directory(path, error) ? path / project_file_name : path);
}

std::filesystem::path find_project(const std::filesystem::path& folder) {
    for (std::filesystem::path above = true_path(folder);; above = above.parent_path()) {
        if (holds_project(above / project_file_name)) {
            return above / project_file_name;
        }
        if (!above.has_relative_path()) {
            return {};
        }
    }
}

const Project* project_of(Setting setting) {
    const ProjectReading* reading = setting.assets != nullptr ? setting.assets->project() : nullptr;
    return reading != nullptr ? &reading->project : nullptr;
}

Variables starting_variables(Setting setting) {
    const Project* project = project_of(setting);
    return project != nullptr ? project->variables : Variables{};
}

Level with_variables(Level level, const Variables& variables) {
    if (project_of(level.setting()) == nullptr) {
        return level;
    }
    ProjectReading changed = *level.assets->project();
    for (auto& [name, value] : changed.project.variables) {
        if (const auto given = variables.find(name); given != variables.end()) {
            value = std::clamp(given->second, -max_variable, max_variable);
        }
    }
    level.assets = level.assets->with_project(std::move(changed));
    return level;
}

}  // namespace fulcrum

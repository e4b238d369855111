#include <fulcrum/audio/project_sounds.hpp>
#include <fulcrum/audio/sound_fields.hpp>
#include <fulcrum/audio/sound_uses.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/relocate.hpp>
#include <fulcrum/level/yaml_form.hpp>

namespace fulcrum {
namespace {

/// Of the last of some keys, each under the one before.
SourcePosition position_in_project(const Project& project, const std::vector<std::string>& keys) {
    SourcePosition position = start_of_file;
    const yaml::Node* node = project.source ? &project.source->root() : nullptr;
    for (const std::string& key : keys) {
        const auto entry = node != nullptr && node->is_map() ? yaml::find_entry(*node, key) : std::nullopt;
        node = entry ? entry->value : nullptr;
        position = entry ? entry->key->position : position;
    }
    return position;
}

}  // namespace

std::vector<ProjectSound> project_sounds(const Project& project, const Schema& schema, const Assets& assets) {
    std::vector<ProjectSound> sounds;
    const auto add = [&](const std::string& path, const std::vector<std::string>& keys) {
        ProjectSound& sound = sounds.emplace_back(ProjectSound{path});
        if (const auto cause = sound_fault(path, assets, use_of_field(keys.back()))) {
            sound.fault = Diagnostic{project.file.string(), position_in_project(project, keys),
                                     Severity::warning, *cause};
        }
    };
    if (!project.music.empty()) {
        add(path_from(assets.folder(), true_path(project.folder()), project.music), {"music"});
    }
    for (const Entity& defaults : project.defaults) {
        const KindTable& table = *schema.find(defaults.kind);
        for (const Field& field : defaults.fields) {
            const auto* path = field.value.get_if<std::string>();
            if (path != nullptr && !path->empty() && is_sound_row(*table.find_field(field.name))) {
                add(*path, {"defaults", defaults.kind, field.name});
            }
        }
    }
    return sounds;
}

std::vector<ProjectSound> project_sounds(const Project& project, const Schema& schema) {
    return project_sounds(project, schema, Assets{project.folder(), project.folder()});
}

}  // namespace fulcrum

#include <editor/core/members.hpp>
#include <fulcrum/base/files.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/level_source.hpp>
#include <fulcrum/level/prefab.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// What a file in the prefab folder says of itself.
struct PrefabHeading {
    Space space;
};

bool suits_level(const Level& level, const std::string& path) {
    const auto read = [](const std::filesystem::path& file) {
        return PrefabHeading{LevelSource(read_file(file), file.string(), {}).level.space};
    };
    try {
        std::error_code error;
        return level.assets->load<PrefabHeading>(path, read)->space == level.space &&
               !std::filesystem::equivalent(level.assets->resolve(path), level.file, error);
    } catch (const FileError&) {
        return false;
    }
}

}  // namespace

bool is_overridden(const Level& level, std::string_view member, std::string_view field) {
    const Entity* instance = is_member(member) ? level.find(instance_of(member)) : nullptr;
    return instance != nullptr && find_override(*instance, inner_name(member), field) != nullptr;
}

std::string prefab_folder_of(const Level& level) {
    return is_prefab_file(level) ? "" : std::string(prefab_folder) + "/";
}

std::vector<Entity> prefabs_of(const Level& level) {
    std::vector<Entity> found;
    if (!level.assets) {
        return found;
    }
    const std::string folder = prefab_folder_of(level);
    std::error_code error;
    for (std::filesystem::directory_iterator entry(level.assets->folder() / folder, error), end;
         !error && entry != end; entry.increment(error)) {
        const std::filesystem::path& file = entry->path();
        const std::string ending = lower_case(file.extension().string());
        const std::string path = folder + file.filename().string();
        std::error_code ignored;
        if ((ending == ".yaml" || ending == ".yml") && entry->is_regular_file(ignored) &&
            suits_level(level, path)) {
            found.push_back({file.stem().string(), std::string(prefab_kind), {{"file", path}}});
        }
    }
    std::ranges::sort(found, {}, &Entity::name);
    return found;
}

const Entity* EntityFinder::find(std::string_view name) {
    if (!is_member(name)) {
        return level_.find(name);
    }
    const auto [known, is_new] = instances_.try_emplace(std::string(instance_of(name)), schema_);
    if (const Entity* instance = is_new ? level_.find(known->first) : nullptr) {
        known->second.update({.space = level_.space,
                              .entities = {std::make_shared<const Entity>(*instance)},
                              .assets = level_.assets});
    }
    const Entity* member = known->second.find(name);
    // A faulty level may have an entity of its own by such a name.
    return member != nullptr ? member : level_.find(name);
}

}  // namespace fulcrum::editor

#include <editor/core/change_space.hpp>
#include <editor/core/clip_text.hpp>
#include <editor/core/clipboard.hpp>
#include <editor/core/copy_names.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/picking.hpp>
#include <editor/core/reframing.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/relocate.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// "a", or "a and 2 more".
std::string first_of(const Selection& words) {
    const std::string first = printable(*words.begin());
    return words.size() == 1 ? first : fmt::format("{} and {} more", first, words.size() - 1);
}

/// Gives each a free name, its own if it can. Returns the new name of each old one.
std::map<std::string, std::string> free_names(std::vector<Entity>& entities, const Level& level) {
    CopyNames names(level);
    std::vector<bool> keeps_name;
    keeps_name.reserve(entities.size());
    for (const Entity& entity : entities) {
        keeps_name.push_back(is_valid_name(entity.name) && names.take(entity.name));
    }
    std::map<std::string, std::string> renamed;
    for (std::size_t index = 0; index < entities.size(); ++index) {
        std::string name = entities[index].name;
        if (!keeps_name[index]) {
            name = free_name(Level{}, name);
            name = names.take(name) ? name : names.next(name);
        }
        renamed.emplace(std::exchange(entities[index].name, name), name);
    }
    return renamed;
}

/// Whether the level has what the reference names, and for a wire that output too.
bool leads_somewhere(const Workspace& workspace, const Reference& reference) {
    const StageItem* item = workspace.stage().find(reference.target);
    const KindTable* table = item != nullptr ? workspace.kinds().find(item->look->entity->kind) : nullptr;
    return item != nullptr &&
           (reference.output.empty() || table == nullptr || table->find_output(reference.output) != nullptr);
}

/// Returns the fields that lost their targets.
Selection reconnect(std::vector<Entity>& entities, const Workspace& workspace) {
    const std::map<std::string, std::string> renamed = free_names(entities, workspace.document.level());
    Selection cut;
    for (Entity& entity : entities) {
        std::vector<Reference> all = override_references(entity, workspace.kinds());
        std::ranges::move(references(entity, workspace.kinds()), std::back_inserter(all));
        Selection lost;
        for (const Reference& reference : all) {
            if (!renamed.contains(std::string(instance_of(reference.target))) &&
                !leads_somewhere(workspace, reference)) {
                lost.insert(reference.target);
                cut.insert(entity.name + "." + reference.field);
            }
        }
        entity = retargeted_exactly(std::move(entity), workspace.kinds(), [&](const std::string& name) {
            const auto copy = renamed.find(std::string(instance_of(name)));
            if (copy != renamed.end()) {
                return std::optional(copy->second + name.substr(copy->first.size()));
            }
            return lost.contains(name) ? std::nullopt : std::optional(name);
        });
    }
    return cut;
}

bool is_in_reach(const Assets* assets, const std::string& path) {
    try {
        std::error_code ignored;
        return assets != nullptr && std::filesystem::exists(assets->resolve(path), ignored);
    } catch (const FileError&) {
        return false;
    }
}

/// Makes paths start from this level's folder. Returns those that lead to no file that it can use.
Selection follow_paths(Clip& clip, const Workspace& workspace) {
    const Assets* assets = workspace.document.level().assets.get();
    Selection missing;
    for (Entity& entity : clip.entities) {
        rewrite_paths(entity, workspace.kinds(), [&](std::string& path) {
            const bool has_both = assets != nullptr && clip.folder.is_absolute();
            const std::string moved = has_both ? path_from(assets->folder(), clip.folder, path) : path;
            if (is_in_reach(assets, moved)) {
                path = moved;
            } else if (!is_in_reach(assets, path)) {
                missing.insert(path);
            }
        });
    }
    return missing;
}

/// By whole grid steps, so that what was lined up still is. In 3D they then stand on the surface.
vec3 offset_to(const Workspace& workspace, const Aabb& box, const Ray& ray) {
    if (workspace.space() == Space::two_d) {
        const vec3 offset = meet_plane(ray, vec3{0}, z_axis).value_or(box.centre()) - box.centre();
        return workspace.snap({offset.x, offset.y, 0});
    }
    const auto surface = pick_surface(workspace.stage(), ray);
    const auto point = surface ? surface->point : meet_plane(ray, vec3{0}, y_axis);
    if (!point) {
        return vec3{0};
    }
    const vec3 offset = workspace.snap(*point - box.centre());
    return {offset.x, point->y - box.low.y, offset.z};
}

}  // namespace

std::string copied_text(const Workspace& workspace, const Selection& names) {
    const Level& level = workspace.document.level();
    Selection own;
    for (const std::string& name : names) {
        own.emplace(instance_of(name));
    }
    const Selection copied = with_descendants(level, own);
    Clip clip;
    for (const auto& entity : level.entities) {
        if (!copied.contains(entity->name)) {
            continue;
        }
        Entity& copy = clip.entities.emplace_back(*entity);
        if (const std::string parent(parent_of(copy)); !copied.contains(instance_of(parent))) {
            reframe(copy, frame_of_children(workspace.stage(), parent), {}, workspace.kinds(), level.space);
            write_parent(copy, "");
        }
        rewrite_paths(copy, workspace.kinds(), [&](const std::string& /*path*/) {
            clip.folder = level.assets ? level.assets->folder() : "";
        });
    }
    return write_clip(clip, level.space);
}

Pasting paste(const Workspace& workspace, std::string_view text, const std::optional<Ray>& ray) {
    Clip clip;
    try {
        clip = read_clip(text, workspace.kinds());
    } catch (const FileError& error) {
        return {std::nullopt,
                "Nothing pasted from the clipboard: " + error.diagnostics().front().cause + "."};
    }
    const Selection missing = follow_paths(clip, workspace);
    const Selection cut = reconnect(clip.entities, workspace);

    Level level = workspace.document.level();
    Level added{.space = level.space, .assets = level.assets};
    Selection all;
    bool converted = false;
    for (const Entity& entity : clip.entities) {
        added.entities.push_back(
            std::make_shared<const Entity>(in_space(entity, workspace.kinds(), level.space)));
        converted = converted || *added.entities.back() != entity;
        all.insert(entity.name);
    }
    Selection tops = all;
    for (const auto& entity : added.entities) {
        level.entities.push_back(entity);
        if (all.contains(instance_of(parent_of(*entity)))) {
            tops.erase(entity->name);
        }
    }
    if (ray) {
        Stage alone(workspace.kinds());
        alone.update(added);
        const vec3 offset = offset_to(workspace, alone.extent_of({}).value_or(Aabb{}), *ray);
        level = move(level, workspace.kinds(), tops, offset).level;
    }

    std::string message = label_for("Pasted", all);
    message += converted ? fmt::format(", in {}.", level.space == Space::two_d ? "2D" : "3D") : ".";
    if (!cut.empty()) {
        message += fmt::format(" Cut {}, which led to nothing here.", first_of(cut));
    }
    if (!missing.empty()) {
        message += fmt::format(" This level's folder lacks {}.", first_of(missing));
    }
    return {Change{label_for("Paste", all), std::move(level), tops}, message};
}

}  // namespace fulcrum::editor

#include <editor/core/copy_names.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/prefab_edits.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/level_file.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/relocate.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

std::vector<std::string> stale_overrides(const Stage& stage, const Entity& instance) {
    std::vector<std::string> stale;
    for (const auto& row : overrides_of(instance)) {
        if (stage.find(instance.name + "/" + row.first) == nullptr) {
            stale.push_back(row.first);
        }
    }
    return stale;
}

/// The members of the instance's own prefab, and not of those inside it.
std::vector<Entity> direct_members(const Stage& stage, const std::string& instance) {
    std::vector<Entity> members;
    for (const auto& entity : stage.entities()) {
        if (is_member_of(entity->name, instance) && !is_member(inner_name(entity->name))) {
            members.push_back(*entity);
        }
    }
    return members;
}

/// A member as an entity of the level's own, but for its name. What it had from its prefab's text is
/// forgotten.
Entity set_free(const Entity& member, const Entity& instance) {
    Entity entity{member.name, member.kind};
    for (const Field& field : member.fields) {
        entity.fields.push_back({field.name, field.value});
    }
    for_each_override(instance, [&](const std::string& name, const std::string& field, const Value& value) {
        if (is_member_of(name, inner_name(member.name))) {
            set_override(entity, inner_name(name), field, value);
        }
    });
    return entity;
}

/// A member's field as its prefab's file would write it. Nothing if it is faulty, or leads out of the
/// instance.
std::optional<Value> as_in_prefab(const Workspace& workspace, const Entity& member, const std::string& field,
                                  const std::filesystem::path& folder) {
    const Kinds& kinds = workspace.kinds();
    const KindTable* table = kinds.find(member.kind);
    const FieldSpec* spec = table != nullptr ? table->find_field(field) : nullptr;
    const Value* value = member.find(field);
    const bool is_fixed = is_instance(member) && spec != nullptr && spec->group == "Prefab";
    if (spec == nullptr || value == nullptr || is_fixed || value_fault(*value, *spec, workspace.space())) {
        return std::nullopt;
    }
    const std::string_view instance = instance_of(member.name);
    if (spec->name == "parent" && parent_of(member) == instance && !is_member(inner_name(member.name))) {
        return Value{};
    }
    bool leads_out = false;
    Entity alone =
        retargeted_exactly({"", member.kind, {{spec->name, *value}}}, kinds, [&](const std::string& it) {
            leads_out = leads_out || !is_member_of(it, instance);
            return std::string(inner_name(it));
        });
    rewrite_paths(alone, kinds, [&](std::string& path) {
        path = path_from(folder, workspace.document.level().assets->folder(), path);
    });
    return leads_out ? std::nullopt : std::optional(*alone.find(field));
}

/// Whether the field means something else once the member is back under a parent of the prefab's.
bool depends_on_outer_parent(const Kinds& kinds, const Entity& member, const std::string& field) {
    const FieldSpec& spec = *kinds.find(member.kind)->find_field(field);
    return instance_of(parent_of(member)) != instance_of(member.name) &&
           (spec.name == "at" || spec.name == "rotation" || spec.in_parent_axes);
}

}  // namespace

Selection instances_among(const Level& level, const Selection& names) {
    Selection wanted;
    for (const std::string& name : names) {
        wanted.emplace(instance_of(name));
    }
    Selection instances;
    for (const auto& entity : level.entities) {
        if (is_instance(*entity) && wanted.contains(entity->name)) {
            instances.insert(entity->name);
        }
    }
    return instances;
}

std::optional<std::filesystem::path> prefab_file_of(const Workspace& workspace, std::string_view name) {
    const StageItem* item = workspace.stage().find(name);
    if (item != nullptr && !is_instance(*item->look->entity)) {
        item = is_member(name) ? workspace.stage().find(name.substr(0, name.rfind('/'))) : nullptr;
    }
    const auto& assets = workspace.document.level().assets;
    if (item == nullptr || !assets || prefab_path(*item->look->entity).empty()) {
        return std::nullopt;
    }
    try {
        return assets->resolve(prefab_path(*item->look->entity));
    } catch (const FileError&) {
        return std::nullopt;
    }
}

std::optional<std::string> unpack_fault(const Workspace& workspace, const Selection& instances) {
    for (const std::string& name : instances) {
        if (workspace.has_error(name)) {
            return "Mend the problems of " + name + " first, or unpacking would lose a part of it.";
        }
    }
    return std::nullopt;
}

Change unpack(const Workspace& workspace, const Selection& instances) {
    const Level& level = workspace.document.level();
    Change change{label_for("Unpack", instances), level, instances};
    change.level.entities.clear();
    CopyNames free_names(level);
    std::map<std::string, std::string, std::less<>> new_names;
    Selection waiting = instances;
    for (const auto& entity : level.entities) {
        if (waiting.erase(entity->name) == 0) {
            change.level.entities.push_back(entity);
            continue;
        }
        Entity holder = *entity;
        holder.kind = workspace.kinds().find(group_kind) != nullptr ? group_kind : prefab_kind;
        holder.unset("file");
        holder.unset("overrides");
        change.level.entities.push_back(std::make_shared<const Entity>(std::move(holder)));
        for (const Entity& member : direct_members(workspace.stage(), entity->name)) {
            Entity freed = set_free(member, *entity);
            const std::string wanted(inner_name(member.name));
            freed.name = free_names.take(wanted) ? wanted : free_names.next(wanted);
            new_names.emplace(member.name, freed.name);
            change.level.entities.push_back(std::make_shared<const Entity>(std::move(freed)));
        }
    }

    const auto renamed = [&](const std::string& name) {
        const std::string direct = name.substr(0, name.find('/', instance_of(name).size() + 1));
        const auto found = new_names.find(direct);
        return found != new_names.end() ? found->second + name.substr(direct.size()) : name;
    };
    for (auto& slot : change.level.entities) {
        if (Entity entity = retargeted_exactly(*slot, workspace.kinds(), renamed); entity != *slot) {
            slot = std::make_shared<const Entity>(std::move(entity));
        }
    }
    return change;
}

Change revert_overrides(const Level& level, const Selection& names) {
    Change change{label_for("Revert", names), level};
    for (const std::string& name : names) {
        const Entity* found = change.level.find(instance_of(name));
        if (found == nullptr || !is_instance(*found)) {
            continue;
        }
        Entity instance = *found;
        for (const auto& row : overrides_of(*found)) {
            if (!is_member(name) || row.first == inner_name(name) ||
                is_member_of(row.first, inner_name(name))) {
                unset_overrides(instance, row.first);
            }
        }
        change.level.put(std::move(instance));
    }
    return change;
}

Change drop_stale_overrides(const Workspace& workspace, const Selection& instances) {
    Change change{label_for("Drop the stale overrides of", instances), workspace.document.level()};
    for (const std::string& name : instances) {
        Entity instance = *change.level.find(name);
        const std::string prefix = name + "/";
        for (const std::string& member : stale_overrides(workspace.stage(), instance)) {
            // A prefab that cannot be read today may have the member again tomorrow.
            if (!workspace.stage().expansion().is_in_refused_instance(prefix + member)) {
                unset_overrides(instance, member);
            }
        }
        change.level.put(std::move(instance));
    }
    return change;
}

std::size_t apply_overrides(Workspace& workspace, const std::string& instance) {
    workspace.document.commit();
    workspace.follow_assets();
    const std::optional<std::filesystem::path> file = prefab_file_of(workspace, instance);
    if (!file) {
        return 0;
    }
    const Level& level = workspace.document.level();
    Level prefab = read_level(*file, workspace.kinds()).level;
    Entity rest = *level.find(instance);
    std::size_t count = 0;
    for_each_override(*level.find(instance), [&](const std::string& name, const std::string& field,
                                                 const Value&) {
        const StageItem* item = workspace.stage().find(instance + "/" + name);
        const Entity* member = item != nullptr ? item->look->entity.get() : nullptr;
        const std::optional<Value> value =
            member != nullptr ? as_in_prefab(workspace, *member, field, file->parent_path()) : std::nullopt;
        if (!value || depends_on_outer_parent(workspace.kinds(), *member, field)) {
            return;
        }
        const bool frees = value->is_none() && equal_ignoring_case(field, "parent");
        prefab = (frees ? reset_field(prefab, name, field) : set_field(prefab, name, field, *value)).level;
        unset_override(rest, name, field);
        ++count;
    });
    if (count > 0) {
        save_level(prefab, *file);
        Change change{"Apply the overrides of " + instance, level};
        change.level.put(std::move(rest));
        workspace.document.apply(std::move(change));
        workspace.reread_assets();
    }
    return count;
}

}  // namespace fulcrum::editor

#include <editor/core/edits.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/hiding.hpp>
#include <editor/core/hierarchy.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/reframing.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/names.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum::editor {
namespace {

bool is_group(const StageItem& item) {
    return item.look->entity->kind == group_kind;
}

/// The nearest parent that is more than a group. Empty if there is none.
std::string_view mount_of(const Stage& stage, const StageItem& item) {
    for (const StageItem* above : ancestors_of(stage, item)) {
        if (!is_group(*above)) {
            return above->name();
        }
    }
    return {};
}

/// The nearest parent that they all have. Empty if there is none.
std::string shared_parent(const Stage& stage, const Selection& names) {
    std::vector<const StageItem*> shared = ancestors_of(stage, *stage.find(*names.begin()));
    for (const std::string& name : names) {
        const std::vector<const StageItem*> above = ancestors_of(stage, *stage.find(name));
        std::erase_if(shared, [&](const StageItem* it) { return std::ranges::count(above, it) == 0; });
    }
    return shared.empty() ? "" : shared.front()->name();
}

/// `frame` is that of the new parent's children.
void hang(std::shared_ptr<const Entity>& slot, std::string_view parent, const Pose& frame,
          const Workspace& workspace) {
    Entity entity = *slot;
    reframe(entity, frame_of_children(workspace.stage(), parent_of(entity)), frame, workspace.kinds(),
            workspace.space());
    write_parent(entity, parent);
    slot = std::make_shared<const Entity>(std::move(entity));
}

Level with_parent(const Workspace& workspace, Selection names, std::string_view parent, const Pose& frame) {
    Level level = workspace.document.level();
    for (auto& slot : level.entities) {
        if (names.erase(slot->name) > 0 && parent_of(*slot) != parent) {
            hang(slot, parent, frame, workspace);
        }
    }
    return level;
}

/// Those that an edit of the tree takes hold of. The rest come along with them, or belong to prefabs.
Selection branches(const Workspace& workspace, const Selection& names) {
    return topmost(workspace.stage(), own_entities(workspace.stage(), names));
}

std::string parent_for(const Stage& stage, const Drop& drop) {
    const StageItem* target = stage.find(drop.target);
    return target == nullptr || drop.side == Drop::Side::inside
               ? drop.target
               : std::string(parent_of(*target->look->entity));
}

}  // namespace

std::optional<std::string> group_fault(const Workspace& workspace, const Selection& names) {
    const Stage& stage = workspace.stage();
    const Selection members = branches(workspace, names);
    if (members.empty()) {
        return "A prefab's member stays with its instance.";
    }
    const std::string& first = *members.begin();
    for (const std::string& name : members) {
        if (mount_of(stage, *stage.find(name)) != mount_of(stage, *stage.find(first))) {
            return fmt::format("{} and {} ride on different things, so no group can hold both.", first, name);
        }
    }
    return std::nullopt;
}

Change group(const Workspace& workspace, const Selection& names) {
    const Stage& stage = workspace.stage();
    const Level& level = workspace.document.level();
    const Selection members = branches(workspace, names);
    if (members.empty()) {
        return {"Group", level};
    }
    const std::string parent = shared_parent(stage, members);
    const Pose frame = frame_of_children(stage, parent);
    const vec3 middle = stage.extent_of(members).value_or(Aabb{}).centre();

    Entity holder{free_name(level, group_kind), std::string(group_kind)};
    holder.set("at", tidy_value(workspace.snap(inverse(frame).to_world(middle)), level.space));
    write_parent(holder, parent);

    const Pose holder_frame = frame * Pose{to_vector(*holder.find("at"))};
    Change change{label_for("Group", members), with_parent(workspace, members, holder.name, holder_frame),
                  Selection{holder.name}};
    auto& entities = change.level.entities;
    const auto first =
        std::ranges::find_if(entities, [&](const auto& it) { return members.contains(it->name); });
    entities.insert(first, std::make_shared<const Entity>(std::move(holder)));
    return change;
}

Change ungroup(const Workspace& workspace, const Selection& names) {
    const Stage& stage = workspace.stage();
    Selection groups = own_entities(workspace.stage(), names);
    std::erase_if(groups, [&](const std::string& name) { return !is_group(*stage.find(name)); });

    Level level = workspace.document.level();
    Selection freed;
    for (auto& slot : level.entities) {
        if (!groups.contains(parent_of(*slot))) {
            continue;
        }
        const std::vector<const StageItem*> above = ancestors_of(stage, *stage.find(slot->name));
        const auto kept =
            std::ranges::find_if(above, [&](const StageItem* it) { return !groups.contains(it->name()); });
        const std::string parent = kept != above.end() ? (*kept)->name() : "";
        hang(slot, parent, frame_of_children(stage, parent), workspace);
        if (!groups.contains(slot->name)) {
            freed.insert(slot->name);
        }
    }
    return {label_for("Ungroup", groups), remove(level, workspace.kinds(), groups).level, freed};
}

bool can_drop(const Workspace& workspace, const Selection& names, const Drop& drop) {
    const Stage& stage = workspace.stage();
    const StageItem* target = stage.find(drop.target);
    if (target == nullptr) {
        return drop.target.empty();
    }
    const auto is_dragged = [&](const StageItem* it) { return names.contains(it->name()); };
    return (!is_member(drop.target) || drop.side == Drop::Side::inside) && !is_dragged(target) &&
           std::ranges::none_of(ancestors_of(stage, *target), is_dragged);
}

Change rearrange(const Workspace& workspace, const Selection& names, const Drop& drop) {
    const Selection moved = branches(workspace, names);
    if (!can_drop(workspace, moved, drop)) {
        return {"Rearrange", workspace.document.level()};
    }
    Level level = reparent(workspace, moved, parent_for(workspace.stage(), drop)).level;

    // Each takes its children along, so that the file reads as the outliner does.
    const Selection carried = with_descendants(level, moved);
    const Selection target_family = with_descendants(level, {drop.target});
    std::vector<std::shared_ptr<const Entity>> going;
    std::vector<std::shared_ptr<const Entity>> staying;
    std::optional<std::size_t> place;
    for (const auto& entity : level.entities) {
        if (carried.contains(entity->name)) {
            going.push_back(entity);
            continue;
        }
        staying.push_back(entity);
        if (drop.side == Drop::Side::inside ? target_family.contains(entity->name)
                                            : entity->name == drop.target) {
            place = staying.size() - (drop.side == Drop::Side::before ? 1 : 0);
        }
    }
    while (drop.side == Drop::Side::after && place && *place < staying.size() &&
           target_family.contains(staying[*place]->name)) {
        ++*place;
    }
    const auto position = static_cast<std::ptrdiff_t>(place.value_or(staying.size()));
    staying.insert(staying.begin() + position, going.begin(), going.end());
    level.entities = std::move(staying);
    return {label_for("Rearrange", moved), std::move(level)};
}

Change reparent(const Workspace& workspace, const Selection& names, const std::string& parent) {
    Level level = with_parent(workspace, names, parent, frame_of_children(workspace.stage(), parent));
    for (const std::string& name : names) {
        if (is_member(name)) {
            level = set_parent(level, workspace.kinds(), name, parent).level;
        }
    }
    return {label_for("Set the parent of", names), std::move(level)};
}

}  // namespace fulcrum::editor

#include <editor/core/appearance.hpp>
#include <editor/core/copy_names.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/members.hpp>
#include <editor/core/reframing.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <map>

namespace fulcrum::editor {
namespace {

/// A copy of the level in which `edit` has changed one entity.
Level with_edited(Level level, std::string_view name, const std::function<void(Entity&)>& edit) {
    const auto slot = std::ranges::find_if(level.entities, [&](const auto& it) { return it->name == name; });
    if (slot != level.entities.end()) {
        Entity entity = **slot;
        edit(entity);
        *slot = std::make_shared<const Entity>(std::move(entity));
    }
    return level;
}

/// Whether an edit to this name is to be an override. A faulty level may have an entity of such a name.
bool takes_overrides(const Level& level, std::string_view name) {
    const Entity* instance = is_member(name) ? level.find(instance_of(name)) : nullptr;
    return instance != nullptr && is_instance(*instance) && level.find(name) == nullptr;
}

void override_changes(Entity& instance, const Entity& before, const Entity& after) {
    const std::string_view member = inner_name(before.name);
    for (const Field& field : after.fields) {
        if (const Value* old = before.find(field.name); old == nullptr || *old != field.value) {
            set_override(instance, member, field.name, field.value);
        }
    }
    for (const Field& field : before.fields) {
        if (after.find(field.name) == nullptr) {
            unset_override(instance, member, field.name);
        }
    }
}

/// `at`, moved. An axis that the offset leaves alone keeps its number exactly as it was written.
Value moved_place(const Entity& entity, vec3 offset, Space space) {
    Value::List numbers =
        *tidy_value(local_pose(entity, space).position + offset, space).get_if<Value::List>();
    const Value* at = entity.find("at");
    const auto* written = at != nullptr ? at->get_if<Value::List>() : nullptr;
    if (written != nullptr && written->size() == numbers.size()) {
        for (std::size_t axis = 0; axis < numbers.size(); ++axis) {
            if (tidy(offset[static_cast<int>(axis)]) == 0) {
                numbers[axis] = (*written)[axis];
            }
        }
    }
    return numbers;
}

/// The frames that children's places are given in, as the stage shows them. Each is worked out once.
class ParentFrames {
public:
    ParentFrames(const Level& level, const Kinds& kinds)
        : level_(level), kinds_(kinds), finder_(level, kinds) {}

    Pose of_children(std::string_view parent, int depth = 0) {
        // The entry that is made first is also what ends a loop of parents.
        const auto [known, is_new] = frames_.try_emplace(std::string(parent));
        const Entity* entity =
            is_new && !parent.empty() && depth < max_parent_depth ? finder_.find(parent) : nullptr;
        if (entity != nullptr) {
            const Appearance look =
                own_appearance(std::make_shared<const Entity>(*entity), kinds_, level_.setting());
            known->second = of_children(parent_of(*entity), depth + 1) * look.local_pose * look.seat;
        }
        return known->second;
    }

private:
    const Level& level_;
    const Kinds& kinds_;
    EntityFinder finder_;
    std::map<std::string, Pose> frames_;
};

/// Whether one of `carriers` is above the entity. They include their own descendants, but for members.
bool is_carried(const Entity& entity, const Selection& carriers, EntityFinder& finder) {
    std::string_view parent = parent_of(entity);
    for (int depth = 0; is_member(parent) && !carriers.contains(parent) && depth < max_parent_depth;
         ++depth) {
        const Entity* member = finder.find(parent);
        parent = member != nullptr ? parent_of(*member) : "";
    }
    return carriers.contains(parent);
}

}  // namespace

double tidy(double number) {
    constexpr double steps_in_a_unit = 1000;
    // Adding zero turns -0 into 0.
    return std::round(number * steps_in_a_unit) / steps_in_a_unit + 0.0;
}

Value tidy_value(vec3 vector, Space space) {
    Value::List numbers{tidy(vector.x), tidy(vector.y)};
    if (space == Space::three_d) {
        numbers.emplace_back(tidy(vector.z));
    }
    return numbers;
}

Change place(const Level& level, Entity entity) {
    // A game's own `game:kind` is named for its second half.
    const std::filesystem::path prefab = is_instance(entity) ? prefab_path(entity) : "";
    entity.name = free_name(level, prefab.empty() ? entity.kind.substr(entity.kind.rfind(':') + 1)
                                                  : prefab.stem().string());
    Change change{"Place " + entity.name, level, Selection{entity.name}};
    change.level.entities.push_back(std::make_shared<const Entity>(std::move(entity)));
    return change;
}

Change move(const Level& level, const Kinds& kinds, const Selection& names, vec3 offset) {
    if (offset == vec3{0}) {
        return {label_for("Move", names), level};
    }
    // One entity alone has nothing to be carried by.
    const Selection carriers = names.size() > 1 ? with_descendants(level, names) : Selection{};
    ParentFrames frames(level, kinds);
    EntityFinder finder(level, kinds);
    std::vector<Entity> moved;
    const auto shift = [&](const Entity& entity) {
        if (!is_carried(entity, carriers, finder)) {
            const vec3 local_offset = glm::conjugate(frames.of_children(parent_of(entity)).rotation) * offset;
            moved.emplace_back(entity).set("at", moved_place(entity, local_offset, level.space));
        }
    };
    Selection waiting = names;
    for (auto slot = level.entities.begin(); slot != level.entities.end() && !waiting.empty(); ++slot) {
        if (waiting.erase((*slot)->name) > 0) {
            shift(**slot);
        }
    }
    for (const std::string& name : waiting) {
        if (const Entity* member = finder.find(name)) {
            shift(*member);
        }
    }
    return replace_entities(level, kinds, label_for("Move", names), std::move(moved));
}

Change set_field(const Level& level, std::string_view name, std::string_view field, Value value) {
    const auto set = [&](Entity& entity) { entity.set(field, value); };
    const auto set_in = [&](Entity& instance) { set_override(instance, inner_name(name), field, value); };
    return {fmt::format("Set {}.{}", name, field), takes_overrides(level, name)
                                                       ? with_edited(level, instance_of(name), set_in)
                                                       : with_edited(level, name, set)};
}

Change reset_field(const Level& level, std::string_view name, std::string_view field) {
    const auto reset = [&](Entity& entity) { entity.unset(field); };
    const auto reset_in = [&](Entity& instance) { unset_override(instance, inner_name(name), field); };
    return {fmt::format("Reset {}.{}", name, field), takes_overrides(level, name)
                                                         ? with_edited(level, instance_of(name), reset_in)
                                                         : with_edited(level, name, reset)};
}

Change replace_entities(const Level& level, const Schema& schema, std::string label,
                        std::vector<Entity> entities) {
    std::map<std::string, Entity*, std::less<>> waiting;
    for (Entity& entity : entities) {
        waiting.emplace(entity.name, &entity);
    }
    Change change{std::move(label), level};
    for (auto slot = change.level.entities.begin(); slot != change.level.entities.end() && !waiting.empty();
         ++slot) {
        if (const auto found = waiting.extract((*slot)->name)) {
            *slot = std::make_shared<const Entity>(std::move(*found.mapped()));
        }
    }
    EntityFinder finder(level, schema);
    for (const auto& [name, after] : waiting) {
        if (const Entity* before = finder.find(name)) {
            const auto write = [&, &member = *after](Entity& it) { override_changes(it, *before, member); };
            change.level = with_edited(std::move(change.level), instance_of(name), write);
        }
    }
    return change;
}

Change set_parent(const Level& level, const Kinds& kinds, std::string_view name, const std::string& parent) {
    EntityFinder finder(level, kinds);
    std::vector<Entity> changed;
    if (const Entity* found = finder.find(name)) {
        Entity& entity = changed.emplace_back(*found);
        ParentFrames frames(level, kinds);
        const Pose old_frame = frames.of_children(parent_of(entity));
        // A member with no other parent has its instance.
        const std::string_view holder = takes_overrides(level, name) ? name.substr(0, name.rfind('/')) : "";
        write_parent(entity, parent.empty() ? holder : std::string_view(parent));
        reframe(entity, old_frame, frames.of_children(parent_of(entity)), kinds, level.space);
    }
    return replace_entities(level, kinds, fmt::format("Set {}.parent", name), std::move(changed));
}

Change set_kind(const Level& level, std::string_view name, const std::string& kind) {
    return {fmt::format("Set {}.kind", name),
            with_edited(level, name, [&](Entity& entity) { entity.kind = kind; })};
}

std::optional<std::string> rename_fault(const Level& level, std::string_view from, std::string_view to) {
    if (takes_overrides(level, from)) {
        return "A member has its name from its prefab. Open the prefab to rename it.";
    }
    if (to.size() > max_name_size) {
        return "That name is too long.";
    }
    if (!is_valid_name(to)) {
        return "A name starts with a letter or _, and goes on with letters, digits, _ and -.";
    }
    if (to != from && level.find(to) != nullptr) {
        return fmt::format("Another entity is called {}.", to);
    }
    return std::nullopt;
}

Change rename(const Level& level, const Schema& schema, const std::string& from, const std::string& to) {
    if (takes_overrides(level, from)) {
        return {"Rename " + from, level};
    }
    Change change{"Rename " + from, with_edited(level, from, [&](Entity& entity) { entity.name = to; }),
                  Selection{to}};
    if (change.level.find(from) == nullptr) {
        retarget_all(change.level, schema, [&](const std::string& name) { return name == from ? to : name; });
    }
    return change;
}

Change duplicate(const Level& level, const Kinds& kinds, const Selection& names, vec3 offset) {
    const Selection originals = with_descendants(level, names);
    CopyNames free_names(level);
    std::map<std::string, std::string> copy_names;
    std::vector<Entity> copies;
    for (const auto& entity : level.entities) {
        if (originals.contains(entity->name) && !copy_names.contains(entity->name)) {
            Entity& copy = copies.emplace_back(Entity{free_names.next(entity->name), entity->kind});
            for (const Field& field : entity->fields) {
                copy.fields.push_back({field.name, field.value});
            }
            copy_names.emplace(entity->name, copy.name);
        }
    }

    const auto copy_of = [&](const std::string& name) {
        const auto found = copy_names.find(name);
        return found != copy_names.end() ? found->second : name;
    };
    Level grown = level;
    for (Entity& copy : copies) {
        grown.entities.push_back(std::make_shared<const Entity>(retargeted(std::move(copy), kinds, copy_of)));
    }
    Selection selection;
    for (const auto& [original, copy] : copy_names) {
        if (names.contains(original)) {
            selection.insert(copy);
        }
    }
    return {label_for("Duplicate", originals), move(grown, kinds, selection, offset).level, selection};
}

Change remove(const Level& level, const Schema& schema, const Selection& names) {
    Selection gone = with_descendants(level, names);
    Change change{label_for("Delete", gone), level, Selection{}};
    Selection waiting = gone;
    change.level.entities.clear();
    for (const auto& entity : level.entities) {
        if (waiting.erase(entity->name) == 0) {
            change.level.entities.push_back(entity);
            gone.erase(entity->name);  // A second entity of the name takes over its wires.
        }
    }
    retarget_all(change.level, schema, [&](const std::string& name) {
        return gone.contains(name) ? std::nullopt : std::optional(name);
    });
    return change;
}

std::string describe_removal(const Level& level, const Schema& schema, const Selection& names) {
    const Selection gone = with_descendants(level, names);
    std::string text = label_for("Deleted", names);
    if (const std::size_t children = gone.size() - names.size(); children > 0) {
        text += fmt::format(", with {} {}", children, children == 1 ? "child" : "children");
    }
    Selection cut;
    for (const auto& entity : level.entities) {
        const auto note_cuts = [&](const std::vector<Reference>& found, const char* separator) {
            for (const Reference& reference : found) {
                if (gone.contains(instance_of(reference.target)) && !gone.contains(entity->name)) {
                    cut.insert(entity->name + separator + reference.field);
                }
            }
        };
        note_cuts(references(*entity, schema), ".");
        note_cuts(override_references(*entity, schema), "/");
    }
    if (!cut.empty()) {
        text += ". Cut from " + *cut.begin();
    }
    return text + (cut.size() > 1 ? fmt::format(" and {} more.", cut.size() - 1) : ".");
}

}  // namespace fulcrum::editor

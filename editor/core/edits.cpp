#include <editor/core/appearance.hpp>
#include <editor/core/copy_names.hpp>
#include <editor/core/edits.hpp>
#include <editor/core/labels.hpp>
#include <editor/core/reframing.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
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

void retarget_all(Level& level, const Schema& schema, const Retarget& retarget) {
    const auto changes = [&](const Reference& it) { return retarget(it.target) != it.target; };
    for (auto& entity : level.entities) {
        if (std::ranges::any_of(references(*entity, schema), changes)) {
            entity = std::make_shared<const Entity>(retargeted(*entity, schema, retarget));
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
    ParentFrames(const Level& level, const Kinds& kinds) : level_(level), kinds_(kinds) {}

    Pose of_children(std::string_view parent, int depth = 0) {
        // The entry that is made first is also what ends a loop of parents.
        const auto [known, is_new] = frames_.try_emplace(std::string(parent));
        const Entity* entity =
            is_new && !parent.empty() && depth < max_parent_depth ? level_.find(parent) : nullptr;
        if (entity != nullptr) {
            const Appearance look =
                appearance_of(std::make_shared<const Entity>(*entity), kinds_, level_.setting());
            known->second = of_children(parent_of(*entity), depth + 1) * look.local_pose * look.seat;
        }
        return known->second;
    }

private:
    const Level& level_;
    const Kinds& kinds_;
    std::map<std::string, Pose> frames_;
};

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
    entity.name = free_name(level, entity.kind.substr(entity.kind.rfind(':') + 1));
    Change change{"Place " + entity.name, level, Selection{entity.name}};
    change.level.entities.push_back(std::make_shared<const Entity>(std::move(entity)));
    return change;
}

Change move(const Level& level, const Kinds& kinds, const Selection& names, vec3 offset) {
    Change change{label_for("Move", names), level};
    if (offset == vec3{0}) {
        return change;
    }
    const Selection carried = with_descendants(level, names);
    ParentFrames frames(level, kinds);
    Selection waiting = names;
    for (auto& slot : change.level.entities) {
        if (waiting.erase(slot->name) == 0 || carried.contains(parent_of(*slot))) {
            continue;
        }
        Entity entity = *slot;
        const vec3 local_offset = glm::conjugate(frames.of_children(parent_of(entity)).rotation) * offset;
        entity.set("at", moved_place(entity, local_offset, level.space));
        slot = std::make_shared<const Entity>(std::move(entity));
    }
    return change;
}

Change set_field(const Level& level, std::string_view name, std::string_view field, Value value) {
    return {fmt::format("Set {}.{}", name, field),
            with_edited(level, name, [&](Entity& entity) { entity.set(field, std::move(value)); })};
}

Change reset_field(const Level& level, std::string_view name, std::string_view field) {
    return {fmt::format("Reset {}.{}", name, field),
            with_edited(level, name, [&](Entity& entity) { entity.unset(field); })};
}

Change set_parent(const Level& level, const Kinds& kinds, std::string_view name, const std::string& parent) {
    const auto reparent = [&](Entity& entity) {
        ParentFrames frames(level, kinds);
        const Pose old_frame = frames.of_children(parent_of(entity));
        write_parent(entity, parent);
        reframe(entity, old_frame, frames.of_children(parent), kinds, level.space);
    };
    return {fmt::format("Set {}.parent", name), with_edited(level, name, reparent)};
}

Change set_kind(const Level& level, std::string_view name, const std::string& kind) {
    return {fmt::format("Set {}.kind", name),
            with_edited(level, name, [&](Entity& entity) { entity.kind = kind; })};
}

std::optional<std::string> rename_fault(const Level& level, std::string_view from, std::string_view to) {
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
        for (const Reference& reference : references(*entity, schema)) {
            if (gone.contains(reference.target) && !gone.contains(entity->name)) {
                cut.insert(entity->name + "." + reference.field);
            }
        }
    }
    if (!cut.empty()) {
        text += ". Cut from " + *cut.begin();
    }
    return text + (cut.size() > 1 ? fmt::format(" and {} more.", cut.size() - 1) : ".");
}

}  // namespace fulcrum::editor

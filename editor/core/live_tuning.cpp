#include <editor/core/live_tuning.hpp>
#include <fulcrum/level/expansion.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace fulcrum::editor {
namespace {

void add_field_changes(const Entity& before, const Entity& after, std::vector<FieldChange>& changes) {
    for (const Field& field : before.fields) {
        if (after.find(field.name) == nullptr) {
            changes.push_back({.entity = after.name, .field = field.name});
        }
    }
    for (const Field& field : after.fields) {
        if (const Value* old = before.find(field.name); old == nullptr || *old != field.value) {
            changes.push_back({.entity = after.name, .field = field.name, .value = field.value});
        }
    }
}

/// Nothing if it was taken, or its entity is no longer in play.
std::optional<std::string> offer(const FieldChange& change, PlaySession& session) {
    try {
        if (session.simulation().try_find(change.entity)) {
            session.set_field(change);
        }
    } catch (const FileError& error) {
        return fmt::format("{}.{} is not in play yet: {}", change.entity, change.field,
                           error.diagnostics().front().cause);
    }
    return std::nullopt;
}

}  // namespace

std::vector<FieldChange> field_changes(const Level& before, const Level& after, const Kinds& kinds) {
    const Level old_level = expanded(before, kinds);
    const Level new_level = expanded(after, kinds);
    std::vector<FieldChange> changes;
    for (std::size_t row = 0; row < new_level.entities.size(); ++row) {
        const Entity& entity = *new_level.entities[row];
        const bool in_step = row < old_level.entities.size() && old_level.entities[row]->name == entity.name;
        const Entity* old = in_step ? old_level.entities[row].get() : old_level.find(entity.name);
        if (old != nullptr && old != &entity && old->kind == entity.kind) {
            add_field_changes(*old, entity, changes);
        }
    }
    std::erase_if(changes, [](const FieldChange& change) { return change.field == "editing"; });
    return changes;
}

Value written_value(const Entity& entity, std::string_view field) {
    const Value* value = entity.find(field);
    return value != nullptr ? *value : Value{};
}

bool differ_only_in_fields(const Level& before, const Level& after, const Kinds& kinds) {
    const auto is_same = [](const auto& a, const auto& b) {
        return a == b || (a->name == b->name && a->kind == b->kind);
    };
    return before.space == after.space && before.gravity == after.gravity &&
           std::ranges::equal(expanded(before, kinds).entities, expanded(after, kinds).entities, is_same);
}

void LiveTuning::make_up_for(std::span<const FieldChange> lost, const Simulation& sim) {
    const Level level = lost.empty() ? Level{} : expanded(seen_, kinds_);
    for (const FieldChange& change : lost) {
        const Entity* entity = level.find(change.entity);
        const std::optional<EntityId> played = sim.try_find(change.entity);
        const bool waits = std::ranges::any_of(waiting_, [&](const FieldChange& other) {
            return other.entity == change.entity && other.field == change.field;
        });
        if (entity == nullptr || !played || waits) {
            continue;
        }
        if (Value value = written_value(*entity, change.field);
            value != written_value(sim.description(*played), change.field)) {
            waiting_.push_back({.entity = change.entity, .field = change.field, .value = std::move(value)});
        }
    }
}

std::optional<std::string> LiveTuning::follow(const Level& level, PlaySession& session) {
    for (FieldChange& change : field_changes(seen_, level, kinds_)) {
        std::erase_if(waiting_, [&](const FieldChange& older) {
            return older.entity == change.entity && older.field == change.field;
        });
        waiting_.push_back(std::move(change));
    }
    seen_ = level;

    std::optional<std::string> refusal;
    for (std::size_t before = 0; before != waiting_.size();) {
        before = waiting_.size();
        refusal.reset();
        for (FieldChange& change : std::exchange(waiting_, {})) {
            if (std::optional<std::string> cause = offer(change, session)) {
                refusal = std::move(cause);
                waiting_.push_back(std::move(change));
            }
        }
    }
    return refusal;
}

}  // namespace fulcrum::editor

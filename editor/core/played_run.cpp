#include <editor/core/live_tuning.hpp>
#include <editor/core/played_run.hpp>
#include <fulcrum/level/expansion.hpp>
#include <fulcrum/level/validate.hpp>

#include <algorithm>
#include <map>
#include <set>

namespace fulcrum::editor {
namespace {

/// `whole` is an expanded level.
bool is_starting_place(const FieldChange& change, const Level& whole) {
    const Entity* entity = change.time == 0 ? whole.find(change.entity) : nullptr;
    return entity != nullptr && entity->kind == "player" &&
           (change.field == "at" || change.field == "parent");
}

/// Finds what has become of the entities of one expanded level in another.
class Successors {
public:
    Successors(Level before, Level after) : before_(std::move(before)), after_(std::move(after)) {}

    /// Null if it has been deleted.
    const Entity* of(const std::string& name) {
        const auto [known, is_new] = known_.try_emplace(name);
        if (is_new) {
            known->second = search(name);
        }
        return known->second;
    }

    bool was_edited(const FieldChange& change) {
        return written_value(*before_.find(change.entity), change.field) !=
               written_value(*of(change.entity), change.field);
    }

private:
    /// A renamed entity has a name that is new, and its old kind, and its old fields or its old row.
    const Entity* search(const std::string& name) const {
        const Entity* old = before_.find(name);
        if (old == nullptr) {
            return nullptr;
        }
        if (const Entity* same = after_.find(name)) {
            return same->kind == old->kind ? same : nullptr;
        }
        Entity renamed = *old;
        for (std::size_t row = 0; row < after_.entities.size(); ++row) {
            const Entity& other = *after_.entities[row];
            renamed.name = other.name;
            const bool has_its_row = row < before_.entities.size() && before_.entities[row].get() == old;
            if (other.kind == old->kind && (has_its_row || other == renamed) &&
                before_.find(other.name) == nullptr) {
                return &other;
            }
        }
        return nullptr;
    }

    Level before_;
    Level after_;
    std::map<std::string, const Entity*> known_;
};

/// Has a field start with this value.
void start_with(PlayedRun& played, const FieldChange& change) {
    const Entity* own = played.level.find(change.entity);
    if (own == nullptr) {
        played.run.changes.push_back(change);  // It is a prefab's member.
        return;
    }
    Entity entity = *own;
    if (change.value.is_none()) {
        entity.unset(change.field);
    } else {
        entity.set(change.field, change.value);
    }
    played.level.put(std::move(entity));
}

}  // namespace

bool is_same_level(const Level& a, const Level& b) {
    return a.assets == b.assets && a == b;
}

std::vector<FieldChange> starting_place(const PlayedRun& played, const Kinds& kinds) {
    std::vector<FieldChange> changes = played.run.changes;
    const Level whole = changes.empty() ? Level{} : expanded(played.level, kinds);
    std::erase_if(changes, [&](const FieldChange& change) { return !is_starting_place(change, whole); });
    return changes;
}

PlayedRun after_edits(const PlayedRun& played, const Level& before, const Level& after, const Kinds& kinds) {
    const Level at_first = expanded(played.level, kinds);
    Successors successors{expanded(before, kinds), expanded(after, kinds)};
    PlayedRun untuned{played.run, with_variables(after, played.run.variables)};
    untuned.run.changes.clear();
    std::erase_if(untuned.run.inputs, [&](const InputRow& row) {
        return !row.player.empty() && successors.of(row.player) == nullptr;
    });
    for (InputRow& row : untuned.run.inputs) {
        row.player = row.player.empty() ? "" : successors.of(row.player)->name;
    }

    PlayedRun tuned = untuned;
    std::set<std::pair<std::string, std::string>> tuned_fields;
    for (const FieldChange& old : played.run.changes) {
        const Entity* first = at_first.find(old.entity);
        const Entity* entity = successors.of(old.entity);
        if (first == nullptr || entity == nullptr) {
            continue;
        }
        const FieldChange change{old.time, entity->name, old.field, old.value};
        if (is_starting_place(old, at_first)) {
            untuned.run.changes.push_back(change);
        } else if (successors.was_edited(old)) {
            continue;
        }
        const Value first_value = written_value(*first, old.field);
        if (!successors.was_edited(old) && tuned_fields.emplace(old.entity, old.field).second &&
            first_value != written_value(*entity, old.field)) {
            start_with(tuned, {.entity = entity->name, .field = old.field, .value = first_value});
        }
        tuned.run.changes.push_back(change);
    }
    // An old value may not go with the edits, as a large radius does not with a small height.
    const bool clashes = !(tuned.level == after) && has_errors(validate(tuned.level, kinds));
    return clashes ? untuned : tuned;
}

std::string cause_of_failure(const std::exception& error) {
    if (const auto* mistakes = dynamic_cast<const FileError*>(&error)) {
        const std::vector<Diagnostic>& all = mistakes->diagnostics();
        if (const auto first = std::ranges::find(all, Severity::error, &Diagnostic::severity);
            first != all.end()) {
            return first->cause;
        }
    }
    return error.what();
}

}  // namespace fulcrum::editor

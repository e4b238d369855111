#include <fulcrum/sim/dry_run.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <set>

namespace fulcrum::detail {
namespace {

/// The entity, and if it is being moved, all that is mounted on it or tied to that.
std::vector<EntityId> affected_by(const Scene& scene, const Record& record, std::string_view field) {
    std::vector<EntityId> affected{record.id};
    if (!is_placing(field)) {
        return affected;
    }
    for (std::size_t next = 0; next < affected.size(); ++next) {
        const std::vector<EntityId>& children = scene.at(affected[next]).children;
        affected.insert(affected.end(), children.begin(), children.end());
    }
    if (field == "parent") {
        for (const EntityId member : std::vector(affected)) {
            for (const auto& dependent : dependents_of(scene, scene.at(member))) {
                affected.push_back(dependent.first);
            }
        }
    }
    return affected;
}

}  // namespace

std::vector<std::string> names_in(const Field& field, const KindTable& table) {
    const FieldSpec* spec = table.find_field(field.name);
    if (spec == nullptr) {
        return {};
    }
    const auto* text = field.value.get_if<std::string>();
    if (spec->type == FieldType::input) {
        const std::optional<Wire> wire = text != nullptr ? parse_signal(*text) : std::nullopt;
        return wire ? std::vector{wire->entity} : std::vector<std::string>{};
    }
    std::vector<std::string> names;
    if (spec->type == FieldType::entity && text != nullptr && !text->empty()) {
        names.push_back(*text);
    } else if (const auto* list = field.value.get_if<Value::List>();
               list != nullptr && spec->type == FieldType::entities) {
        for (const Value& item : *list) {
            if (const auto* name = item.get_if<std::string>()) {
                names.push_back(*name);
            }
        }
    }
    return names;
}

std::vector<std::pair<EntityId, std::string>> dependents_of(const Scene& scene, const Record& record) {
    std::vector<std::pair<EntityId, std::string>> dependents;
    for (const Record* other : scene.active) {
        for (const Field& field : other->entity->fields) {
            const std::vector<std::string> names = names_in(field, *other->table);
            if (other != &record && std::ranges::count(names, record.entity->name) > 0 &&
                field.name != "parent" && other->table->find_field(field.name)->type != FieldType::input) {
                dependents.emplace_back(other->id, field.name);
            }
        }
    }
    return dependents;
}

void dry_run(const Scene& scene, const Record& record, const Entity& changed, std::string_view field) {
    Level excerpt{.space = scene.world.space(), .file = scene.file, .assets = scene.assets};
    std::vector<EntityId> waiting = affected_by(scene, record, field);
    std::set<EntityId> taken;
    while (!waiting.empty()) {
        const Record& next = scene.at(waiting.back());
        waiting.pop_back();
        if (!taken.insert(next.id).second) {
            continue;
        }
        Entity entity = &next == &record ? changed : *next.entity;
        for (const Field& written : std::vector(entity.fields)) {
            for (const std::string& name : names_in(written, *next.table)) {
                if (const auto named = scene.by_name.find(name); named != scene.by_name.end()) {
                    waiting.push_back(named->second);
                } else if (&next != &record || written.name != field) {
                    entity.unset(written.name);  // What it named has gone since, which is no mistake.
                }
            }
        }
        excerpt.entities.push_back(std::make_shared<const Entity>(std::move(entity)));
    }
    try {
        const Simulation trial{excerpt, scene.kinds, {.rate = scene.rate}};
    } catch (const FileError& error) {
        // The warnings are of the excerpt, which has no player or goal.
        std::vector<Diagnostic> errors = error.diagnostics();
        std::erase_if(errors, [](const Diagnostic& one) { return one.severity != Severity::error; });
        throw FileError(std::move(errors));
    }
}

}  // namespace fulcrum::detail

#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/instantiate.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <set>
#include <unordered_map>

namespace fulcrum {
namespace {

/// The file that something is written in, from which its names and paths start.
struct Scope {
    std::string prefix;              ///< Empty for the level, else `instance/`.
    const Prefab* prefab = nullptr;  ///< Null for the level.
    const LevelSource* source = nullptr;
};

void bring_into_level(Value& value, const FieldSpec& spec, const Scope& scope) {
    if (scope.prefab == nullptr) {
        return;
    }
    for_each_text(value, spec, [&](std::string& text, FieldType type) {
        const bool names_entity = type == FieldType::entity || type == FieldType::entities;
        if (names_entity ? is_valid_entity_name(text) : type == FieldType::input && parse_signal(text)) {
            text.insert(0, scope.prefix);
        } else if (type == FieldType::file) {
            text = path_from_level(scope.prefab->folder, text);
        }
    });
}

Value as_text(const Value& value) {
    return value.get_if<double>() != nullptr || value.get_if<bool>() != nullptr ? to_yaml(value) : value;
}

Value as_lines(const Value& value) {
    if (const auto* items = value.get_if<Value::List>()) {
        Value::List lines;
        std::ranges::transform(*items, std::back_inserter(lines), as_text);
        return lines;
    }
    const Value whole = as_text(value);
    const auto* text = whole.get_if<std::string>();
    return text != nullptr ? Value{yaml::lines_of(*text)} : value;
}

Value as_field(const Value& value, const FieldSpec& spec);

Value as_table(Value table, const FieldSpec& spec) {
    auto* rows = std::get_if<Value::Map>(&table.data);
    if (rows == nullptr) {
        return table;
    }
    const KindTable columns{.fields = spec.columns};
    for (auto& [name, row] : *rows) {
        if (auto* cells = std::get_if<Value::Map>(&row.data)) {
            for (auto& [key, cell] : *cells) {
                const FieldSpec* column = columns.find_field(key);
                cell = column != nullptr ? as_field(cell, *column) : cell;
            }
        }
    }
    return table;
}

/// An override is read before its field's type is known, so this allows what `yaml::read_value` would have.
Value as_field(const Value& value, const FieldSpec& spec) {
    const auto* word = value.get_if<std::string>();
    const bool says_none = word != nullptr && equal_ignoring_case(*word, "none");
    switch (spec.type) {
    case FieldType::text:
    case FieldType::choice:
        return as_text(value);
    case FieldType::lines:
        return as_lines(value);
    case FieldType::table:
        return as_table(value, spec);
    case FieldType::range:
    case FieldType::color:
        return says_none ? Value{} : value;
    case FieldType::choices:
    case FieldType::entities:
    case FieldType::layers:
        return says_none ? Value::List{} : value;
    default:
        return value;
    }
}

SourcePosition position_of_field(const Entity& entity, std::string_view name) {
    for (const Field& field : entity.fields) {
        if (field.name == name && field.position.line > 0) {
            return field.position;
        }
    }
    return entity.position;
}

/// Where an instance's overrides are written, as nearly as its file still tells.
class OverridePositions {
public:
    OverridePositions(const Entity& instance, const LevelSource* source)
        : whole_(position_of_field(instance, "overrides")) {
        if (source == nullptr || instance.find("overrides") == nullptr) {
            return;
        }
        const std::vector<yaml::Entry>& entries = source->tree().entries;
        const auto is_before = [](const yaml::Entry& it, SourcePosition at) { return it.key->position < at; };
        const auto entry = std::lower_bound(entries.begin(), entries.end(), instance.position, is_before);
        if (entry == entries.end() || entry->key->position != instance.position) {
            return;
        }
        if (const auto overrides = yaml::find_entry(*entry->value, "overrides")) {
            for (const yaml::Entry& row : overrides->value->entries(yaml::KeyCase::exact)) {
                rows_.insert_or_assign(row.name(), row);
            }
        }
    }

    SourcePosition of(std::string_view member, std::string_view field = {}) const {
        const auto row = rows_.find(member);
        if (row == rows_.end()) {
            return whole_;
        }
        return yaml::find_entry(*row->second.value, field).value_or(row->second).key->position;
    }

private:
    SourcePosition whole_;
    std::unordered_map<std::string_view, yaml::Entry> rows_;
};

class Instantiator {
public:
    Instantiator(PrefabShelf& shelf, const Schema& schema) : shelf_(shelf), schema_(schema) {}

    Instantiation result() && { return std::move(made_); }

    /// `instance` is written in `scope`, and is already as the level would write it, but for its overrides.
    void add_members(Entity& instance, const Scope& scope) {
        const Prefab* prefab = shelf_.find(prefab_path(instance));
        if (prefab != nullptr) {
            for (Diagnostic mistake : prefab->mistakes) {
                mistake.cause = fmt::format("{}: {}", backticked(instance.name), mistake.cause);
                mistake.entity = instance.name;
                made_.mistakes.push_back(std::move(mistake));
            }
        }
        if (prefab == nullptr || !prefab->source) {
            if (prefab != nullptr) {
                report(instance, scope, position_of_field(instance, "file"), prefab->refusal);
            }
            if (instance.find("file") != nullptr) {
                made_.refused.push_back(instance.name);
            }
            return;
        }
        const std::size_t first = made_.members.size();
        const Scope inside{instance.name + "/", prefab, prefab->source.get()};
        for (const auto& entity : prefab->source->level.entities) {
            add_member(*entity, instance.name, inside);
        }
        if (!overrides_of(instance).empty()) {
            apply_overrides(instance, scope, first);
        }
    }

private:
    void report(const Entity& entity, const Scope& scope, SourcePosition position, std::string_view cause) {
        made_.mistakes.push_back({.file = scope.prefab != nullptr ? scope.prefab->file : "",
                                  .position = position,
                                  .cause = fmt::format("{}: {}", backticked(entity.name), cause),
                                  .entity = entity.name});
    }

    static void mount(Entity& member, const std::string& instance) {
        if (const Value* parent = member.find("parent"); parent == nullptr || parent->is_none()) {
            member.set("parent", instance);
        }
    }

    void add_member(Entity member, const std::string& instance, const Scope& scope) {
        const bool slashed = is_member(member.name);
        member.name.insert(0, scope.prefix);
        if (slashed) {
            report(member, scope, member.position, slash_in_name);
        }
        const KindTable* table = schema_.find(member.kind);
        for (Field& field : member.fields) {
            if (const FieldSpec* spec = table != nullptr ? table->find_field(field.name) : nullptr) {
                bring_into_level(field.value, *spec, scope);
            } else if (field.name == "parent") {
                bring_into_level(field.value, {.type = FieldType::entity}, scope);
            }
        }
        mount(member, instance);

        const std::size_t row = made_.members.size();
        made_.members.push_back({.prefab = scope.prefab});
        if (is_instance(member)) {
            add_members(member, scope);
        }
        made_.members[row].entity = std::make_shared<const Entity>(std::move(member));
        made_.members[row].inherited = made_.members[row].entity;
    }

    void apply_overrides(Entity& instance, const Scope& scope, std::size_t first) {
        std::unordered_map<std::string, std::size_t> rows;
        for (std::size_t row = first; row < made_.members.size(); ++row) {
            rows.emplace(made_.members[row].entity->name.substr(instance.name.size() + 1), row);
        }
        const OverridePositions positions(instance, scope.source);
        Value::Map overrides = overrides_of(instance);
        std::set<std::string_view> seen;
        for (auto& [name, fields] : overrides) {
            const auto row = rows.find(name);
            auto* cells = std::get_if<Value::Map>(&fields.data);
            if (!seen.insert(name).second) {
                report(instance, scope, positions.of(name), backticked(name) + " is overridden twice");
            } else if (row == rows.end()) {
                report_stale(instance, scope, positions.of(name), name, first);
            } else if (cells != nullptr) {
                override_member(made_.members[row->second], name, *cells, positions, scope);
            }
        }
        instance.set("overrides", std::move(overrides));
    }

    void report_stale(const Entity& instance, const Scope& scope, SourcePosition position,
                      const std::string& name, std::size_t first) {
        const std::string whole_name = instance.name + "/" + name;
        const auto hides_it = [&](const std::string& inner) { return is_member_of(whole_name, inner); };
        if (std::any_of(made_.refused.begin(), made_.refused.end(), hides_it)) {
            return;
        }
        std::vector<std::string> names;
        if (guesses_++ < max_name_guesses) {
            for (std::size_t row = first; row < made_.members.size(); ++row) {
                names.push_back(made_.members[row].entity->name.substr(instance.name.size() + 1));
            }
        }
        report(instance, scope, position,
               fmt::format("it overrides {}, but {} has no such member{}", backticked(name),
                           backticked(prefab_path(instance)), did_you_mean(name, names)));
    }

    /// Leaves the cells as the level would write them.
    void override_member(PrefabMember& member, const std::string& name, Value::Map& cells,
                         const OverridePositions& positions, const Scope& scope) {
        Entity entity = *member.entity;
        const KindTable* table = schema_.find(entity.kind);
        std::set<std::string> seen;
        for (auto& [field, value] : cells) {
            const SourcePosition position = positions.of(name, field);
            const std::string key = lower_case(field);
            if (key == "kind" || (is_instance(entity) && (key == "file" || key == "overrides"))) {
                report(entity, scope, position, backticked(key) + " cannot be overridden");
                continue;
            }
            if (!seen.insert(key).second) {
                report(entity, scope, position, backticked(field) + " is overridden twice");
            }
            const FieldSpec* spec = table != nullptr ? table->find_field(field) : nullptr;
            if (spec != nullptr) {
                value = as_field(value, *spec);
                bring_into_level(value, *spec, scope);
            }
            entity.unset(field);
            entity.fields.push_back({spec != nullptr ? spec->name : field, value, position});
            member.overridden.push_back({position, scope.prefab});
        }
        mount(entity, entity.name.substr(0, entity.name.rfind('/')));
        member.entity = std::make_shared<const Entity>(std::move(entity));
        if (scope.prefab != nullptr) {
            member.inherited = member.entity;
        }
    }

    PrefabShelf& shelf_;
    const Schema& schema_;
    Instantiation made_;
    int guesses_ = 0;
};

}  // namespace

Instantiation instantiate(const Entity& instance, const LevelSource* source, PrefabShelf& shelf,
                          const Schema& schema) {
    Instantiator instantiator(shelf, schema);
    Entity copy = instance;
    instantiator.add_members(copy, {.source = source});
    return std::move(instantiator).result();
}

}  // namespace fulcrum

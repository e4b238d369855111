#include <editor/core/members.hpp>
#include <editor/core/references.hpp>
#include <fulcrum/level/prefab.hpp>

#include <algorithm>
#include <map>

namespace fulcrum::editor {
namespace {

/// The field's type, if it is one that can name an entity.
std::optional<FieldType> reference_type(const KindTable* table, const std::string& field) {
    if (field == "parent") {
        return FieldType::entity;
    }
    const FieldSpec* spec = table != nullptr ? table->find_field(field) : nullptr;
    if (spec != nullptr && (spec->type == FieldType::entity || spec->type == FieldType::entities ||
                            spec->type == FieldType::input)) {
        return spec->type;
    }
    return std::nullopt;
}

std::optional<Reference> read_reference(const std::string& field, FieldType type, const Value& value) {
    const auto* text = value.get_if<std::string>();
    if (text == nullptr) {
        return std::nullopt;
    }
    if (type != FieldType::input) {
        return Reference{field, *text, ""};
    }
    const std::size_t dot = text->rfind('.');
    if (dot == std::string::npos || dot + 1 == text->size()) {
        return std::nullopt;
    }
    return Reference{field, text->substr(0, dot), text->substr(dot + 1)};
}

/// Nothing if the value named something that is gone.
std::optional<Value> retargeted_value(const Value& value, FieldType type, const Retarget& retarget) {
    if (const auto* items = value.get_if<Value::List>(); items != nullptr && type == FieldType::entities) {
        Value::List kept;
        for (const Value& item : *items) {
            if (auto changed = retargeted_value(item, FieldType::entity, retarget)) {
                kept.push_back(std::move(*changed));
            }
        }
        return kept;
    }
    const auto reference = read_reference("", type, value);
    if (!reference) {
        return value;
    }
    const auto name = retarget(reference->target);
    if (!name) {
        return std::nullopt;
    }
    return reference->output.empty() ? *name : *name + "." + reference->output;
}

/// Most entities hold only numbers, which is quicker to see than their fields' types.
bool may_refer(const Entity& entity) {
    return std::ranges::any_of(entity.fields, [](const Field& field) {
        const auto* items = field.value.get_if<Value::List>();
        const auto is_text = [](const Value& value) { return value.get_if<std::string>() != nullptr; };
        return items != nullptr ? std::ranges::any_of(*items, is_text)
                                : is_text(field.value) || field.value.get_if<Value::Map>() != nullptr;
    });
}

/// The member's kind is in another file, so the type goes by the field's name and the value's form.
std::optional<FieldType> override_type(const Schema& schema, const std::string& field, const Value& value) {
    const auto* text = value.get_if<std::string>();
    FieldType type = FieldType::entities;
    if (text != nullptr) {
        type = text->find('.') != std::string::npos ? FieldType::input : FieldType::entity;
    }
    return field_of_any_kind(schema, field, {type}) != nullptr ? std::optional(type) : std::nullopt;
}

void add_references(const std::string& field, FieldType type, const Value& value,
                    std::vector<Reference>& found) {
    if (const auto* items = value.get_if<Value::List>(); items != nullptr && type == FieldType::entities) {
        for (const Value& item : *items) {
            add_references(field, FieldType::entity, item, found);
        }
    } else if (auto reference = read_reference(field, type, value)) {
        found.push_back(std::move(*reference));
    }
}

void retarget_overrides(Entity& instance, const Schema& schema, const Retarget& retarget) {
    const Entity before = instance;
    for_each_override(before, [&](const std::string& member, const std::string& field, const Value& value) {
        const auto type = override_type(schema, field, value);
        const std::optional<Value> changed = type ? retargeted_value(value, *type, retarget) : value;
        if (!changed) {
            unset_override(instance, member, field);
        } else if (*changed != value) {
            set_override(instance, member, field, *changed);
        }
    });
}

}  // namespace

std::vector<Reference> references(const Entity& entity, const Schema& schema) {
    const KindTable* table = schema.find(entity.kind);
    std::vector<Reference> found;
    for (const Field& field : entity.fields) {
        if (const auto type = reference_type(table, field.name)) {
            add_references(field.name, *type, field.value, found);
        }
    }
    return found;
}

std::vector<Reference> override_references(const Entity& entity, const Schema& schema) {
    std::vector<Reference> found;
    for_each_override(entity, [&](const std::string& member, const std::string& field, const Value& value) {
        if (const auto type = override_type(schema, field, value)) {
            add_references(member + "." + field, *type, value, found);
        }
    });
    return found;
}

Entity retargeted(Entity entity, const Schema& schema, const Retarget& retarget) {
    return retargeted_exactly(std::move(entity), schema, [&](const std::string& name) {
        const std::string instance(instance_of(name));
        const std::optional<std::string> changed = retarget(instance);
        return changed ? std::optional(*changed + name.substr(instance.size())) : std::nullopt;
    });
}

void retarget_all(Level& level, const Schema& schema, const Retarget& retarget) {
    const auto changes = [&](const Reference& reference) {
        const std::string instance(instance_of(reference.target));
        return retarget(instance) != instance;
    };
    for (auto& entity : level.entities) {
        if (may_refer(*entity) && (std::ranges::any_of(references(*entity, schema), changes) ||
                                   std::ranges::any_of(override_references(*entity, schema), changes))) {
            entity = std::make_shared<const Entity>(retargeted(*entity, schema, retarget));
        }
    }
}

Entity retargeted_exactly(Entity entity, const Schema& schema, const Retarget& retarget) {
    if (is_instance(entity)) {
        retarget_overrides(entity, schema, retarget);
    }
    const KindTable* table = schema.find(entity.kind);
    std::vector<Field> kept;
    for (Field& field : entity.fields) {
        if (const auto type = reference_type(table, field.name)) {
            auto value = retargeted_value(field.value, *type, retarget);
            if (!value) {
                continue;
            }
            field.value = std::move(*value);
        }
        kept.push_back(std::move(field));
    }
    entity.fields = std::move(kept);
    return entity;
}

Selection with_descendants(const Level& level, Selection names) {
    std::multimap<std::string_view, std::string_view> children;
    for (const auto& entity : level.entities) {
        if (const std::string_view parent = parent_of(*entity); !parent.empty()) {
            children.emplace(parent, entity->name);
            if (is_member(parent)) {
                children.emplace(instance_of(parent), entity->name);
            }
        }
    }
    std::vector<std::string_view> waiting(names.begin(), names.end());
    while (!waiting.empty()) {
        const auto [first, last] = children.equal_range(waiting.back());
        waiting.pop_back();
        for (auto child = first; child != last; ++child) {
            if (names.emplace(child->second).second) {
                waiting.push_back(child->second);
            }
        }
    }
    return names;
}

std::vector<std::string> signals_of(const Level& level, const Schema& schema) {
    std::vector<std::string> signals;
    const Expansion expansion(level, schema);
    for (const auto& entity : expansion.entities()) {
        const KindTable* table = schema.find(entity->kind);
        if (table == nullptr) {
            continue;
        }
        for (const OutputSpec& output : table->outputs) {
            if (output.is_signal()) {
                signals.push_back(entity->name + "." + output.name);
            }
        }
    }
    return signals;
}

std::string signal_help(const Level& level, const Schema& schema, std::string_view signal) {
    const std::size_t dot = signal.rfind('.');
    EntityFinder finder(level, schema);
    const Entity* entity = finder.find(signal.substr(0, dot));
    const KindTable* table = entity != nullptr ? schema.find(entity->kind) : nullptr;
    const OutputSpec* output = table != nullptr ? table->find_output(signal.substr(dot + 1)) : nullptr;
    return output != nullptr ? output->help : "";
}

}  // namespace fulcrum::editor

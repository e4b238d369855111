#include <editor/core/references.hpp>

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

}  // namespace

std::vector<Reference> references(const Entity& entity, const Schema& schema) {
    const KindTable* table = schema.find(entity.kind);
    std::vector<Reference> found;
    for (const Field& field : entity.fields) {
        const auto type = reference_type(table, field.name);
        if (!type) {
            continue;
        }
        const auto add = [&](const Value& value) {
            if (auto reference = read_reference(field.name, *type, value)) {
                found.push_back(std::move(*reference));
            }
        };
        const auto* items = field.value.get_if<Value::List>();
        if (items != nullptr && type == FieldType::entities) {
            std::ranges::for_each(*items, add);
        } else {
            add(field.value);
        }
    }
    return found;
}

Entity retargeted(Entity entity, const Schema& schema, const Retarget& retarget) {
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

std::string_view parent_of(const Entity& entity) {
    const Value* parent = entity.find("parent");
    const auto* name = parent != nullptr ? parent->get_if<std::string>() : nullptr;
    return name != nullptr ? std::string_view(*name) : std::string_view();
}

Selection with_descendants(const Level& level, Selection names) {
    std::multimap<std::string_view, std::string_view> children;
    for (const auto& entity : level.entities) {
        if (const std::string_view parent = parent_of(*entity); !parent.empty()) {
            children.emplace(parent, entity->name);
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
    for (const auto& entity : level.entities) {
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
    const Entity* entity = level.find(signal.substr(0, dot));
    const KindTable* table = entity != nullptr ? schema.find(entity->kind) : nullptr;
    const OutputSpec* output = table != nullptr ? table->find_output(signal.substr(dot + 1)) : nullptr;
    return output != nullptr ? output->help : "";
}

}  // namespace fulcrum::editor

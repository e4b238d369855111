#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/level/prefab.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/yaml_document.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

Value with_depth(Value vector, Value depth) {
    if (auto* items = std::get_if<Value::List>(&vector.data); items != nullptr && items->size() == 2) {
        items->push_back(std::move(depth));
    }
    return vector;
}

/// What was written for 2D, as 3D would write it. A vector's z is the table's.
Value in_three_d(const Value& value, const FieldSpec& spec) {
    if (spec.type == FieldType::vector) {
        const auto* fallback = spec.fallback.get_if<Value::List>();
        return with_depth(value, fallback != nullptr ? fallback->back() : Value(0));
    }
    if (spec.type == FieldType::rotation && value.get_if<double>() != nullptr) {
        return Value::List{0, 0, value};
    }
    Value deepened = value;
    if (auto* points = std::get_if<Value::List>(&deepened.data);
        points != nullptr && spec.type == FieldType::points) {
        for (Value& point : *points) {
            point = with_depth(point, 0);
        }
    }
    return deepened;
}

bool is_entitys_own(const FieldSpec& spec, const KindTable& table) {
    return spec.group == "Place" || is_instance(Entity{.kind = table.name});
}

bool holds_names(const FieldSpec& spec) {
    return spec.type == FieldType::entity || spec.type == FieldType::entities;
}

}  // namespace

std::vector<FieldSpec> project_fields() {
    return {{.name = "title", .type = FieldType::text, .help = "The game's name."},
            {.name = "music",
             .type = FieldType::file,
             .options = {".ogg", ".wav"},
             .help = "For the title screen."},
            {.name = "executable",
             .type = FieldType::text,
             .help = "The name of the game's own program, which an export ships in place of ours."}};
}

std::optional<std::string> executable_fault(std::string_view name) {
    if (name.find_first_of("/\\") == std::string_view::npos && !name.starts_with('.')) {
        return std::nullopt;
    }
    return fmt::format(
        "`executable` must be the name of a program that is beside the editor, not a path such as {}",
        backticked(name));
}

bool can_have_default(const FieldSpec& spec, const KindTable& table) {
    return !is_entitys_own(spec, table) && !holds_names(spec);
}

std::optional<std::string> default_fault(const Value& value, const FieldSpec& spec, const KindTable& table) {
    if (is_entitys_own(spec, table)) {
        return fmt::format("`{}` is each entity's own, and can have no default", spec.name);
    }
    const bool is_wire = spec.type == FieldType::input && value.get_if<std::string>() != nullptr;
    if (is_wire || holds_names(spec)) {
        return fmt::format("a default for `{}` cannot name an entity, as each level has its own", spec.name);
    }
    return value_fault(in_three_d(value, spec), spec, Space::three_d);
}

std::optional<Value> project_default(const KindTable& table, const FieldSpec& spec, Setting setting) {
    const Project* project = project_of(setting);
    const Value* given = project != nullptr ? project->find_default(table.name, spec.name) : nullptr;
    if (given == nullptr) {
        return std::nullopt;
    }
    return in_space(in_three_d(*given, spec), spec.type, setting.space);
}

Variables read_variables(const yaml::Entry* entry, Findings& findings) {
    Variables variables;
    if (entry == nullptr || entry->value->is_none()) {
        return variables;
    }
    if (!entry->value->is_map()) {
        findings.error(entry->key->position,
                       "`variables` must be keyed by name, with lines such as `keys: 0`");
        return variables;
    }
    for (const yaml::Entry& written : entry->value->entries(yaml::KeyCase::exact)) {
        const std::string name(written.name());
        Value value = written.value->value();
        if (const auto* on = value.get_if<bool>()) {
            value = *on ? 1 : 0;
        }
        const FieldSpec spec{.name = name, .min = -max_variable, .max = max_variable};
        if (!is_valid_name(name)) {
            findings.error(
                written.key->position,
                backticked(name) +
                    " is no name: one starts with a letter or `_`, and goes on with those, digits and `-`");
        } else if (const auto fault = value_fault(value, spec, Space::two_d)) {
            findings.error(written.key->position, *fault);
        } else if (!variables.emplace(name, std::get<double>(value.data)).second) {
            findings.error(written.key->position, backticked(name) + " is written twice");
        }
    }
    return variables;
}

Value::Map to_map(const Variables& variables) {
    return {variables.begin(), variables.end()};
}

}  // namespace fulcrum

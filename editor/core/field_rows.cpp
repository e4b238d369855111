#include <editor/core/field_rows.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/fields.hpp>

#include <algorithm>
#include <set>

namespace fulcrum::editor {
namespace {

constexpr std::string_view inputs_heading = "Inputs";

bool matters(const FieldRow& row, const std::vector<FieldRow>& rows, Space space) {
    if (!row.spec->only_when || row.fault || (row.spec->only_when->in_2d_only && space == Space::three_d)) {
        return true;
    }
    const FieldSpec::Condition& condition = *row.spec->only_when;
    const auto other = std::ranges::find(rows, condition.field, &FieldRow::name);
    return other == rows.end() || std::ranges::any_of(condition.values, [&](const std::string& keyword) {
               return holds(other->value, keyword);
           });
}

std::string heading_for(const FieldSpec& spec) {
    if (spec.type == FieldType::input) {
        return std::string(inputs_heading);
    }
    return spec.group.empty() ? "General" : spec.group;
}

void add_row(std::vector<FieldGroup>& groups, const std::string& heading, FieldRow row) {
    auto group = std::ranges::find(groups, heading, &FieldGroup::heading);
    if (group == groups.end()) {
        group = groups.insert(groups.end(), {heading, {}});
    }
    group->rows.push_back(std::move(row));
}

void add_layers(const FieldSpec& spec, const Value& value, std::set<std::string>& layers) {
    if (spec.type != FieldType::layer && spec.type != FieldType::layers) {
        return;
    }
    if (const auto* name = value.get_if<std::string>()) {
        layers.insert(*name);
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            add_layers(spec, item, layers);
        }
    }
}

}  // namespace

bool FieldRow::is_mixed(int part) const {
    const auto number = [part](const Value& whole) {
        const auto* numbers = whole.get_if<Value::List>();
        return numbers != nullptr && part < std::ssize(*numbers) ? (*numbers)[part] : Value{};
    };
    return std::ranges::any_of(others, [&](const Value& other) { return number(other) != number(value); });
}

Value::List FieldRow::shared_words() const {
    const auto* own = value.get_if<Value::List>();
    Value::List words = own != nullptr ? *own : Value::List{};
    for (const Value& other : others) {
        const auto* theirs = other.get_if<Value::List>();
        std::erase_if(words, [&](const Value& it) {
            return theirs == nullptr || std::ranges::count(*theirs, it) == 0;
        });
    }
    return words;
}

bool is_word_list(FieldType type) {
    return type == FieldType::choices || type == FieldType::entities || type == FieldType::layers;
}

bool holds(const Value& value, const std::string& keyword) {
    if (const auto* items = value.get_if<Value::List>()) {
        return std::ranges::any_of(*items, [&](const Value& item) { return holds(item, keyword); });
    }
    if (const auto* flag = value.get_if<bool>()) {
        return keyword == (*flag ? "true" : "false");
    }
    const auto* text = value.get_if<std::string>();
    return text != nullptr && equal_ignoring_case(*text, keyword);
}

FieldRow field_row(const Entity& entity, const KindTable& table, const FieldSpec& spec, Setting setting,
                   const Entity* original) {
    const Space space = setting.space;
    // The same entity with nothing written but a sound preset reads as what the field would inherit.
    Entity bare{entity.name, entity.kind};
    const Value* preset = spec.name != "preset" ? entity.find("preset") : nullptr;
    const FieldSpec* preset_spec = preset != nullptr ? table.find_field("preset") : nullptr;
    if (preset_spec != nullptr && !value_fault(*preset, *preset_spec, space)) {
        bare.set("preset", *preset);
    }

    FieldRow row{spec.name, &spec};
    row.inherited = Fields(bare, table, setting).value(spec.name);
    if (const Value* written = entity.find(spec.name)) {
        row.written = *written;
        row.fault = value_fault(*written, spec, space);
    }
    row.value = row.written && !row.fault ? *row.written : row.inherited;

    if (const Value* in_prefab = original != nullptr ? original->find(spec.name) : nullptr) {
        if (!value_fault(*in_prefab, spec, space)) {
            row.inherited = *in_prefab;
        }
        if (row.written == *in_prefab) {
            row.written.reset();
        }
    }
    return row;
}

std::vector<FieldGroup> field_groups(const Entity& entity, const Schema& schema, Setting setting,
                                     const Entity* original) {
    const Space space = setting.space;
    std::vector<FieldGroup> groups;
    const KindTable* table = schema.find(entity.kind);
    if (table != nullptr) {
        std::vector<FieldRow> rows;
        rows.reserve(table->fields.size());
        for (const FieldSpec& spec : table->fields) {
            rows.push_back(field_row(entity, *table, spec, setting, original));
        }
        const bool has_triangles = std::ranges::any_of(rows, [&](const FieldRow& row) {
            return row.spec->type == FieldType::triangles && matters(row, rows, space);
        });
        for (FieldRow row : rows) {
            if (matters(row, rows, space)) {
                row.first_number = has_triangles && row.spec->type == FieldType::outline ? 0 : 1;
                add_row(groups, heading_for(*row.spec), row);
            }
        }
        // Straight after the place, so that wiring is never far down a long table.
        const auto inputs = std::ranges::find(groups, inputs_heading, &FieldGroup::heading);
        if (inputs != groups.end()) {
            std::rotate(groups.begin() + 1, inputs, inputs + 1);
        }
    }
    for (const Field& field : entity.fields) {
        if (table == nullptr || table->find_field(field.name) == nullptr) {
            add_row(groups, "Unknown fields",
                    {.name = field.name, .value = field.value, .written = field.value});
        }
    }
    return groups;
}

std::vector<std::string> layers_of(const Level& level, const Schema& schema) {
    std::set<std::string> layers;
    for (const auto& table : schema.tables()) {
        for (const FieldSpec& spec : table->fields) {
            add_layers(spec, default_value(spec, level.space), layers);
        }
    }
    for (const auto& entity : level.entities) {
        const KindTable* table = schema.find(entity->kind);
        for (const Field& field : entity->fields) {
            if (const FieldSpec* spec = table != nullptr ? table->find_field(field.name) : nullptr) {
                add_layers(*spec, field.value, layers);
            }
        }
    }
    return {layers.begin(), layers.end()};
}

}  // namespace fulcrum::editor

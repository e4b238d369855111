#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/schema.hpp>
#include <fulcrum/level/validate.hpp>

#include <fmt/core.h>

#include <stdexcept>

namespace fulcrum {
namespace {

constexpr double max_rotation = 3600;

/// Opening a large level asks this millions of times, and the lengths nearly always settle it.
bool is_called(const std::string& known, std::string_view name) {
    return known.size() == name.size() && (known == name || equal_ignoring_case(known, name));
}

template <typename Row>
const Row* find_row(const std::vector<Row>& rows, std::string_view name) {
    for (const Row& row : rows) {
        if (is_called(row.name, name)) {
            return &row;
        }
    }
    return nullptr;
}

std::vector<FieldSpec> common_fields(const KindTable& table) {
    std::vector<FieldSpec> fields{
        {.name = "at",
         .type = FieldType::vector,
         .fallback = Value::List{0, 0, 0},
         .min = -max_coordinate,
         .max = max_coordinate,
         .unit = "m",
         .group = "Place",
         .help = "Where it is: in its parent's frame, or else in the world."},
        {.name = "rotation",
         .type = FieldType::rotation,
         .fallback = Value::List{0, 0, 0},
         .min = -max_rotation,
         .max = max_rotation,
         .unit = "°",
         .group = "Place",
         .help = "Counter-clockwise in 2D. In 3D, [x, y, z]: about z first, then x, then y."},
        {.name = "parent",
         .type = FieldType::entity,
         .group = "Place",
         .help = "The entity that it rides on."},
        {.name = "editing",
         .type = FieldType::choices,
         .fallback = Value::List{},
         .options = {"hidden", "locked"},
         .group = "Place",
         .help = "Hides it in the editor, or keeps clicks off it there. Play takes no notice."},
    };
    if (!table.presets.empty() && table.find_field("preset") == nullptr) {
        fields.push_back({.name = "preset",
                          .type = FieldType::choice,
                          .options = names_of(table.presets),
                          .help = "Other defaults for the fields that are not written."});
    }
    return fields;
}

[[noreturn]] void refuse(const KindTable& table, std::string_view cause) {
    throw std::invalid_argument(fmt::format("the table of kind `{}`: {}", table.name, cause));
}

void check_defaults(const KindTable& table, Space space) {
    for (const FieldSpec& spec : table.fields) {
        if (const auto fault = value_fault(default_value(spec, space), spec, space)) {
            refuse(table, "the default of " + *fault);
        }
    }
    for (const Preset& preset : table.presets) {
        for (const auto& [field, value] : preset.values) {
            const FieldSpec* spec = table.find_field(field);
            if (spec == nullptr) {
                refuse(table, fmt::format("preset `{}` sets `{}`, which is no field", preset.name, field));
            }
            if (const auto fault = value_fault(in_space(value, spec->type, space), *spec, space)) {
                refuse(table, fmt::format("in preset `{}`, {}", preset.name, *fault));
            }
        }
    }
}

void check_names(const KindTable& table) {
    for (const FieldSpec& spec : table.fields) {
        if (table.find_field(spec.name) != &spec || equal_ignoring_case(spec.name, "kind")) {
            refuse(table, fmt::format("the field name `{}` is taken", spec.name));
        }
        if (spec.only_when && table.find_field(spec.only_when->field) == nullptr) {
            refuse(table,
                   fmt::format("`{}` depends on `{}`, which is no field", spec.name, spec.only_when->field));
        }
    }
    for (const OutputSpec& output : table.outputs) {
        // A trace holds the outputs beside these three.
        const bool traced = output.name == "at" || output.name == "velocity" || output.name == "orientation";
        if (traced || table.find_output(output.name) != &output) {
            refuse(table, fmt::format("the output name `{}` is taken", output.name));
        }
    }
}

}  // namespace

const FieldSpec* KindTable::find_field(std::string_view field) const {
    return find_row(fields, field);
}

const OutputSpec* KindTable::find_output(std::string_view output) const {
    return find_row(outputs, output);
}

const KindTable* Schema::find(std::string_view kind) const {
    for (const auto& table : tables_) {
        if (is_called(table->name, kind)) {
            return table.get();
        }
    }
    return nullptr;
}

const KindTable& Schema::add(KindTable table) {
    if (table.name.empty() || find(table.name) != nullptr) {
        refuse(table, "its name is empty or taken");
    }
    const std::vector<FieldSpec> common = common_fields(table);
    table.fields.insert(table.fields.begin(), common.begin(), common.end());
    check_names(table);
    check_defaults(table, Space::two_d);
    check_defaults(table, Space::three_d);
    return *tables_.emplace_back(std::make_shared<const KindTable>(std::move(table)));
}

}  // namespace fulcrum

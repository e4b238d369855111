#include <cli/reference.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <span>

namespace fulcrum::cli {
namespace {

/// `at`, `rotation`, `parent` and `editing`, with which every table starts.
constexpr std::size_t common_field_count = 4;

struct TypeInfo {
    std::string_view name;
    bool has_numbers = false;
};

TypeInfo info_of(FieldType type) {
    switch (type) {
    case FieldType::flag:
        return {"true or false"};
    case FieldType::number:
        return {"number", true};
    case FieldType::text:
        return {"text"};
    case FieldType::choice:
        return {"choice"};
    case FieldType::choices:
        return {"list of choices"};
    case FieldType::vector:
        return {"vector", true};
    case FieldType::rotation:
        return {"rotation", true};
    case FieldType::range:
        return {"[low, high]", true};
    case FieldType::points:
    case FieldType::outline:
        return {"list of points", true};
    case FieldType::triangles:
        return {"list of [a, b, c]", true};
    case FieldType::color:
        return {"`\"#rrggbb\"`"};
    case FieldType::entity:
        return {"entity"};
    case FieldType::entities:
        return {"list of entities"};
    case FieldType::input:
        return {"constant or signal", true};
    case FieldType::layer:
        return {"layer"};
    case FieldType::layers:
        return {"list of layers"};
    case FieldType::file:
        return {"path"};
    case FieldType::lines:
        return {"list of lines"};
    case FieldType::table:
        return {"map of maps"};
    }
    return {};
}

std::string_view name_of(OutputType type) {
    switch (type) {
    case OutputType::flag:
        return "signal: on or off";
    case OutputType::number:
        return "signal: number";
    case OutputType::entity:
        return "name or null, in traces";
    case OutputType::point:
        return "point or null, in traces";
    case OutputType::points:
        return "list of points, in traces";
    }
    return {};
}

std::string row(const std::vector<std::string>& cells) {
    std::string line = "|";
    for (const std::string& cell : cells) {
        line += ' ';
        for (const char character : cell) {
            line += character == '|' ? "\\|" : std::string(1, character == '\n' ? ' ' : character);
        }
        line += " |";
    }
    return line + '\n';
}

std::string heading_row(const std::vector<std::string>& titles) {
    return '\n' + row(titles) + row(std::vector<std::string>(titles.size(), "---"));
}

std::string code(const Value& value) {
    return value.is_none() ? "none" : fmt::format("`{}`", to_yaml(value));
}

std::string default_of(const FieldSpec& spec) {
    const Value flat = default_value(spec, Space::two_d);
    const Value solid = default_value(spec, Space::three_d);
    return flat == solid ? code(flat) : fmt::format("{} in 2D, {} in 3D", code(flat), code(solid));
}

std::string field_table(std::span<const FieldSpec> fields) {
    if (fields.empty()) {
        return {};
    }
    std::string table = heading_row({"Field", "Type", "Default", "Range", "Unit", "Meaning"});
    for (const FieldSpec& spec : fields) {
        const TypeInfo type = info_of(spec.type);
        const std::string range =
            type.has_numbers ? fmt::format("{:g} to {:g}", spec.min, spec.max) : one_of(spec.options);
        std::string help = spec.help;
        if (spec.only_when) {
            help += fmt::format(" {} when `{}` is {}.", spec.only_when->in_2d_only ? "In 2D, only" : "Only",
                                spec.only_when->field, one_of(spec.only_when->values));
        }
        table +=
            row({backticked(spec.name), std::string(type.name), default_of(spec), range, spec.unit, help});
    }
    return table;
}

std::string section(const KindTable& table) {
    std::string text = fmt::format("\n## {}\n\n{}\n", table.name, table.help);
    text += field_table(std::span(table.fields).subspan(common_field_count));
    if (!table.outputs.empty()) {
        text += heading_row({"Output", "Type", "Meaning"});
    }
    for (const OutputSpec& output : table.outputs) {
        text += row({backticked(output.name), std::string(name_of(output.type)), output.help});
    }
    if (!table.presets.empty()) {
        text += heading_row({"Preset", "Sets"});
    }
    for (const Preset& preset : table.presets) {
        text += row({backticked(preset.name), code(preset.values)});
    }
    return text;
}

}  // namespace

std::string reference(const Schema& schema) {
    std::string page =
        "# Kinds of entity\n\nWritten by `fulcrum reference` from the field tables. A range holds for "
        "each number in a value.\n\n## The level\n";
    page += field_table(level_fields());
    if (!schema.tables().empty()) {
        page += "\n## Every kind\n" +
                field_table(std::span(schema.tables().front()->fields).first(common_field_count));
    }
    for (const auto& table : schema.tables()) {
        page += section(*table);
    }
    return page;
}

}  // namespace fulcrum::cli

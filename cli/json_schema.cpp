#include <cli/json_schema.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/yaml_text.hpp>

namespace fulcrum::cli {
namespace {

using JsonList = Value::List;
using JsonMap = Value::Map;

/// A list of scalars stays on one line.
void append_json(std::string& text, const Value& value, std::size_t indent) {
    if (const auto* words = value.get_if<std::string>()) {
        text += quoted_text(*words);
    } else if (const auto* items = value.get_if<JsonList>()) {
        text += '[';
        for (const Value& item : *items) {
            text += &item == items->data() ? "" : ", ";
            append_json(text, item, indent);
        }
        text += ']';
    } else if (const auto* entries = value.get_if<JsonMap>()) {
        text += '{';
        for (const auto& entry : *entries) {
            text += &entry == entries->data() ? "\n" : ",\n";
            text += std::string(indent + 1, ' ') + quoted_text(entry.first) + ": ";
            append_json(text, entry.second, indent + 1);
        }
        text += entries->empty() ? "}" : "\n" + std::string(indent, ' ') + "}";
    } else {
        text += to_yaml(value);
    }
}

JsonMap of_type(const char* type) {
    return {{"type", type}};
}

JsonMap number_schema(const FieldSpec& spec, const char* type = "number") {
    return {{"type", type}, {"minimum", spec.min}, {"maximum", spec.max}};
}

JsonMap list_schema(JsonMap item) {
    return {{"type", "array"}, {"items", std::move(item)}};
}

JsonMap list_schema(JsonMap item, int least, int most) {
    JsonMap list = list_schema(std::move(item));
    list.insert(list.end(), {{"minItems", least}, {"maxItems", most}});
    return list;
}

JsonMap either(JsonList schemas) {
    return {{"anyOf", std::move(schemas)}};
}

JsonMap or_nothing(JsonMap schema) {
    return either({std::move(schema), JsonMap{{"enum", JsonList{Value{}, "none"}}}});
}

JsonMap options_schema(const std::vector<std::string>& options) {
    return {{"enum", JsonList(options.begin(), options.end())}};
}

JsonMap properties_of(const std::vector<FieldSpec>& fields);

JsonMap object_schema(JsonMap properties) {
    // A merge key brings in the fields of an anchor.
    properties.emplace_back("<<", JsonMap{});
    return {{"type", "object"}, {"properties", std::move(properties)}, {"additionalProperties", false}};
}

JsonMap value_schema(const FieldSpec& spec) {
    JsonMap vector = list_schema(number_schema(spec), 2, 3);
    switch (spec.type) {
    case FieldType::flag:
        return of_type("boolean");
    case FieldType::number:
        return number_schema(spec);
    case FieldType::text:
        return {{"type", JsonList{"string", "number", "boolean"}}};
    case FieldType::entity:
    case FieldType::layer:
    case FieldType::file:
        return of_type("string");
    case FieldType::choice:
        return options_schema(spec.options);
    case FieldType::choices:
        return or_nothing(list_schema(options_schema(spec.options)));
    case FieldType::vector:
        return vector;
    case FieldType::rotation:
        return either({number_schema(spec), list_schema(number_schema(spec), 3, 3)});
    case FieldType::range:
        return list_schema(number_schema(spec), 2, 2);
    case FieldType::points:
    case FieldType::outline:
        return list_schema(vector);
    case FieldType::triangles:
        return list_schema(list_schema(number_schema(spec, "integer"), 3, 3));
    case FieldType::color:
        return {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}, {"format", "color-hex"}};
    case FieldType::entities:
    case FieldType::layers:
        return or_nothing(list_schema(of_type("string")));
    case FieldType::lines:
        return either({list_schema(of_type("string")), of_type("string")});
    case FieldType::input:
        return either({number_schema(spec), of_type("boolean"),
                       JsonMap{{"type", "string"}, {"pattern", "^[^.]+\\.[^.]+$"}}});
    case FieldType::table:
        return {{"type", "object"},
                {"additionalProperties",
                 spec.columns.empty() ? of_type("object") : object_schema(properties_of(spec.columns))}};
    }
    return {};
}

JsonMap properties_of(const std::vector<FieldSpec>& fields) {
    JsonMap properties;
    for (const FieldSpec& spec : fields) {
        JsonMap field = spec.fallback.is_none() ? or_nothing(value_schema(spec)) : value_schema(spec);
        field.emplace_back("description", spec.unit.empty() ? spec.help : spec.help + " (" + spec.unit + ")");
        // A default of three numbers would be a mistake in a 2D level.
        const bool same_in_both_spaces = !spec.fallback_2d && spec.type != FieldType::vector &&
                                         spec.type != FieldType::rotation && spec.type != FieldType::points;
        if (!spec.fallback.is_none() && same_in_both_spaces) {
            field.emplace_back("default", spec.fallback);
        }
        properties.emplace_back(spec.name, std::move(field));
    }
    return properties;
}

/// Each kind's fields hang on an `if`, so that an editor offers only those of the kind that is written.
JsonMap entity_schema(const Schema& schema) {
    JsonList kinds;
    JsonList cases;
    for (const auto& table : schema.tables()) {
        kinds.emplace_back(JsonMap{{"const", table->name}, {"description", table->help}});
        JsonMap properties = properties_of(table->fields);
        properties.emplace_back("kind", JsonMap{});
        const JsonMap is_this_kind{{"properties", JsonMap{{"kind", JsonMap{{"const", table->name}}}}},
                                   {"required", JsonList{"kind"}}};
        cases.emplace_back(JsonMap{{"if", is_this_kind}, {"then", object_schema(std::move(properties))}});
    }
    return {
        {"type", "object"},
        {"properties", JsonMap{{"kind", either(std::move(kinds))}}},
        {"anyOf", JsonList{JsonMap{{"required", JsonList{"kind"}}}, JsonMap{{"required", JsonList{"<<"}}}}},
        {"allOf", std::move(cases)}};
}

}  // namespace

std::string json_schema(const Schema& schema) {
    JsonMap properties{
        {"fulcrum", JsonMap{{"const", format_version}, {"description", "The format's version."}}}};
    const JsonMap own = properties_of(level_fields());
    properties.insert(properties.end(), own.begin(), own.end());
    properties.emplace_back("entities", JsonMap{{"description", "Keyed by name."},
                                                {"type", JsonList{"object", "null"}},
                                                {"additionalProperties", entity_schema(schema)}});

    JsonMap level{{"$schema", "http://json-schema.org/draft-07/schema#"},
                  {"title", "Fulcrum level"},
                  {"required", JsonList{"fulcrum"}}};
    const JsonMap body = object_schema(std::move(properties));
    level.insert(level.end(), body.begin(), body.end());
    std::string text;
    append_json(text, level, 0);
    return text + '\n';
}

}  // namespace fulcrum::cli

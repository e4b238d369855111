#include <cli/json_schema.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/level/project_fields.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/run/input_table.hpp>
#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum::cli {
namespace {

using JsonList = Value::List;
using JsonMap = Value::Map;

constexpr const char* signal_pattern = "^[^.]+\\.[^.]+$";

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
                       JsonMap{{"type", "string"}, {"pattern", signal_pattern}}});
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

JsonMap with(JsonMap schema, const char* key, Value value) {
    schema.emplace_back(key, std::move(value));
    return schema;
}

/// One that may be left with nothing under its key.
JsonMap section(JsonMap schema, const char* help) {
    return with(or_nothing(std::move(schema)), "description", help);
}

JsonMap level_properties(const Schema& schema) {
    return with(properties_of(level_fields()), "entities",
                JsonMap{{"description", "Keyed by name."},
                        {"type", JsonList{"object", "null"}},
                        {"additionalProperties", entity_schema(schema)}});
}

JsonMap variables_schema(const char* help) {
    const JsonMap value =
        either({number_schema({.min = -max_variable, .max = max_variable}), of_type("boolean")});
    return section(with(of_type("object"), "additionalProperties", value), help);
}

JsonMap project_properties(const Schema& schema) {
    JsonMap defaults;
    for (const auto& table : schema.tables()) {
        std::vector<FieldSpec> fields = table->fields;
        std::erase_if(fields, [&](const FieldSpec& spec) { return !can_have_default(spec, *table); });
        defaults.emplace_back(table->name,
                              section(object_schema(properties_of(fields)), table->help.c_str()));
    }
    JsonMap properties = properties_of(project_fields());
    properties.insert(
        properties.end(),
        {{"levels",
          section(list_schema(of_type("string")), "In the order of play, as paths from this folder.")},
         {"defaults",
          section(object_schema(std::move(defaults)), "For every entity of a kind, in every level.")},
         {"variables",
          variables_schema("Numbers that last from one level to the next, as a new game starts.")}});
    return properties;
}

FieldSpec moment_row(const char* name, const char* help) {
    return {.name = name, .fallback = 0, .min = 0, .max = max_run_duration, .unit = "s", .help = help};
}

JsonMap input_row_schema(const Kinds& kinds) {
    JsonMap properties =
        properties_of({moment_row("time", "Each value holds from then until it is changed.")});
    properties.emplace_back("player", with(of_type("string"), "description", "By default, the first."));
    for (const InputSpec& spec : input_table) {
        const bool is_flat = std::holds_alternative<vec2 Input::*>(spec.member);
        JsonMap vector = list_schema(of_type("number"), 2, is_flat ? 2 : 3);
        if (std::holds_alternative<bool Input::*>(spec.member)) {
            properties.emplace_back(spec.name, of_type("boolean"));
        } else {
            properties.emplace_back(spec.name, spec.is_turn ? either({of_type("number"), vector}) : vector);
        }
    }
    for (const GameAction& action : kinds.actions()) {
        properties.emplace_back(action.name, with(of_type("boolean"), "description", action.label));
    }
    return with(object_schema(std::move(properties)), "required", JsonList{"time"});
}

JsonMap expectation_schema() {
    const JsonMap wanted =
        either({of_type("boolean"), of_type("number"), list_schema(of_type("number"), 2, 2)});
    JsonMap properties =
        properties_of({moment_row("by", "It is on, or as `is` says, at some time up to this."),
                       moment_row("at", "It is as `is` says at this time.")});
    properties.insert(properties.end(),
                      {{"signal", with(of_type("string"), "pattern", signal_pattern)},
                       {"is", with(wanted, "description", "True, false, a number or [low, high].")},
                       {"always", with(wanted, "description", "It is so at every step.")},
                       {"never", with(wanted, "description", "It is so at no step.")}});
    JsonList types;
    for (const Expectation::Type type : expectation_types) {
        types.emplace_back(JsonMap{{"required", JsonList{std::string(key_of(type))}}});
    }
    return with(with(object_schema(std::move(properties)), "required", JsonList{"signal"}), "oneOf",
                std::move(types));
}

JsonMap run_properties(const Kinds& kinds) {
    JsonMap change = object_schema(properties_of({moment_row("time", "When the fields change.")}));
    change.insert(change.end(), {{"patternProperties", JsonMap{{signal_pattern, JsonMap{}}}},
                                 {"required", JsonList{"time"}}});
    JsonMap properties = properties_of({moment_row("duration", "How long it is played for.")});
    properties.insert(
        properties.end(),
        {{"level", with(of_type("string"), "description", "A path from this file.")},
         {"rate", with(number_schema({.min = min_step_rate, .max = max_step_rate}, "integer"), "description",
                       "Steps a second.")},
         {"variables", variables_schema("In place of the project's.")},
         {"inputs", section(list_schema(input_row_schema(kinds)), "What the players do.")},
         {"set",
          section(list_schema(std::move(change)), "Changes of fields in play, as `entity.field: value`.")},
         {"expect", section(list_schema(expectation_schema()), "What `fulcrum test` checks.")}});
    return properties;
}

std::string document_schema(const char* title, JsonList required, JsonMap properties) {
    required.insert(required.begin(), "fulcrum");
    properties.emplace(properties.begin(), "fulcrum",
                       JsonMap{{"const", format_version}, {"description", "The format's version."}});
    JsonMap document{{"$schema", "http://json-schema.org/draft-07/schema#"},
                     {"title", title},
                     {"required", std::move(required)}};
    const JsonMap body = object_schema(std::move(properties));
    document.insert(document.end(), body.begin(), body.end());
    std::string text;
    append_json(text, document, 0);
    return text + '\n';
}

}  // namespace

std::string json_schema(SchemaOf file, const Kinds& kinds) {
    if (file == SchemaOf::project) {
        return document_schema("Fulcrum project", {}, project_properties(kinds));
    }
    if (file == SchemaOf::run) {
        return document_schema("Fulcrum run", {"level", "duration"}, run_properties(kinds));
    }
    return document_schema("Fulcrum level", {}, level_properties(kinds));
}

}  // namespace fulcrum::cli

#include <fulcrum/props/field_rows.hpp>

namespace fulcrum::rows {

FieldSpec number(const char* name, Value fallback, Quantity quantity, const char* help) {
    return {.name = name,
            .type = FieldType::number,
            .fallback = std::move(fallback),
            .min = quantity.min,
            .max = quantity.max,
            .unit = quantity.unit,
            .help = help};
}

FieldSpec flag(const char* name, bool fallback, const char* help) {
    return {.name = name, .type = FieldType::flag, .fallback = fallback, .help = help};
}

FieldSpec choice(const char* name, std::vector<std::string> options, const char* help) {
    Value first = options.front();
    return {.name = name,
            .type = FieldType::choice,
            .fallback = std::move(first),
            .options = std::move(options),
            .help = help};
}

FieldSpec vector(const char* name, Value::List fallback, Quantity quantity, const char* help) {
    FieldSpec spec = number(name, std::move(fallback), quantity, help);
    spec.type = FieldType::vector;
    return spec;
}

FieldSpec size(Value::List fallback, const char* help) {
    return vector("size", std::move(fallback), length, help);
}

FieldSpec input(const char* name, Value fallback, const char* help) {
    FieldSpec spec = number(name, std::move(fallback), fraction, help);
    spec.type = FieldType::input;
    return spec;
}

FieldSpec color() {
    return {.name = "color", .type = FieldType::color, .help = "In place of the usual one."};
}

std::vector<FieldSpec> layers(const char* layer, Value::List ignores,
                              std::optional<Value::List> ignores_in_2d) {
    FieldSpec ignored{.name = "ignores",
                      .type = FieldType::layers,
                      .fallback = std::move(ignores),
                      .help = "The layers that it passes through."};
    if (ignores_in_2d) {
        ignored.fallback_2d = Value{std::move(*ignores_in_2d)};
    }
    return {{.name = "layer", .type = FieldType::layer, .fallback = layer, .help = "Its collision layer."},
            std::move(ignored)};
}

void add(KindTable& table, const char* group, std::vector<FieldSpec> fields) {
    for (FieldSpec& field : fields) {
        field.group = group;
        table.fields.push_back(std::move(field));
    }
}

}  // namespace fulcrum::rows

#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/entity_facts.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>

namespace fulcrum {
namespace {

/// The text that a value is, or lists.
std::vector<std::string_view> words_in(const Value& value) {
    std::vector<std::string_view> words;
    if (const auto* word = value.get_if<std::string>()) {
        words.emplace_back(*word);
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            if (const auto* listed = item.get_if<std::string>()) {
                words.emplace_back(*listed);
            }
        }
    }
    return words;
}

bool names_layers(const FieldSpec& spec) {
    return spec.type == FieldType::layer || spec.type == FieldType::layers;
}

bool names_entities(const FieldSpec& spec) {
    return spec.type == FieldType::entity || spec.type == FieldType::entities ||
           spec.type == FieldType::input;
}

}  // namespace

EntityFacts facts_of(std::shared_ptr<const Entity> entity, const Schema& schema, Setting setting,
                     LayerNumbers& layer_numbers) {
    EntityFacts facts{.entity = std::move(entity)};
    const Entity& it = *facts.entity;
    facts.table = schema.find(it.kind);
    facts.mistakes = validate(it, schema, setting);
    facts.local_pose = local_pose(it, setting.space);
    if (facts.table == nullptr) {
        return facts;
    }

    const auto use_layers = [&](const Value& layers, SourcePosition position) {
        for (const std::string_view layer : words_in(layers)) {
            const auto numbered = layer_numbers.try_emplace(std::string(layer), layer_numbers.size()).first;
            facts.layers.push_back({&*numbered, position});
        }
    };
    for (const FieldSpec& spec : facts.table->fields) {
        if (names_layers(spec) && it.find(spec.name) == nullptr) {
            use_layers(Fields(it, *facts.table, setting).value(spec.name), {});
        }
    }
    for (const Field& field : it.fields) {
        const FieldSpec* spec = facts.table->find_field(field.name);
        if (spec == nullptr || !(names_layers(*spec) || names_entities(*spec)) ||
            value_fault(field.value, *spec, setting.space)) {
            continue;
        }
        if (names_layers(*spec)) {
            use_layers(field.value, field.position);
            continue;
        }
        for (const std::string_view word : words_in(field.value)) {
            facts.mentions.push_back({word, &field, spec});
        }
    }
    return facts;
}

}  // namespace fulcrum

#include <fulcrum/base/findings.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/yaml_form.hpp>
#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/run/field_changes.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

/// A run is read without its level, so its values could not be read by their fields' types then.
Value read_as(const Value& value, const FieldSpec& spec) {
    const yaml::Document document(to_yaml(Value::List{value}), "");
    return yaml::read_value(*document.root().children().front(), spec, document);
}

}  // namespace

std::optional<FieldChange> checked_change(FieldChange change, const Simulation& sim, Findings& findings) {
    const std::optional<EntityId> entity = sim.try_find(change.entity);
    if (!entity) {
        std::vector<std::string> names;
        for (const EntityId other : sim.entities()) {
            names.push_back(sim.name(other));
        }
        findings.error(change.position, fmt::format("the level has no entity {}{}", backticked(change.entity),
                                                    did_you_mean(change.entity, names)));
        return std::nullopt;
    }
    const KindTable& table = sim.kind(*entity);
    const FieldSpec* spec = table.find_field(change.field);
    if (spec == nullptr) {
        findings.error(change.position, fmt::format("{} has no field {}{}", backticked(change.entity),
                                                    backticked(change.field),
                                                    did_you_mean(change.field, names_of(table.fields))));
        return std::nullopt;
    }
    change.field = spec->name;
    if (change.value.is_none() || !value_fault(change.value, *spec, sim.space())) {
        return change;
    }
    change.value = read_as(change.value, *spec);
    if (const auto fault = value_fault(change.value, *spec, sim.space())) {
        findings.error(change.position, *fault);
        return std::nullopt;
    }
    return change;
}

}  // namespace fulcrum

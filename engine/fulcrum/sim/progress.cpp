#include <fulcrum/sim/progress.hpp>
#include <fulcrum/sim/prop.hpp>

namespace fulcrum {

Variables variables_of(const Simulation& sim) {
    Variables variables = starting_variables(sim.setting());
    for (const EntityId entity : sim.entities()) {
        const auto* holder = sim.prop_as<VariableHolder>(entity);
        if (holder != nullptr && variables.contains(holder->variable_name())) {
            variables[holder->variable_name()] = holder->variable_value();
        }
    }
    return variables;
}

std::optional<std::filesystem::path> next_level(const Simulation& sim) {
    for (const EntityId entity : sim.entities()) {
        if (const auto* exit = sim.prop_as<Exit>(entity); exit != nullptr && exit->leads_to()) {
            return exit->leads_to();
        }
    }
    return std::nullopt;
}

}  // namespace fulcrum

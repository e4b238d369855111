#pragma once

// What a game takes from one level to the next.

#include <fulcrum/level/project.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

/// A prop that is also this stands for one of the project's variables.
class VariableHolder {
public:
    virtual ~VariableHolder() = default;

    virtual const std::string& variable_name() const = 0;
    virtual double variable_value() const = 0;
};

/// A prop that is also this can say which level comes next.
class Exit {
public:
    virtual ~Exit() = default;

    /// Nothing until it has been reached, or if it names none.
    virtual std::optional<std::filesystem::path> leads_to() const = 0;
};

/// The value that each of the project's variables has now. See `with_variables` for how they start.
Variables variables_of(const Simulation& sim);

/// The level that a goal which has been reached names as its `next`, if any does.
std::optional<std::filesystem::path> next_level(const Simulation& sim);

}  // namespace fulcrum

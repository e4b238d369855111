#pragma once

#include <fulcrum/base/findings.hpp>
#include <fulcrum/run/run.hpp>
#include <fulcrum/sim/simulation.hpp>

namespace fulcrum {

/// The change with its field and its value spelled as the kind's table spells them. Nothing, and a finding,
/// if the simulation has no such entity or the value does not suit the field by itself.
std::optional<FieldChange> checked_change(FieldChange change, const Simulation& sim, Findings& findings);

}  // namespace fulcrum

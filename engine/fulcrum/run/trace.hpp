#pragma once

#include <fulcrum/sim/simulation.hpp>

#include <string>

namespace fulcrum {

/// The present tick as one line of JSON, with every entity that moves or has outputs.
std::string trace_line(const Simulation& sim);

}  // namespace fulcrum

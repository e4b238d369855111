#pragma once

#include <fulcrum/run/run.hpp>

namespace fulcrum {

/// As a row of a file's `expect`.
Value::Map to_map(const Expectation& expectation);

/// "on", "off" or a number. Nothing for a range.
std::optional<std::string> single_state(const Wanted& wanted);

/// What it asks of its signal: "to be on by 8 s", or "always to be 0".
std::string describe(const Expectation& expectation);

}  // namespace fulcrum

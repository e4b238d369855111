#pragma once

#include <fulcrum/level/value.hpp>

#include <string>

namespace fulcrum {

/// One line of flow-style YAML that reads back as this value. Numbers are the shortest that do.
std::string to_yaml(const Value& value);

}  // namespace fulcrum

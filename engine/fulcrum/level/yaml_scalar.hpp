#pragma once

#include <fulcrum/level/value.hpp>

#include <optional>
#include <string_view>

namespace fulcrum::yaml {

/// A number as YAML 1.2 spells them: `010` is ten, `0o10` eight, `.5` a half, and `1_000` is none.
std::optional<double> parse_number(std::string_view text);

/// What text without quotes stands for: none, a flag, a number, or else itself.
Value plain_value(std::string_view text);

}  // namespace fulcrum::yaml

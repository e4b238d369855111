#pragma once

#include <fulcrum/level/value.hpp>

#include <string>
#include <string_view>

namespace fulcrum {

/// One line of flow-style YAML that reads back as this value. Numbers are the shortest that do.
std::string to_yaml(const Value& value);

/// Where text is going in a file, so that long lists can be broken into lines.
struct Wrapping {
    std::size_t column = 0;  ///< Where the value starts.
    std::size_t indent = 0;  ///< Of each further line.
    std::string_view newline = "\n";
};

std::string to_yaml(const Value& value, const Wrapping& wrapping);

/// The shortest decimal that reads back as this finite number, in YAML and in JSON.
std::string number_text(double number);

/// In double quotes, with escapes that YAML and JSON share.
std::string quoted_text(std::string_view text);

}  // namespace fulcrum

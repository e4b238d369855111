#pragma once

#include <fulcrum/level/level_file.hpp>
#include <support/text.hpp>

#include <string>
#include <string_view>

namespace fulcrum::test {

/// A few kinds that between them use every type of field.
const Schema& sample_schema();

/// A level as a person would write it.
extern const std::string sample_level;

Level parsed(std::string_view text);

/// Every diagnostic that reading gives, thrown or not, one to a line.
std::string complaints(std::string_view text);

std::string with_line_ends(std::string_view text, std::string_view newline);

/// With a byte order mark.
std::string as_utf16(std::u16string_view text, bool big_endian);

}  // namespace fulcrum::test

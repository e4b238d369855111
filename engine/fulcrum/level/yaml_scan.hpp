#pragma once

// yaml-cpp says only where each thing starts. These find the rest in the text, whose last line must be ended.

#include <cstddef>
#include <optional>
#include <string_view>

namespace fulcrum::yaml {

inline constexpr std::string_view white_space = " \t\r\n";

std::size_t line_start(std::string_view text, std::size_t offset);

/// Just past the line break.
std::size_t line_end(std::string_view text, std::size_t offset);

/// Past white space, comments and any of the characters in `also`.
std::size_t skip_gap(std::string_view text, std::size_t offset, std::string_view also = {});

/// Past an anchor, an alias or a tag.
std::size_t word_end(std::string_view text, std::size_t offset);

/// Past the anchor and the tag that may come before a value.
std::size_t skip_properties(std::string_view text, std::size_t offset);

/// Past the quote that closes the one at `offset`, if any does.
std::optional<std::size_t> quoted_end(std::string_view text, std::size_t offset);

/// Past a scalar without quotes, which differs from its value in white space alone.
std::size_t unquoted_end(std::string_view text, std::size_t offset, std::string_view value);

}  // namespace fulcrum::yaml

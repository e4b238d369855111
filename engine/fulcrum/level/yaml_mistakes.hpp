#pragma once

// The mistakes in YAML's own syntax that people make, put in their terms and at the line to mend.

#include <fulcrum/base/diagnostic.hpp>

#include <string>
#include <string_view>

namespace fulcrum::yaml {

inline constexpr std::string_view tab_cause = "a tab indents this line; YAML indents with spaces";
inline constexpr std::string_view open_quote_cause = "this quote is never closed";

std::string too_deep_cause();

/// Throws FileError for what a parser had better not see: conflict markers, and brackets without end.
void check_before_parsing(std::string_view text, const std::string& file);

/// Whether the white space that starts the line at `offset` holds a tab.
bool is_indented_with_tab(std::string_view text, std::size_t offset);

/// The likeliest cause of the parser's complaint at an offset.
FileError explain_syntax_error(std::string_view text, const std::string& file, std::size_t offset,
                               const std::string& complaint);

}  // namespace fulcrum::yaml

#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// Keys and keywords are ASCII, so these two leave other letters as they are.
std::string lower_case(std::string_view text);
bool equal_ignoring_case(std::string_view a, std::string_view b);

/// Valid UTF-8 on one line, with whatever a terminal would hide or obey spelled out, as `<U+001B>`.
std::string printable(std::string_view text);

/// A user's word for a message: in backticks, and cut short if it is long.
std::string backticked(std::string_view text);

/// As "`a`, `b` or `c`".
std::string one_of(const std::vector<std::string>& words);

/// The candidate that is a slip away from the word, if any is.
std::optional<std::string> closest_word(std::string_view word, const std::vector<std::string>& candidates);

/// "; did you mean `mass`?" if there is a closest word; else empty.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

}  // namespace fulcrum

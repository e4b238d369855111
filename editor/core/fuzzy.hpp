#pragma once

#include <optional>
#include <string_view>

namespace fulcrum::editor {

/// None unless the letters of the query all come in the text, in order and in any case. Otherwise higher for
/// letters that start words or follow one another, and for a shorter text. Spaces in the query are ignored.
std::optional<int> fuzzy_score(std::string_view query, std::string_view text);

}  // namespace fulcrum::editor

#pragma once

#include <string>
#include <string_view>

namespace fulcrum::test {

inline bool mentions(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// With the first `from` replaced. Throws std::out_of_range if there is none.
inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
    return text.replace(text.find(from), from.size(), to);
}

}  // namespace fulcrum::test

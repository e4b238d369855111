#include <editor/core/fuzzy.hpp>
#include <fulcrum/base/text.hpp>

#include <algorithm>
#include <limits>
#include <string>
#include <vector>

namespace fulcrum::editor {

std::optional<int> fuzzy_score(std::string_view query, std::string_view text) {
    constexpr int word_start_bonus = 80;
    constexpr int first_letter_bonus = 100;
    constexpr int run_bonus = 100;
    constexpr int impossible = std::numeric_limits<int>::min() / 2;
    constexpr std::string_view separators = " _:./-";

    std::string wanted = lower_case(query);
    std::erase(wanted, ' ');
    if (wanted.empty()) {
        return 0;
    }
    const std::string letters = lower_case(text);
    // The best score for the query so far, with its last letter at each place in the text.
    std::vector<int> ending_at(letters.size(), impossible);
    for (std::size_t matched = 0; matched < wanted.size(); ++matched) {
        int best_before = matched == 0 ? 0 : impossible;
        int just_before = impossible;
        for (std::size_t at = 0; at < letters.size(); ++at) {
            const int old = ending_at[at];
            ending_at[at] = impossible;
            if (letters[at] == wanted[matched] && best_before != impossible) {
                const bool starts_word = at > 0 && separators.find(letters[at - 1]) != std::string_view::npos;
                const int bonus = at == 0 ? first_letter_bonus : (starts_word ? word_start_bonus : 0);
                ending_at[at] = std::max(best_before, just_before + run_bonus) + bonus;
            }
            best_before = std::max(best_before, old);
            just_before = old;
        }
    }
    const auto best = std::ranges::max_element(ending_at);
    if (best == ending_at.end() || *best == impossible) {
        return std::nullopt;
    }
    return *best - static_cast<int>(letters.size());
}

}  // namespace fulcrum::editor

#include <fulcrum/base/text.hpp>
#include <fulcrum/base/unicode.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace fulcrum {
namespace {

constexpr std::size_t longest_quotation = 60;

char lower(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// How many letters must be added, dropped, changed or swapped with a neighbour to turn `a` into `b`.
std::size_t slips_between(const std::u32string& a, const std::u32string& b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    std::vector<std::size_t> above = row;
    std::vector<std::size_t> two_above = row;
    for (std::size_t i = 1; i <= a.size(); ++i) {
        two_above.swap(above);
        above.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + change});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], two_above[j - 2] + 1);
            }
        }
    }
    return row.back();
}

}  // namespace

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    std::transform(lowered.begin(), lowered.end(), lowered.begin(), lower);
    return lowered;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
    return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                      [](char x, char y) { return lower(x) == lower(y); });
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char32_t code : to_code_points(text)) {
        if (is_invisible(code)) {
            shown += fmt::format("<U+{:04X}>", static_cast<unsigned>(code));
        } else {
            append_utf8(shown, code);
        }
    }
    return shown;
}

std::string backticked(std::string_view text) {
    if (text.size() <= longest_quotation) {
        return fmt::format("`{}`", text);
    }
    std::size_t cut = longest_quotation;
    while (cut > 0 && is_continuation(text[cut])) {
        --cut;
    }
    return fmt::format("`{}...`", text.substr(0, cut));
}

std::string one_of(const std::vector<std::string>& words) {
    std::string list;
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (i > 0) {
            list += i + 1 == words.size() ? " or " : ", ";
        }
        list += backticked(words[i]);
    }
    return list;
}

std::optional<std::string> closest_word(std::string_view word, const std::vector<std::string>& candidates) {
    if (word.size() > longest_quotation) {
        return std::nullopt;
    }
    constexpr std::size_t letters_to_a_slip = 3;
    const std::u32string typed = folded(word);
    std::size_t fewest = std::max<std::size_t>(1, typed.size() / letters_to_a_slip) + 1;
    const std::string* best = nullptr;
    for (const std::string& candidate : candidates) {
        const std::size_t slips = slips_between(typed, folded(candidate));
        if (slips < fewest && slips < typed.size()) {
            fewest = slips;
            best = &candidate;
        }
    }
    return best != nullptr ? std::optional{*best} : std::nullopt;
}

std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
    const std::optional<std::string> meant = closest_word(word, candidates);
    return meant ? fmt::format("; did you mean {}?", backticked(*meant)) : "";
}

}  // namespace fulcrum

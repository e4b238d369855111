#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/name_words.hpp>

#include <algorithm>

namespace fulcrum {

NameWords::NameWords(std::string_view name) {
    const auto is_small = [name](std::size_t at) {
        return at < name.size() && name[at] >= 'a' && name[at] <= 'z';
    };
    const auto is_capital = [name](std::size_t at) {
        return at < name.size() && name[at] >= 'A' && name[at] <= 'Z';
    };
    std::size_t start = 0;
    for (std::size_t at = 0; at <= name.size(); ++at) {
        const bool is_letter = is_small(at) || is_capital(at);
        const bool starts_word = at > start && is_capital(at) && (is_small(at - 1) || is_small(at + 1));
        if (!is_letter || starts_word) {
            if (at > start) {
                words_.push_back(lower_case(name.substr(start, at - start)));
            }
            start = is_letter ? at : at + 1;
        }
    }
}

bool NameWords::has(std::string_view word) const {
    for (std::size_t at = 0; at < words_.size(); ++at) {
        const std::string& first = words_[at];
        const bool is_pair =
            at + 1 < words_.size() && word.starts_with(first) && word.substr(first.size()) == words_[at + 1];
        if (first == word || is_pair) {
            return true;
        }
    }
    return false;
}

bool NameWords::has_any(std::initializer_list<std::string_view> words) const {
    return std::ranges::any_of(words, [this](std::string_view word) { return has(word); });
}

}  // namespace fulcrum

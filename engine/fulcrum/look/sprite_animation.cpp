#include <fulcrum/look/sprite_animation.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <numeric>

namespace fulcrum {
namespace {

template <typename Number>
std::optional<Number> parse_all_of(std::string_view word) {
    Number number{};
    const char* end = word.data() + word.size();
    const auto [stop, error] = std::from_chars(word.data(), end, number);
    return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

}  // namespace

FrameTimes::FrameTimes(const std::vector<double>& durations, bool loops)
    : ends_(durations.size()), loops_(loops) {
    std::partial_sum(durations.begin(), durations.end(), ends_.begin());
}

std::size_t FrameTimes::step_at(double time) const {
    if (ends_.size() <= 1) {
        return 0;
    }
    // A frame that lasts a whole number of steps must not gain or lose one by rounding.
    constexpr double rounding = 1e-7;
    const double since = std::max(time, 0.0) + rounding;
    const double within = loops_ ? std::fmod(since, length()) : since;
    const auto past = static_cast<std::size_t>(std::ranges::upper_bound(ends_, within) - ends_.begin());
    return std::min(past, ends_.size() - 1);
}

std::vector<std::string_view> words_in(std::string_view text) {
    constexpr std::string_view gaps = " ,\t";
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(gaps); start != std::string_view::npos;) {
        const std::size_t end = std::min(text.find_first_of(gaps, start), text.size());
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(gaps, end);
    }
    return words;
}

std::optional<std::uint32_t> parse_whole_number(std::string_view word) {
    return parse_all_of<std::uint32_t>(word);
}

std::optional<std::vector<std::uint32_t>> parse_frames(std::string_view text) {
    std::vector<std::uint32_t> frames;
    for (const std::string_view word : words_in(text)) {
        const std::size_t dash = word.find('-');
        const auto first = parse_whole_number(word.substr(0, dash));
        const auto last = dash == std::string_view::npos ? first : parse_whole_number(word.substr(dash + 1));
        if (!first || !last) {
            return std::nullopt;
        }
        frames.push_back(*first);
        while (frames.back() != *last && frames.size() <= max_animation_frames) {
            frames.push_back(*last > *first ? frames.back() + 1 : frames.back() - 1);
        }
        if (frames.size() > max_animation_frames) {
            return std::nullopt;
        }
    }
    return frames.empty() ? std::nullopt : std::optional{std::move(frames)};
}

std::optional<std::vector<double>> parse_durations(std::string_view text) {
    constexpr double shortest = 0.001;
    constexpr double longest = 3600;
    std::vector<double> durations;
    for (const std::string_view word : words_in(text)) {
        const double seconds = parse_all_of<double>(word).value_or(0);
        if (std::isnan(seconds) || seconds < shortest || seconds > longest) {
            return std::nullopt;
        }
        durations.push_back(seconds);
    }
    return durations;
}

}  // namespace fulcrum

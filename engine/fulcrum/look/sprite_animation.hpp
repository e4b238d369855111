#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace fulcrum {

inline constexpr std::size_t max_animation_frames = 4096;

/// When each of an animation's steps is shown.
class FrameTimes {
public:
    FrameTimes() = default;
    /// In seconds, each above zero.
    FrameTimes(const std::vector<double>& durations, bool loops);

    double length() const { return ends_.empty() ? 0 : ends_.back(); }
    bool loops() const { return loops_; }

    /// Counted from 0. One that does not loop stays at its last.
    std::size_t step_at(double time) const;

private:
    std::vector<double> ends_;
    bool loops_ = true;
};

/// From numbers and ranges, such as "0-3 5 7-6". Nothing if it is anything else, is empty, or is too long.
std::optional<std::vector<std::uint32_t>> parse_frames(std::string_view text);

/// From seconds, such as "0.1 0.25". Nothing unless each is from a millisecond to an hour.
std::optional<std::vector<double>> parse_durations(std::string_view text);

/// What lies between spaces and commas.
std::vector<std::string_view> words_in(std::string_view text);

/// Nothing unless it is all digits, and fits.
std::optional<std::uint32_t> parse_whole_number(std::string_view word);

}  // namespace fulcrum

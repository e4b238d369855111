#include <fulcrum/run/run.hpp>

#include <cmath>

namespace fulcrum {

std::string_view key_of(Expectation::Type type) {
    constexpr std::array<std::string_view, expectation_types.size()> keys{"by", "at", "always", "never"};
    return keys.at(static_cast<std::size_t>(type));
}

std::int64_t Run::tick_at(double time) const {
    return std::llround(time * rate);
}

double Run::time_at(std::int64_t tick) const {
    // Either way the rounding is under a sixth of a tick.
    constexpr int finest_rate_in_milliseconds = 300;
    const double parts = rate <= finest_rate_in_milliseconds ? 1e3 : 1e4;
    return std::round(static_cast<double>(tick) * parts / rate) / parts;
}

}  // namespace fulcrum

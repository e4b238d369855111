#pragma once

#include <algorithm>
#include <cstdint>

namespace fulcrum::solving {

/// Runs out when a search has gone too long for nothing. It counts in steps, which unlike time are the same
/// on every machine.
class Patience {
public:
    Patience(std::int64_t length, std::int64_t now) : length_(length), end_(now + length) {}

    void renew(std::int64_t now) { end_ = now + length_; }

    /// For a small gain, such as a square metre of new ground.
    void extend(std::int64_t now, int gains = 1) {
        constexpr int gains_to_renew = 400;
        end_ = std::min(std::max(end_, now) + gains * length_ / gains_to_renew, now + length_);
    }

    bool is_out(std::int64_t now) const { return now > end_; }

private:
    std::int64_t length_;
    std::int64_t end_;
};

}  // namespace fulcrum::solving

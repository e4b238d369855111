#pragma once

#include <fulcrum/base/hasher.hpp>
#include <fulcrum/geometry/math.hpp>

#include <optional>
#include <type_traits>

namespace fulcrum {

/// Where the output is a velocity, as in a drive, `kp` is in 1/s, `ki` in 1/s², and `kd` has no unit.
struct PidGains {
    float kp = 10;  ///< On the error.
    float ki = 0;   ///< On the error summed over time.
    float kd = 0;   ///< Against the measurement's rate of change.
};

/// A proportional, integral and derivative controller of a float, a vec3 or a quat.
///
/// The derivative is of the measurement, so a jump of the target gives no kick. The integral stops growing
/// while the output is at its limit, so it does not wind up.
template <typename T>
class Pid {
public:
    /// For rotations, an axis in the world times an amount.
    using Output = std::conditional_t<std::is_same_v<T, quat>, vec3, T>;

    /// `filter_time` is the time constant, in seconds, of the low-pass filter on the derivative.
    explicit Pid(const PidGains& gains = {}, float filter_time = 0.05F)
        : gains_(gains), filter_time_(filter_time) {}

    /// Advances by `dt`, which is above zero. The output is no longer than `limit`.
    Output update(const T& target, const T& measured, float dt, float limit = unlimited);

    /// What has been integrated so far keeps its effect, so tuning in motion causes no jolt.
    void set_gains(const PidGains& gains) { gains_ = gains; }

    /// Forgets the past.
    void reset();

    void hash(Hasher& hasher) const;

private:
    PidGains gains_;
    float filter_time_;
    Output integral_{0};  ///< Already multiplied by `ki`.
    Output rate_{0};
    std::optional<T> last_measured_;
};

extern template class Pid<float>;
extern template class Pid<vec3>;
extern template class Pid<quat>;

}  // namespace fulcrum

#include <fulcrum/control/pid.hpp>
#include <fulcrum/geometry/hashing.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

template <typename T>
T difference(const T& to, const T& from) {
    return to - from;
}

vec3 difference(const quat& to, const quat& from) {
    return rotation_vector(to * glm::conjugate(from));
}

float limited(float value, float limit) {
    return std::clamp(value, -limit, limit);
}

vec3 limited(vec3 value, float limit) {
    return clamp_length(value, limit);
}

void add(Hasher& hasher, float value) {
    hasher.add(value);
}

void add(Hasher& hasher, vec3 value) {
    hash(hasher, value);
}

void add(Hasher& hasher, quat value) {
    hash(hasher, Pose{.rotation = value});
}

}  // namespace

template <typename T>
typename Pid<T>::Output Pid<T>::update(const T& target, const T& measured, float dt, float limit) {
    if (last_measured_) {
        const Output raw_rate = difference(measured, *last_measured_) / dt;
        rate_ += (raw_rate - rate_) * (dt / (filter_time_ + dt));
    }
    last_measured_ = measured;

    const Output error = difference(target, measured);
    const Output direct = error * gains_.kp - rate_ * gains_.kd;

    // The integral may always bring the output back, but may take it no further out than the limit.
    const Output grown = integral_ + error * (gains_.ki * dt);
    const float allowed = std::max(limit, glm::length(direct + integral_));
    if (glm::length(direct + grown) <= allowed) {
        integral_ = grown;
    } else if (glm::length(direct + integral_) < limit) {
        integral_ = limited(direct + grown, limit) - direct;
    }
    integral_ = limited(integral_, limit);
    return limited(direct + integral_, limit);
}

template <typename T>
void Pid<T>::reset() {
    *this = Pid{gains_, filter_time_};
}

template <typename T>
void Pid<T>::hash(Hasher& hasher) const {
    add(hasher, integral_);
    add(hasher, rate_);
    if (last_measured_) {
        add(hasher, *last_measured_);
    }
}

template class Pid<float>;
template class Pid<vec3>;
template class Pid<quat>;

}  // namespace fulcrum

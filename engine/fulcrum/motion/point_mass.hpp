#pragma once

#include <fulcrum/motion/integrator.hpp>

#include <stdexcept>

namespace fulcrum {

/// A mass with no size, for things that need no rigid body: sparks, a pendulum's bob, a predicted path.
template <typename Vector, typename Scalar = float>
class PointMass {
public:
    /// Throws std::invalid_argument unless the mass is above zero.
    explicit PointMass(Scalar mass, const Motion<Vector>& start = {}) : mass_(mass), motion_(start) {
        if (!(mass > 0)) {
            throw std::invalid_argument("a point mass must be above zero");
        }
    }

    /// In N·s. It acts during the next step alone, and changes the velocity by `impulse / mass` at any rate.
    void add_impulse(const Vector& impulse) { impulse_ += impulse; }

    /// One step under `force(position, velocity)`, in newtons.
    template <typename Force>
    void step(Integrator method, Scalar dt, Force&& force) {
        const Vector kick = impulse_ / dt;
        impulse_ = Vector{0};
        motion_ = integrate(method, motion_, dt, [&](const Vector& position, const Vector& velocity) {
            return (force(position, velocity) + kick) / mass_;
        });
    }

    const Motion<Vector>& motion() const { return motion_; }

private:
    Scalar mass_;
    Motion<Vector> motion_;
    Vector impulse_{0};
};

}  // namespace fulcrum

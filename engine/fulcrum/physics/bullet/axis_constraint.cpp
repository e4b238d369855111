#include <fulcrum/physics/bullet/axis_constraint.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum::bullet {

using glm::dvec3;

Twist AxisJoint::locking_impulse() const {
    Twist total{};
    for (const Row& row : std::span{rows_}.first(locked_rows)) {
        add_scaled(total, row.direction, row.impulse);
    }
    return total;
}

void AxisJoint::prepare(float dt) {
    last_locking_impulse_ = locking_impulse();
    const Pose body = from_bt(m_rbA.getWorldTransform());
    const Pose base = from_bt(m_rbB.getWorldTransform());
    const Pose on_body = body * setup().in_body;
    const Pose on_base = base * setup().in_base;
    const glm::dmat3 axes{glm::mat3_cast(on_base.rotation)};
    const bool hinge = setup().type == JointType::hinge;

    const dvec3 body_arm{on_body.position - body.position};
    const dvec3 base_arm{on_body.position - base.position};
    const dvec3 offset{on_body.position - on_base.position};
    const dvec3 twist = hinge ? glm::cross(axes[2], dvec3{on_body.rotation * z_axis})
                              : dvec3{rotation_vector(on_body.rotation * glm::conjugate(on_base.rotation))};
    const dvec3 drift =
        bend(body_arm, from_lanes(last_body_spin_), dt) - bend(base_arm, from_lanes(last_base_spin_), dt);
    const auto along = [&](dvec3 axis) {
        return Row{.direction = {axis, glm::cross(body_arm, axis), -axis, -glm::cross(base_arm, axis)},
                   .speed = -glm::dot(drift, axis),
                   .mending = correcting_speed(glm::dot(offset, axis), dt)};
    };
    const auto about = [&](dvec3 axis) {
        return Row{.direction = {dvec3{0}, axis, dvec3{0}, -axis},
                   .mending = correcting_speed(glm::dot(twist, axis), dt)};
    };
    rows_ = {about(axes[0]),
             about(axes[1]),
             along(axes[0]),
             along(axes[1]),
             hinge ? along(axes[2]) : about(axes[2]),
             hinge ? about(axes[2]) : along(axes[2])};
    rows_.back().speed = 0;
    rows_.back().mending = 0;
    decouple_rows();
    rank_motors(dt);
}

void AxisJoint::rank_motors(double dt) {
    slowest_first_.clear();
    for (Motor& motor : motors()) {
        motor.impulse = 0;
        if (motor.command.max_effort > 0) {
            slowest_first_.push_back({.motor = &motor, .cap = motor.command.max_effort * dt});
        }
    }
    std::ranges::sort(slowest_first_, {}, [](const RankedMotor& ranked) {
        return std::pair{ranked.motor->command.speed, ranked.motor};
    });
    for (std::size_t place = slowest_first_.size(); place-- > 1;) {
        slowest_first_[place - 1].faster_caps = slowest_first_[place].faster_caps + slowest_first_[place].cap;
    }
}

/// Gram-Schmidt, with the inverse mass as the inner product.
void AxisJoint::decouple_rows() {
    for (std::size_t i = 0; i < rows_.size(); ++i) {
        Row& row = rows_[i];
        for (const Row& earlier : std::span{rows_}.first(i)) {
            const double shared = dot(row.direction, earlier.response) * earlier.mass;
            add_scaled(row.direction, earlier.direction, -shared);
            row.speed -= shared * earlier.speed;
            row.mending -= shared * earlier.mending;
        }
        weigh(row);
    }
}

void AxisJoint::warm_start(btSolverBody& body, btSolverBody& base) {
    PackedTwist change;
    for (Row& row : std::span{rows_}.first(locked_rows)) {
        row.impulse = warm_share * dot(last_locking_impulse_, row.response) * row.mass;
        change += row.response_to(row.impulse);
    }
    free_impulse_ *= warm_share;
    change += rows_.back().response_to(free_impulse_);
    change_velocities(body, base, change);
}

[[gnu::flatten]] void AxisJoint::mend(btSolverBody& body, btSolverBody& base) {
    const PackedTwist push{to_lanes(body.m_pushVelocity), to_lanes(body.m_turnVelocity),
                           to_lanes(base.m_pushVelocity), to_lanes(base.m_turnVelocity)};
    PackedTwist change;
    for (const Row& row : std::span{rows_}.first(locked_rows)) {
        change += row.response_to((row.mending - row.speed_of(push)) * row.mass);
    }
    // A push may move the joint the way that it is free to go, but not through a stop.
    const Row& free = rows_.back();
    const double momentum = (free.speed_of(push) - free.mending) * free.mass;
    change += free.response_to(stopping_impulse(momentum, free.mass, step()));
    add_to(body.m_pushVelocity, change.body_linear);
    add_to(body.m_turnVelocity, change.body_angular);
    add_to(base.m_pushVelocity, change.base_linear);
    add_to(base.m_turnVelocity, change.base_angular);
}

/// Each motor pushes with all it has toward its own speed, but for one at most, which gets its way. This
/// tries them from the slowest up, and returns their impulse in all.
double AxisJoint::run_motors(double momentum, double mass) {
    double total = 0;
    for (const auto& [motor, cap, faster_caps] : slowest_first_) {
        const double impulse =
            std::clamp(motor->command.speed * mass - faster_caps - momentum - total, -cap, cap);
        motor->impulse = impulse;
        total += impulse;
    }
    return total;
}

[[gnu::flatten]] void AxisJoint::solveConstraintObsolete(btSolverBody& body, btSolverBody& base,
                                                         btScalar dt) {
    const PackedTwist velocity = velocities(body, base);
    PackedTwist change;
    for (Row& row : std::span{rows_}.first(locked_rows)) {
        const double impulse = (row.speed - row.speed_of(velocity)) * row.mass;
        row.impulse += impulse;
        change += row.response_to(impulse);
    }

    // From the speed that the joint would have with neither, first the motors act, and then the stops.
    const Row& free = rows_.back();
    const double before = free_impulse_;
    const double momentum = (free.speed_of(velocity) - free.speed) * free.mass - before;
    free_impulse_ = run_motors(momentum, free.mass);
    free_impulse_ += stopping_impulse(momentum + free_impulse_, free.mass, dt);
    change += free.response_to(free_impulse_ - before);
    change_velocities(body, base, change);
    last_body_spin_ = spin_of(body);
    last_base_spin_ = spin_of(base);
}

JointLoad AxisJoint::impulse() const {
    Twist total = locking_impulse();
    add_scaled(total, rows_.back().direction, free_impulse_);
    return {vec3{total[0]}, vec3{total[1]}};
}

}  // namespace fulcrum::bullet

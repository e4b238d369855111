#pragma once

#include <fulcrum/control/pid.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/physics/joint.hpp>

namespace fulcrum {

/// What acts on a hinge or a slider. In radians and N·m for the one, and metres and newtons for the other.
struct WorksDef {
    enum class Power { none, motor, servo, closer };
    enum class Ratchet { none, forward, backward };

    JointType type = JointType::hinge;
    std::optional<Limits> limits;
    float start = 0;
    float rest = 0;  ///< Where the spring, the closer and the latch would have it.

    float friction = 0;
    float stiffness = 0;
    float damping_ratio = 1;
    int notches = 0;
    float notch_hold = 0;
    Ratchet ratchet = Ratchet::none;
    bool latch = false;

    Power power = Power::none;
    const char* power_field = "servo";  ///< The input that a motor or a servo follows.
    float speed = 0;
    float effort = 0;
    PidGains gains;
};

/// What makes one kind's works differ from another's, in a file's units.
struct WorksDefaults {
    JointType type = JointType::hinge;
    Value travel;  ///< A hinge's `limits`, or a slider's `slide`.
    double friction = 0;
    double speed = 90;
    double effort = 100;
    bool has_open = false;  ///< The servo is called `open`, and is at work unless there is a motor.
};

/// The rows of the outputs that `add_works_fields` adds.
enum class WorksOutput : std::size_t { position, travel, speed, latched, slammed };

/// Adds the fields, the outputs and the check that all hinges and sliders share.
void add_works_fields(KindTable& table, const WorksDefaults& defaults);

WorksDef works_of(const Fields& fields);

/// A slider's `slide`, which is written in the parent's axes, in the entity's own.
vec3 local_slide(const Fields& fields);

/// Sets a figure's start, and draws the range through which `arm` turns as a guide.
void add_hinge_guides(Figure& figure, const Fields& fields, vec3 axis, vec3 arm);

/// Likewise, with a box of this size at the far end of the slide.
void add_slider_guides(Figure& figure, const Fields& fields, vec3 size);

}  // namespace fulcrum

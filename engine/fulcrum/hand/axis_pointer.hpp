#pragma once

#include <fulcrum/base/hasher.hpp>
#include <fulcrum/hand/grip.hpp>

namespace fulcrum {

/// Reads a moving pointer as turning about a hinge or travel along a slider. Points are in the base's frame.
class AxisPointer {
public:
    AxisPointer(const AxisGrip& grip, Space space, vec3 held_point, vec3 eye, vec3 aim);

    /// How far the pointer has led the joint since the last call, in radians or metres.
    float advance(vec3 eye, vec3 aim);

    /// The held point's distance from the axis.
    float arm() const { return arm_; }

    void hash(Hasher& hasher) const;

private:
    vec3 off_track(vec3 offset) const;
    vec3 locate(vec3 eye, vec3 aim) const;
    float turn(vec3 from, vec3 to);

    JointType type_;
    Space space_;
    vec3 axis_;
    vec3 origin_;  ///< On the track: the plane that the held point circles in, or the line it slides on.
    float arm_;
    vec3 pointer_;      ///< On the track, from `origin_`.
    vec3 handle_;       ///< Likewise: where the held point was taken.
    float turned_ = 0;  ///< How far round the handle has been led since, less whole turns.
};

}  // namespace fulcrum

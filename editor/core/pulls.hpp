#pragma once

#include <editor/core/tool.hpp>

// Each turns the pointer's travel since a press into a distance, an offset or an angle.

namespace fulcrum::editor {

/// Along a line.
class LinePull {
public:
    LinePull(const Pointer& press, vec3 origin, vec3 direction);

    /// None where the pointer looks along the line, or past its vanishing point.
    std::optional<float> distance(const Pointer& pointer) const;

private:
    std::optional<float> place_of(const Ray& ray) const;

    vec3 origin_;
    vec3 direction_;
    float start_;
};

/// Over a plane.
class PlanePull {
public:
    PlanePull(const Pointer& press, vec3 origin, vec3 normal);

    std::optional<vec3> offset(const Pointer& pointer) const;

private:
    vec3 normal_;
    vec3 start_;
};

/// Round an axis, counting whole turns. A circle that is seen edge on is pushed along its tangent instead.
class TurnPull {
public:
    /// `held` is a point of the circle near the press.
    TurnPull(const Pointer& press, vec3 centre, vec3 axis, vec3 held);

    /// In degrees.
    float turn(const Pointer& pointer);

private:
    vec3 centre_;
    vec3 axis_;
    vec3 spoke_;  ///< From the centre to where the pointer last was.
    std::optional<LinePull> tangent_;
    float turned_ = 0;  ///< In radians.
};

/// Points of the circle that `arm` draws as it turns between two angles in degrees, once round at most.
std::vector<vec3> arc_points(vec3 centre, vec3 axis, vec3 arm, float from, float to);

/// Which of a vector's numbers is furthest from zero.
int main_axis(vec3 vector);

}  // namespace fulcrum::editor

#pragma once

#include <fulcrum/geometry/sweep.hpp>

#include <array>
#include <span>
#include <vector>

namespace fulcrum::test {

using glm::dvec3;

/// Where in [0, 1] a convex function is least, by golden-section search.
template <typename Function>
double least_at(const Function& function) {
    constexpr double golden = 0.6180339887498949;
    constexpr int steps = 40;
    double outer = 0;
    double other_outer = 1;
    double inner = golden;
    double least = function(inner);
    for (int i = 0; i < steps; ++i) {
        const double probe = other_outer + (outer - other_outer) * golden;
        if (const double value = function(probe); value < least) {
            other_outer = inner;
            inner = probe;
            least = value;
        } else {
            outer = other_outer;
            other_outer = probe;
        }
    }
    return inner;
}

/// A solid measured slowly, in doubles, by searches that share nothing with the engine's closed forms.
class Reference {
public:
    /// Every point within `radius` of the convex hull of a few points.
    static Reference around(std::span<const vec3> points, double radius, const Pose& pose);
    static Reference cylinder(const Cylinder& cylinder, const Pose& pose);

    /// Zero inside.
    double distance(dvec3 point) const;

    /// How far the solid reaches along a unit direction.
    double reach(dvec3 direction) const;

    struct Gap {
        double distance;  ///< Between the surfaces. It is only true while the cores are apart.
        double between_cores;
        dvec3 normal;
    };

    Gap gap(const UprightCapsule& capsule, dvec3 moved = dvec3{0}) const;

    /// The shortest move that a search over directions finds to part them.
    double depth(const UprightCapsule& capsule, Space space) const;

    /// How far the capsule must go along a unit direction to be beyond the whole solid.
    double depth_along(const UprightCapsule& capsule, dvec3 direction) const;

private:
    struct Face {
        std::array<dvec3, 3> corners;
        dvec3 normal;
    };

    void add_if_outermost(dvec3 a, dvec3 b, dvec3 c);
    dvec3 nearest_on_core(dvec3 point) const;

    std::vector<dvec3> points_;  ///< A cylinder's are the centres of its caps.
    std::vector<Face> faces_;
    double radius_ = 0;
    double cylinder_radius_ = 0;
};

}  // namespace fulcrum::test

#pragma once

#include <fulcrum/geometry/math.hpp>

#include <doctest/doctest.h>

#include <cmath>

namespace fulcrum::test {

/// A value with an absolute tolerance: `CHECK(height == near(1.25, 0.01))`.
struct Near {
    double expected;
    double tolerance;

    friend bool operator==(double actual, const Near& bound) {
        return std::abs(actual - bound.expected) <= bound.tolerance;
    }
};

/// A point with a tolerance on the distance from it.
struct NearPoint {
    vec3 expected;
    double tolerance;

    friend bool operator==(vec3 actual, const NearPoint& bound) {
        return glm::distance(actual, bound.expected) <= bound.tolerance;
    }
};

inline Near near(double expected, double tolerance) {
    return {expected, tolerance};
}

inline NearPoint near(vec3 expected, double tolerance) {
    return {expected, tolerance};
}

}  // namespace fulcrum::test

namespace doctest {

template <>
struct StringMaker<fulcrum::vec3> {
    static String convert(fulcrum::vec3 v) {
        return String("(") + toString(v.x) + ", " + toString(v.y) + ", " + toString(v.z) + ")";
    }
};

template <>
struct StringMaker<fulcrum::test::Near> {
    static String convert(const fulcrum::test::Near& bound) {
        return toString(bound.expected) + " +/- " + toString(bound.tolerance);
    }
};

template <>
struct StringMaker<fulcrum::test::NearPoint> {
    static String convert(const fulcrum::test::NearPoint& bound) {
        return StringMaker<fulcrum::vec3>::convert(bound.expected) + " +/- " + toString(bound.tolerance);
    }
};

}  // namespace doctest

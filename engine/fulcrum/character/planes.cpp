#include <fulcrum/character/planes.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float rounding = 1e-5F;

bool enters_none(vec3 move, std::span<const vec3> normals, float tolerance) {
    return std::ranges::all_of(normals, [&](vec3 normal) { return glm::dot(move, normal) >= -tolerance; });
}

}  // namespace

vec3 clip_to_planes(vec3 wanted, std::span<const vec3> normals) {
    if (enters_none(wanted, normals, 0)) {
        return wanted;
    }
    const float tolerance = rounding * glm::length(wanted);
    for (const vec3 normal : normals) {
        const float into = glm::dot(wanted, normal);
        const vec3 slide = wanted - normal * into;
        if (into < 0 && enters_none(slide, normals, tolerance)) {
            return slide;
        }
    }

    vec3 longest{0};
    for (std::size_t first = 0; first < normals.size(); ++first) {
        for (std::size_t second = first + 1; second < normals.size(); ++second) {
            const vec3 crease = direction_or(glm::cross(normals[first], normals[second]), vec3{0});
            const vec3 slide = crease * glm::dot(wanted, crease);
            if (length_squared(slide) > length_squared(longest) && enters_none(slide, normals, tolerance)) {
                longest = slide;
            }
        }
    }
    return longest;
}

vec3 solve_push(std::span<PushPlane> planes) {
    constexpr int max_rounds = 24;
    vec3 total{0};
    for (int round = 0; round < max_rounds; ++round) {
        float largest_change = 0;
        for (PushPlane& plane : planes) {
            // A plane may take back its own push when others have done its work, but it never pulls.
            const float change = std::max(plane.depth - glm::dot(total, plane.normal), -plane.push);
            plane.push += change;
            total += plane.normal * change;
            largest_change = std::max(largest_change, std::abs(change));
        }
        if (largest_change < rounding) {
            break;
        }
    }
    return total;
}

}  // namespace fulcrum

#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/physics/bullet/convert.hpp>
#include <fulcrum/physics/bullet/inertia.hpp>

#include <algorithm>
#include <numbers>

namespace fulcrum::bullet {
namespace {

using glm::dmat3;
using glm::dvec3;

/// A solid's volume, its centre, and the mean of p * transpose(p) for its points p about that centre.
struct Solid {
    double volume = 0;
    dvec3 centre{0};
    dmat3 scatter{0};
};

dmat3 diagonal(dvec3 d) {
    return {d.x, 0, 0, 0, d.y, 0, 0, 0, d.z};
}

dmat3 square(dvec3 v) {
    return glm::outerProduct(v, v);
}

Solid combined(std::span<const Solid> solids) {
    Solid all;
    for (const Solid& solid : solids) {
        all.volume += solid.volume;
        all.centre += solid.centre * solid.volume;
    }
    all.centre /= all.volume;
    for (const Solid& solid : solids) {
        all.scatter += (solid.scatter + square(solid.centre - all.centre)) * (solid.volume / all.volume);
    }
    return all;
}

double thickened(float half_size) {
    return std::max(half_size, least_half_size);
}

struct Measure {
    Solid operator()(const Box& box) const {
        const dvec3 half = glm::max(box.size / 2.0F, least_half_size);
        return {.volume = 8 * half.x * half.y * half.z, .scatter = diagonal(half * half / 3.0)};
    }

    Solid operator()(const Ball& ball) const {
        const double r = thickened(ball.radius);
        return {.volume = 4 * std::numbers::pi * r * r * r / 3, .scatter = dmat3{r * r / 5}};
    }

    Solid operator()(const Cylinder& cylinder) const {
        const double r = thickened(cylinder.radius);
        const double half = thickened(cylinder.height / 2);
        return {.volume = 2 * std::numbers::pi * r * r * half,
                .scatter = diagonal({r * r / 4, half * half / 3, r * r / 4})};
    }

    Solid operator()(const Capsule& capsule) const {
        const float straight = capsule.height - 2 * capsule.radius;
        // The caps are a ball whose halves are moved apart; each half's centre is 3 r / 8 from its flat side.
        Solid caps = (*this)(Ball{capsule.radius});
        const double half = straight / 2;
        caps.scatter[1][1] += half * half + 2 * half * (3 * capsule.radius / 8);
        return combined(std::vector{caps, (*this)(Cylinder{capsule.radius, straight})});
    }

    /// As tetrahedra from one corner to each face.
    Solid operator()(const HullPtr& hull) const {
        const std::vector<vec3>& vertices = hull->vertices();
        const dvec3 apex{vertices.front()};
        std::vector<Solid> pieces;
        for (const Hull::Face& face : hull->faces()) {
            for (std::size_t i = 2; i < face.corners.size(); ++i) {
                const dvec3 a{vertices[face.corners[0]]};
                const dvec3 b{vertices[face.corners[i - 1]]};
                const dvec3 c{vertices[face.corners[i]]};
                const dvec3 centre = (apex + a + b + c) / 4.0;
                const dmat3 corners =
                    square(apex - centre) + square(a - centre) + square(b - centre) + square(c - centre);
                const double volume = std::abs(glm::dot(a - apex, glm::cross(b - apex, c - apex))) / 6;
                pieces.push_back({volume, centre, corners / 20.0});
            }
        }
        return combined(pieces);
    }

    /// A mesh is never on a body that has mass.
    Solid operator()(const MeshPtr& /*mesh*/) const { return {}; }
};

/// A needle's own moment is raised, or any touch would spin it faster than a step can follow.
vec3 conditioned(vec3 moments) {
    constexpr float least_ratio = 1e-3F;
    return glm::max(moments, least_ratio * std::max({moments.x, moments.y, moments.z}));
}

}  // namespace

Inertia inertia_of(std::span<const Part> parts) {
    if (parts.empty()) {
        return {};
    }
    // Measured in the first part's frame, so that a lone box or capsule is its own principal frame.
    const Pose first = parts.front().pose;
    std::vector<Solid> solids;
    for (const Part& part : parts) {
        const Pose pose = solids.empty() ? Pose{} : inverse(first) * part.pose;
        const dmat3 axes{glm::mat3_cast(pose.rotation)};
        const Solid own = std::visit(Measure{}, part.shape);
        solids.push_back({own.volume, dvec3{pose.position} + axes * own.centre,
                          axes * own.scatter * glm::transpose(axes)});
    }
    const Solid all = combined(solids);
    const mat3 tensor{dmat3{all.scatter[0][0] + all.scatter[1][1] + all.scatter[2][2]} - all.scatter};

    constexpr float tolerance = 1e-6F;
    constexpr int most_turns = 30;
    btMatrix3x3 moments{to_bt(tensor[0]), to_bt(tensor[1]), to_bt(tensor[2])};
    btMatrix3x3 axes;
    moments.diagonalize(axes, tolerance, most_turns);
    return {first * from_bt(btTransform{axes, to_bt(vec3{all.centre})}),
            conditioned({moments[0].x(), moments[1].y(), moments[2].z()})};
}

Core core_of(const Shape& shape) {
    const vec3 size = bounds(shape, Pose{}).size();
    Core core{vec3{std::visit(Measure{}, shape).centre}, std::min({size.x, size.y, size.z}) / 2};
    if (const auto* hull = std::get_if<HullPtr>(&shape)) {
        for (const Hull::Face& face : (*hull)->faces()) {
            core.radius = std::min(core.radius, face.offset - glm::dot(face.normal, core.centre));
        }
    }
    core.radius = std::max(core.radius, least_half_size);
    return core;
}

}  // namespace fulcrum::bullet

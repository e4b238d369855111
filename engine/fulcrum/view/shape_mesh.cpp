#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/view/shape_mesh.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <set>

namespace fulcrum {

namespace {

constexpr float unit_radius = 0.5F;

/// One side of a flat face.
struct Side {
    vec3 from{0};
    vec3 to{0};
    bool shown = true;
};

/// A vertex of a flat face, whose pattern is upright wherever the face is not level.
MeshVertex on_plane(vec3 normal) {
    const vec3 across = std::abs(normal.y) > 0.999F ? x_axis : glm::normalize(glm::cross(y_axis, normal));
    return {.normal = normal, .across = across, .along = glm::cross(normal, across)};
}

float distance_inside(const Side& side, vec3 normal, vec3 point) {
    return glm::dot(point - side.from, direction_or(glm::cross(normal, side.to - side.from), vec3{0}));
}

float distance_to_stretch(const Side& side, vec3 point) {
    const vec3 direction = direction_or(side.to - side.from, x_axis);
    const float along =
        std::clamp(glm::dot(point - side.from, direction), 0.0F, glm::distance(side.from, side.to));
    return glm::distance(point, side.from + direction * along);
}

/// A convex face as a fan round its middle. Each triangle knows the four sides that are nearest in the order.
/// With no more than four and no seam, all know the same, and the fan can spring from a corner.
void add_face(Triangles& triangles, std::span<const Side> sides, vec3 normal) {
    const std::size_t count = sides.size();
    vec3 middle{0};
    for (const Side& side : sides) {
        middle += side.from / static_cast<float>(count);
    }
    const bool is_plain = count <= 4 && std::ranges::all_of(sides, &Side::shown);
    middle = is_plain ? sides.front().from : middle;
    const std::size_t skipped = is_plain ? 1 : 0;
    MeshVertex vertex = on_plane(normal);
    for (std::size_t index = skipped; index < count - skipped; ++index) {
        const std::size_t first = count <= 4 ? 0 : index + count - 1;
        for (const vec3 point : {middle, sides[index].from, sides[index].to}) {
            const auto to_side = [&](std::size_t offset) {
                const Side& side = sides[(first + offset) % count];
                if (offset >= count || !side.shown) {
                    return no_edge;
                }
                // Beside a seam, an edge must not seem to run on past its end.
                return sides[index].shown ? distance_inside(side, normal, point)
                                          : distance_to_stretch(side, point);
            };
            vertex.position = point;
            vertex.edges = {to_side(0), to_side(2), to_side(1), to_side(3)};
            triangles.push_back(vertex);
        }
    }
}

/// The corners go counter-clockwise.
void add_quad(Triangles& triangles, const std::array<MeshVertex, 4>& corners) {
    for (const std::size_t corner : {0, 1, 2, 0, 2, 3}) {
        triangles.push_back(corners.at(corner));
    }
}

/// On the equator, `slice` steps round from the back.
MeshVertex round_vertex(int slice, int slices) {
    const float angle = 2 * pi * static_cast<float>(slice) / static_cast<float>(slices) - pi;
    const vec3 outward{std::sin(angle), 0, std::cos(angle)};
    return {.position = outward * unit_radius,
            .normal = outward,
            .curved = 1,
            .across = glm::cross(y_axis, outward),
            .arc = angle * unit_radius,
            .along = y_axis};
}

/// Rings count up from the south pole. The equator comes twice, once for each cap.
MeshVertex capsule_vertex(int slice, int slices, int ring, int rings_per_cap) {
    const bool upper = ring > rings_per_cap;
    const float latitude = pi / 2 * static_cast<float>(ring - rings_per_cap - (upper ? 1 : 0)) /
                           static_cast<float>(rings_per_cap);
    MeshVertex vertex = round_vertex(slice, slices);
    vertex.normal = vertex.normal * std::cos(latitude) + y_axis * std::sin(latitude);
    vertex.position = vertex.normal * unit_radius;
    vertex.cap = upper ? 1 : -1;
    return vertex;
}

MeshVertex wall_vertex(int slice, int slices, float height) {
    MeshVertex vertex = round_vertex(slice, slices);
    vertex.position.y = height;
    vertex.edges = {no_edge, no_edge, unit_radius + height, unit_radius - height};
    vertex.joinable = 1;
    return vertex;
}

MeshVertex lid_vertex(vec3 point, float side) {
    MeshVertex vertex = on_plane(y_axis * side);
    vertex.position = point + y_axis * (side * unit_radius);
    vertex.edges.x = unit_radius - glm::length(point);
    return vertex;
}

/// Points that are the same to a tenth of a millimetre have the same key.
using PointKey = std::array<long, 3>;
using PointSet = std::set<PointKey>;

PointKey key_of(vec3 point) {
    constexpr float per_metre = 10'000;
    return {std::lround(point.x * per_metre), std::lround(point.y * per_metre),
            std::lround(point.z * per_metre)};
}

PointSet corners_of(const Hull& hull, const Hull::Face& face) {
    PointSet corners;
    for (const std::uint32_t corner : face.corners) {
        corners.insert(key_of(hull.vertices()[corner]));
    }
    return corners;
}

std::vector<Side> sides_of(const Hull& hull, const Hull::Face& face) {
    std::vector<Side> sides;
    for (std::size_t index = 0; index < face.corners.size(); ++index) {
        const std::uint32_t next = face.corners[(index + 1) % face.corners.size()];
        sides.push_back({hull.vertices()[face.corners[index]], hull.vertices()[next]});
    }
    return sides;
}

/// A side is the same for two faces that lie in one plane and meet along it.
std::pair<PointSet, PointKey> seam_key(const Side& side, vec3 normal) {
    constexpr float coarsely = 0.01F;
    return {{key_of(side.from), key_of(side.to)}, key_of(normal * coarsely)};
}

bool is_join(vec3 normal, unsigned joins) {
    constexpr float square = 0.999F;
    return ((joins & Joins::left) != 0 && normal.x < -square) ||
           ((joins & Joins::right) != 0 && normal.x > square) ||
           ((joins & Joins::below) != 0 && normal.y < -square) ||
           ((joins & Joins::above) != 0 && normal.y > square);
}

}  // namespace

Triangles box_triangles() {
    Triangles triangles;
    for (const vec3 normal : {x_axis, -x_axis, y_axis, -y_axis, z_axis, -z_axis}) {
        const auto corner = [normal](float u, float v) {
            MeshVertex vertex = on_plane(normal);
            vertex.position = normal * 0.5F + vertex.across * (u - 0.5F) + vertex.along * (v - 0.5F);
            vertex.edges = {u, 1 - u, v, 1 - v};
            vertex.joinable = 1;
            return vertex;
        };
        add_quad(triangles, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
    }
    return triangles;
}

Triangles capsule_triangles(int slices) {
    const int rings_per_cap = std::max(slices / 5, 2);
    const auto corner = [=](int slice, int ring) {
        return capsule_vertex(slice, slices, ring, rings_per_cap);
    };
    Triangles triangles;
    for (int ring = 0; ring <= 2 * rings_per_cap; ++ring) {
        for (int slice = 0; slice < slices; ++slice) {
            add_quad(triangles, {corner(slice, ring), corner(slice + 1, ring), corner(slice + 1, ring + 1),
                                 corner(slice, ring + 1)});
        }
    }
    return triangles;
}

Triangles cylinder_triangles(int slices) {
    Triangles triangles;
    for (int slice = 0; slice < slices; ++slice) {
        add_quad(triangles,
                 {wall_vertex(slice, slices, -unit_radius), wall_vertex(slice + 1, slices, -unit_radius),
                  wall_vertex(slice + 1, slices, unit_radius), wall_vertex(slice, slices, unit_radius)});
        const vec3 here = round_vertex(slice, slices).position;
        const vec3 next = round_vertex(slice + 1, slices).position;
        triangles.insert(triangles.end(),
                         {lid_vertex(vec3{0}, 1), lid_vertex(here, 1), lid_vertex(next, 1),
                          lid_vertex(vec3{0}, -1), lid_vertex(next, -1), lid_vertex(here, -1)});
    }
    return triangles;
}

Triangles hull_triangles(std::span<const HullPtr> hulls, unsigned joins) {
    std::set<PointSet> joined_sides;
    std::map<PointSet, int> face_uses;
    std::map<std::pair<PointSet, PointKey>, int> side_uses;
    for (const HullPtr& hull : hulls) {
        for (const Hull::Face& face : hull->faces()) {
            ++face_uses[corners_of(*hull, face)];
            for (const Side& side : sides_of(*hull, face)) {
                ++side_uses[seam_key(side, face.normal)];
                if (is_join(face.normal, joins)) {
                    joined_sides.insert(seam_key(side, face.normal).first);
                }
            }
        }
    }

    Triangles triangles;
    for (const HullPtr& hull : hulls) {
        for (const Hull::Face& face : hull->faces()) {
            if (face_uses[corners_of(*hull, face)] > 1) {
                continue;
            }
            std::vector<Side> sides = sides_of(*hull, face);
            for (Side& side : sides) {
                const auto key = seam_key(side, face.normal);
                side.shown = side_uses[key] == 1 && !joined_sides.contains(key.first);
            }
            add_face(triangles, sides, face.normal);
        }
    }
    return triangles;
}

Triangles mesh_triangles(const Mesh& mesh) {
    Triangles triangles;
    const auto add = [&triangles](vec3 a, vec3 b, vec3 c) {
        MeshVertex vertex = on_plane(direction_or(glm::cross(b - a, c - a), y_axis));
        for (const vec3 point : {a, b, c}) {
            vertex.position = point;
            triangles.push_back(vertex);
        }
    };
    const std::vector<vec3>& points = mesh.points();
    for (const auto& [a, b, c] : mesh.triangles()) {
        add(points[a], points[b], points[c]);
        add(points[a], points[c], points[b]);
    }
    return triangles;
}

}  // namespace fulcrum

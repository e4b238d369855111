#include <fulcrum/rig/sculptor.hpp>

#include <glm/matrix.hpp>

#include <cmath>
#include <utility>

namespace fulcrum::detail {
namespace {

/// A corner of a superellipse of radius 1, counter-clockwise from +x.
vec2 outline_point(int corner, int sides, float squareness) {
    const float angle = 2 * pi * static_cast<float>(corner) / static_cast<float>(sides);
    const vec2 round{std::cos(angle), std::sin(angle)};
    const float measure = std::pow(std::abs(round.x), squareness) + std::pow(std::abs(round.y), squareness);
    return round / std::pow(measure, 1 / squareness);
}

SkinVertex weighted_vertex(const Loft& loft, float y) {
    BoneIndex behind = loft.bone;
    BoneIndex ahead = loft.bone;
    float share = 1;
    for (const Loft::Joint& joint : loft.joints) {
        if (y > joint.y - joint.ease) {
            behind = std::exchange(ahead, joint.bone);
            share = glm::smoothstep(joint.y - joint.ease, joint.y + joint.ease, y);
        }
    }
    if (share < 0.5F) {
        std::swap(ahead, behind);
        share = 1 - share;
    }
    return {.normal = vec3{0},
            .joints = {static_cast<std::uint16_t>(ahead), static_cast<std::uint16_t>(behind)},
            .weights = {share, 1 - share, 0, 0}};
}

}  // namespace

Sculptor::Sculptor(std::vector<Finish> paints) : paints_(std::move(paints)), painted_(paints_.size()) {}

void Sculptor::add(const Loft& loft) {
    const bool mirrored = glm::determinant(loft.frame) < 0;
    const auto first = static_cast<std::uint32_t>(skin_.vertices.size());
    for (std::size_t index = 0; index < loft.rings.size(); ++index) {
        const Loft::Ring& ring = loft.rings[index];
        SkinVertex vertex = weighted_vertex(loft, ring.y);
        for (int corner = 0; corner < loft.sides; ++corner) {
            const vec2 across = outline_point(corner, loft.sides, loft.squareness) * ring.half;
            vertex.position = vec3{loft.frame * vec4{across.x, ring.y, ring.z - across.y, 1}};
            skin_.vertices.push_back(vertex);
        }
        if (index > 0) {
            stitch(loft.sides, loft.rings[index - 1].paint, mirrored);
        }
    }
    const auto last = static_cast<std::uint32_t>(skin_.vertices.size()) - loft.sides;
    cap(first, loft.sides, loft.rings.front().paint, !mirrored);
    cap(last, loft.sides, loft.rings.back().paint, mirrored);
}

void Sculptor::add(const Plate& plate) {
    const bool mirrored = glm::determinant(plate.frame) < 0;
    SkinVertex vertex{.normal = vec3{0}, .joints = {static_cast<std::uint16_t>(plate.bone)}};
    // Ring 0 is the foot of its rim, which is sunk a little.
    for (int ring = 0; ring <= plate.rings; ++ring) {
        const float inward = static_cast<float>(ring - 1) / static_cast<float>(plate.rings);
        const float spread = ring == 0 ? 1.05F : 1 - inward;
        const float radius = ring == 0 ? 0.98F : 1 + plate.rise;
        for (int corner = 0; corner < plate.sides; ++corner) {
            const vec2 angle = outline_point(corner, plate.sides, plate.squareness) * plate.half * spread;
            const vec3 outward{std::sin(angle.x) * std::cos(angle.y), std::sin(angle.y),
                               std::cos(angle.x) * std::cos(angle.y)};
            vertex.position = vec3{plate.frame * vec4{outward * radius, 1}};
            skin_.vertices.push_back(vertex);
        }
        if (ring > 0) {
            stitch(plate.sides, plate.paint, mirrored);
        }
    }
    cap(static_cast<std::uint32_t>(skin_.vertices.size()) - plate.sides, plate.sides, plate.paint, mirrored);
    skin_.vertices.back().position = vec3{plate.frame * vec4{0, 0, 1 + plate.rise, 1}};
}

void Sculptor::stitch(int sides, std::size_t paint, bool mirrored) {
    const auto count = static_cast<std::uint32_t>(sides);
    const auto above = static_cast<std::uint32_t>(skin_.vertices.size()) - count;
    const std::uint32_t below = above - count;
    for (std::uint32_t corner = 0; corner < count; ++corner) {
        const std::uint32_t next = (corner + 1) % count;
        add_triangle({below + corner, below + next, above + next}, paint, mirrored);
        add_triangle({below + corner, above + next, above + corner}, paint, mirrored);
    }
}

void Sculptor::cap(std::uint32_t first, int sides, std::size_t paint, bool reversed) {
    const auto count = static_cast<std::uint32_t>(sides);
    const auto middle = static_cast<std::uint32_t>(skin_.vertices.size());
    SkinVertex hub = skin_.vertices[first];
    hub.position = (hub.position + skin_.vertices[first + count / 2].position) / 2.0F;
    hub.normal = vec3{0};
    skin_.vertices.push_back(hub);
    for (std::uint32_t corner = 0; corner < count; ++corner) {
        add_triangle({first + corner, first + (corner + 1) % count, middle}, paint, reversed);
    }
}

void Sculptor::add_triangle(std::array<std::uint32_t, 3> corners, std::size_t paint, bool reversed) {
    if (reversed) {
        std::swap(corners[1], corners[2]);
    }
    const vec3 origin = skin_.vertices[corners[0]].position;
    const vec3 area = glm::cross(skin_.vertices[corners[1]].position - origin,
                                 skin_.vertices[corners[2]].position - origin);
    for (const std::uint32_t corner : corners) {
        skin_.vertices[corner].normal += direction_or(area, vec3{0});
        painted_[paint].push_back(corner);
    }
}

Skin Sculptor::finish(std::size_t bones) && {
    for (SkinVertex& vertex : skin_.vertices) {
        vertex.normal = direction_or(vertex.normal, y_axis);
    }
    for (std::size_t paint = 0; paint < paints_.size(); ++paint) {
        const std::vector<std::uint32_t>& indices = painted_[paint];
        skin_.patches.push_back({static_cast<std::uint32_t>(skin_.indices.size()),
                                 static_cast<std::uint32_t>(indices.size()), paints_[paint]});
        skin_.indices.insert(skin_.indices.end(), indices.begin(), indices.end());
    }
    skin_.measure_joints(bones);
    return std::move(skin_);
}

}  // namespace fulcrum::detail

#pragma once

#include <fulcrum/look/draw_list.hpp>

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace fulcrum {

/// Rows from the top, of four bytes to a pixel: sRGB and alpha.
struct Picture {
    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> pixels;
};

struct SkinVertex {
    vec3 position{0};
    vec3 normal = y_axis;
    vec2 uv{0};
    vec4 color{1};  ///< Linear. It multiplies the surface's.
    std::array<std::uint16_t, 4> joints{};
    vec4 weights{1, 0, 0, 0};  ///< They add up to 1, and the greatest is first.
};

enum class Wrap : std::uint8_t { repeat, clamp, mirror };

enum class Coverage : std::uint8_t {
    opaque,
    cut_out,  ///< There is a hole where alpha is below the finish's `cutoff`.
    blended,
};

/// What a part of a skin is made of.
struct Finish {
    vec4 color{1};  ///< Linear.
    std::shared_ptr<const Picture> picture;
    std::array<Wrap, 2> wrap{};
    bool pixelated = false;
    Coverage coverage = Coverage::opaque;
    float cutoff = 0.5F;
    bool double_sided = false;
    bool unlit = false;
    float gloss = 0;      ///< From 0, matt, to 1.
    bool tinted = false;  ///< It takes the colour of the PosedSkin's `tint`.
};

/// A run of a skin's indices.
struct SkinPatch {
    std::uint32_t first = 0;
    std::uint32_t count = 0;
    Finish finish;
};

/// Triangles that follow joints.
struct Skin {
    std::vector<SkinVertex> vertices;
    std::vector<std::uint32_t> indices;  ///< In threes, counter-clockwise from outside.
    std::vector<SkinPatch> patches;
    /// For each joint, a box round the vertices that follow it at all. See `measure_joints`.
    std::vector<std::optional<Aabb>> joint_bounds;

    /// Call once the vertices are complete.
    void measure_joints(std::size_t count);
};

/// Where every vertex is, in the frame that `posed.pose` is given in.
std::vector<vec3> posed_points(const PosedSkin& posed);

/// The least box round it, in the same frame; and a quick one that may be larger.
Aabb bounds(const PosedSkin& posed);
Aabb roomy_bounds(const PosedSkin& posed);

/// How far along the ray its nearest triangle is, from either side.
std::optional<float> raycast(const PosedSkin& posed, const Ray& ray);

}  // namespace fulcrum

#pragma once

#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/mesh_pool.hpp>

#include <array>
#include <map>

namespace fulcrum {

/// Triangles on the graphics card.
struct GpuMesh {
    GpuMesh(const Triangles& triangles, std::uint64_t place_in_order);
    /// Stands for any chunk of a MeshPool, and has no vertices of its own.
    explicit GpuMesh(std::uint64_t place_in_order);

    gl::Object vertex_array{gl::Type::vertex_array};
    gl::Object buffer{gl::Type::buffer};
    GLsizei corners = 0;
    std::uint64_t order = 0;  ///< To sort by: addresses would give each run a different picture.
    bool pooled = false;
};

/// The mesh that shows a shape, and how to stretch it.
struct FittedMesh {
    const GpuMesh* mesh = nullptr;
    vec3 scale{1};
    float middle = 0;                         ///< The length of a capsule's straight part.
    std::span<const std::uint32_t> chunks{};  ///< If the mesh is pooled: an instance for each.
};

/// One mesh for all boxes, three for balls and capsules, and three for cylinders. Any other shape is kept for
/// as long as it lives: in the pool, or if it has thousands of triangles in a mesh of its own.
class MeshCache {
public:
    MeshCache();

    /// Takes one solid, or several hulls that are to be drawn as one.
    /// A round one gets as few sides as will not show where a pixel is `pixel` metres wide.
    FittedMesh fit(std::span<const Solid> solids, float pixel);

    /// Call before a frame's fitting, as a new shape may have a dead one's address.
    void forget_dead_shapes();

    /// Call between fitting and drawing.
    void bind_pool() { pool_.bind(); }

private:
    struct Entry {
        std::vector<std::weak_ptr<const void>> sources;
        std::unique_ptr<GpuMesh> mesh;
        std::vector<std::uint32_t> chunks;
    };

    FittedMesh cached(std::span<const Solid> solids);

    std::uint64_t made_ = 0;
    GpuMesh box_;
    std::array<GpuMesh, 3> capsules_;  ///< From coarse to fine.
    std::array<GpuMesh, 3> cylinders_;
    GpuMesh chunk_;
    MeshPool pool_;
    /// By the shapes and their joins.
    std::map<std::pair<std::vector<const void*>, unsigned>, Entry> entries_;
};

}  // namespace fulcrum

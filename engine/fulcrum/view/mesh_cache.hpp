#pragma once

#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/shape_mesh.hpp>

#include <map>

namespace fulcrum {

/// Triangles on the graphics card.
struct GpuMesh {
    GpuMesh(const Triangles& triangles, std::uint64_t place_in_order);

    gl::Object vertex_array{gl::Type::vertex_array};
    gl::Object buffer{gl::Type::buffer};
    GLsizei corners = 0;
    std::uint64_t order = 0;  ///< To sort by: addresses would give each run a different picture.
};

/// The mesh that shows a shape, and how to stretch it.
struct FittedMesh {
    const GpuMesh* mesh = nullptr;
    vec3 scale{1};
    float middle = 0;  ///< The length of a capsule's straight part.
};

/// One mesh for all boxes, one for balls and capsules, one for cylinders, and one for each other shape for as
/// long as that lives.
class MeshCache {
public:
    MeshCache();

    /// Takes one solid, or several hulls that are to be drawn as one.
    FittedMesh fit(std::span<const Solid> solids);

    /// Call before a frame's fitting, as a new shape may have a dead one's address.
    void forget_dead_shapes();

private:
    struct Entry {
        std::vector<std::weak_ptr<const void>> sources;
        std::unique_ptr<GpuMesh> mesh;
    };

    const GpuMesh* cached(std::span<const Solid> solids);

    std::uint64_t made_ = 0;
    GpuMesh box_;
    GpuMesh capsule_;
    GpuMesh cylinder_;
    std::map<std::vector<const void*>, Entry> entries_;
};

}  // namespace fulcrum

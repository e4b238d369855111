#include <fulcrum/view/mesh_cache.hpp>

#include <algorithm>

namespace fulcrum {

namespace {

constexpr std::size_t most_pooled_corners = 6000;

/// Up to these radii, in pixels, 8 and 16 sides stray from a circle by no more than 0.6 of a pixel.
std::size_t fineness(float radius, float pixel) {
    return (radius > 8 * pixel ? 1 : 0) + (radius > 31 * pixel ? 1 : 0);
}

std::shared_ptr<const void> source_of(const Solid& solid) {
    if (const auto* hull = std::get_if<HullPtr>(&solid.shape)) {
        return *hull;
    }
    return std::get<MeshPtr>(solid.shape);
}

Triangles triangles_of(std::span<const Solid> solids) {
    if (const auto* mesh = std::get_if<MeshPtr>(&solids.front().shape)) {
        return mesh_triangles(**mesh);
    }
    std::vector<HullPtr> hulls;
    for (const Solid& solid : solids) {
        hulls.push_back(std::get<HullPtr>(solid.shape));
    }
    return hull_triangles(hulls, solids.front().joins.sides);
}

}  // namespace

GpuMesh::GpuMesh(const Triangles& triangles, std::uint64_t place_in_order)
    : corners{static_cast<GLsizei>(triangles.size())}, order{place_in_order} {
    glBindVertexArray(vertex_array);
    gl::upload<MeshVertex>(buffer, triangles, GL_STATIC_DRAW);
    gl::point_attributes(0, {4, 4, 4, 4, 4});
}

GpuMesh::GpuMesh(std::uint64_t place_in_order)
    : corners{MeshPool::chunk_corners}, order{place_in_order}, pooled{true} {}

MeshCache::MeshCache()
    : box_{box_triangles(), made_++}, capsules_{{{capsule_triangles(8), made_++},
                                                 {capsule_triangles(16), made_++},
                                                 {capsule_triangles(), made_++}}},
      cylinders_{{{cylinder_triangles(8), made_++},
                  {cylinder_triangles(16), made_++},
                  {cylinder_triangles(), made_++}}},
      chunk_{made_++} {}

FittedMesh MeshCache::fit(std::span<const Solid> solids, float pixel) {
    const Shape& shape = solids.front().shape;
    if (const auto* box = std::get_if<Box>(&shape)) {
        return {&box_, box->size};
    }
    if (const auto* ball = std::get_if<Ball>(&shape)) {
        return {&capsules_.at(fineness(ball->radius, pixel)), vec3{2 * ball->radius}};
    }
    if (const auto* capsule = std::get_if<Capsule>(&shape)) {
        return {&capsules_.at(fineness(capsule->radius, pixel)), vec3{2 * capsule->radius},
                capsule->height - 2 * capsule->radius};
    }
    if (const auto* cylinder = std::get_if<Cylinder>(&shape)) {
        return {&cylinders_.at(fineness(cylinder->radius, pixel)),
                {2 * cylinder->radius, cylinder->height, 2 * cylinder->radius}};
    }
    return cached(solids);
}

FittedMesh MeshCache::cached(std::span<const Solid> solids) {
    std::vector<const void*> shapes;
    for (const Solid& solid : solids) {
        shapes.push_back(source_of(solid).get());
    }
    Entry& entry = entries_[{std::move(shapes), solids.front().joins.sides}];
    if (entry.sources.empty()) {
        for (const Solid& solid : solids) {
            entry.sources.emplace_back(source_of(solid));
        }
        if (const Triangles triangles = triangles_of(solids); triangles.size() > most_pooled_corners) {
            entry.mesh = std::make_unique<GpuMesh>(triangles, made_++);
        } else {
            entry.chunks = pool_.add(triangles);
        }
    }
    return {.mesh = entry.mesh ? entry.mesh.get() : &chunk_, .chunks = entry.chunks};
}

void MeshCache::forget_dead_shapes() {
    std::erase_if(entries_, [this](const auto& item) {
        const Entry& entry = item.second;
        const bool dead =
            std::ranges::any_of(entry.sources, [](const auto& source) { return source.expired(); });
        if (dead) {
            pool_.remove(entry.chunks);
        }
        return dead;
    });
}

}  // namespace fulcrum

#pragma once

#include <fulcrum/physics/backend.hpp>
#include <fulcrum/physics/bounds_index.hpp>

namespace fulcrum {

/// Appends the pieces of one part that reach into the region. `pose` is the part's own, in the world.
void gather_part(BodyId body, BodyType type, const Part& part, const Pose& pose, const Aabb& region,
                 std::vector<Obstacle>& found);

/// Where every body is, for queries. It never asks the back end, so its answers are the same in both
/// spaces, true at any moment, and safe to ask for from several threads.
class BodyIndex {
public:
    /// Borrows the parts until the body is removed.
    void add(BodyId body, const BodyDef& def);
    void remove(BodyId body);
    /// For any body but a fixed one. Until it is moved again, it is also found all along `travel`, the way it
    /// came.
    void move(BodyId body, const Pose& pose, vec3 travel = vec3{0});
    void refresh();

    void gather_fixed(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const;
    void gather_moving(const Aabb& region, const QueryFilter& filter, std::vector<Obstacle>& found) const;
    /// Changes whenever `gather_fixed` could answer differently.
    std::uint64_t fixed_revision() const { return fixed_revision_; }
    std::optional<WorldHit> raycast(Ray ray, const QueryFilter& filter) const;

    /// The dynamic bodies that may be touching this one, as it is posed.
    std::vector<BodyId> dynamic_neighbours(BodyId body, const Pose& pose) const;

private:
    /// A convex part of a fixed body, ready to hand out.
    struct Piece {
        Filter filter;
        Obstacle obstacle;
    };

    /// A body whose obstacles are made on demand, because it moves or has a mesh.
    struct Whole {
        BodyId body;
        BodyType type = BodyType::fixed;
        Filter filter;
        Pose pose;
        std::span<const Part> parts;
        vec3 travel{0};
    };

    static constexpr std::uint32_t in_pieces = ~0U;

    struct Entry {
        Aabb local_bounds;
        std::vector<std::uint32_t> pieces;
        std::uint32_t whole = in_pieces;
        bool is_fixed = false;
    };

    static void gather_wholes(const BoundsIndex<Whole>& wholes, const Aabb& region, const QueryFilter& filter,
                              std::vector<Obstacle>& found);

    BoundsIndex<Piece> pieces_;
    BoundsIndex<Whole> meshes_;  ///< The fixed bodies that have one.
    BoundsIndex<Whole> movers_;
    std::uint64_t fixed_revision_ = 0;
    ByHandle<BodyId, Entry> entries_;
};

}  // namespace fulcrum

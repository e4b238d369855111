#pragma once

#include <fulcrum/physics/world.hpp>

namespace fulcrum {

/// A box of water.
struct Pool {
    Pose floor;        ///< The middle of its bottom.
    vec3 size{0};      ///< Its y is the water's depth.
    vec3 velocity{0};  ///< Of whatever carries it.
};

/// A body as water sees it: its volume, cut into cells that are each wet or dry to some degree.
class Displacement {
public:
    /// A body in 2D is a metre deep.
    Displacement(std::span<const Part> parts, Space space);

    /// Whether it was made from parts of these shapes, in these places.
    bool fits(std::span<const Part> parts) const;

    /// Gives the body a step's lift and drag. Call it last before the world's step.
    void float_in(const Pool& pool, World& world, BodyId body, float dt) const;

private:
    struct Cell {
        vec3 centre{0};  ///< In the body's frame.
        mat3 edges{1};   ///< Likewise.
        float volume = 0;
    };

    void add_cells(const Part& part, Space space);

    std::vector<Cell> cells_;
    std::vector<Part> parts_;
};

}  // namespace fulcrum

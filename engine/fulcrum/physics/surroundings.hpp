#pragma once

#include <fulcrum/geometry/convex.hpp>
#include <fulcrum/physics/body.hpp>

#include <optional>
#include <vector>

namespace fulcrum {

/// One convex piece of the world.
struct Obstacle {
    Convex solid;
    Aabb bounds;
    Surface surface;
    BodyId body;
    std::uint32_t tag = 0;
    BodyType type = BodyType::fixed;
};

/// What a query sees. By default, everything.
struct QueryFilter {
    Filter filter{.layer = 0, .ignores = 0};
    BodyId self;  ///< Left out.
    BodyId held;  ///< Left out too.

    friend bool operator==(const QueryFilter&, const QueryFilter&) = default;
};

/// All that a character needs to know of the world. World is one; a game's own physics can be another.
class Surroundings {
public:
    virtual ~Surroundings() = default;

    virtual Space space() const = 0;

    /// Appends the pieces whose bounds overlap the region, in an order that is the same for the same
    /// history. A triangle that does not itself reach into the region may be left out. It allocates nothing
    /// unless `found` must grow.
    /// A kinematic piece that went through the region in the last step is found too, so that it can push.
    virtual void gather(const Aabb& region, const QueryFilter& filter,
                        std::vector<Obstacle>& found) const = 0;

    /// Nothing if the body is gone.
    virtual std::optional<BodyState> find_state(BodyId body) const = 0;
};

}  // namespace fulcrum

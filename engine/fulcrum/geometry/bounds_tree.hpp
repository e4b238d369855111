#pragma once

#include <fulcrum/geometry/math.hpp>

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace fulcrum {

/// Finds which of many boxes that never move lie in a region.
class BoundsTree {
public:
    BoundsTree() = default;
    explicit BoundsTree(std::span<const Aabb> items);

    /// Calls `visit(index)` for each item that overlaps the region. Allocates nothing.
    template <typename Visit>
    void query(const Aabb& region, Visit&& visit) const {
        walk([region](const Node& node) { return node.overlapping(region); }, visit);
    }

    /// Calls `visit(index)` for each item that the ray may meet. It returns the length that is still of
    /// interest, so that a hit spares the search of what lies behind it.
    template <typename Visit>
    void query_along(Ray ray, Visit&& visit) const {
        if (ray.length < short_ray) {
            const vec3 end = ray.at(ray.length);
            query(Aabb{glm::min(ray.origin, end), glm::max(ray.origin, end)}.grown(rounding), visit);
            return;
        }
        walk([&](const Node& node) { return node.crossed_by(ray); },
             [&](std::uint32_t index) { ray.length = visit(index); });
    }

private:
    static constexpr float short_ray = 2;  ///< Its box is nearly as tight a test, and a far quicker one.
    static constexpr float rounding = 1e-3F;
    static constexpr std::size_t width = 4;
    static constexpr std::size_t greatest_depth = 16;  ///< The tree is balanced, and indices have 31 bits.
    static constexpr std::uint32_t item_flag = 1U << 31U;

    /// One value for each child, side by side, so that the compiler tests them all at once.
    template <typename Value>
    using Lanes = std::array<Value, width>;

    struct Node {
        std::array<Lanes<float>, 3> low;  ///< By axis. NaN, which overlaps nothing, where there is no child.
        std::array<Lanes<float>, 3> high;
        Lanes<std::uint32_t> children;  ///< A node's index, or an item's with `item_flag`.

        /// 1 for each child that does, and 0 for the rest.
        Lanes<std::uint32_t> overlapping(const Aabb& region) const {
            Lanes<std::uint32_t> found{};
#pragma GCC unroll 1  // Unrolled first, the loop is no longer vectorised.
            for (std::size_t i = 0; i < width; ++i) {
                const auto spans = [&](std::size_t axis, float from, float to) {
                    return static_cast<std::uint32_t>(low[axis][i] <= to) &
                           static_cast<std::uint32_t>(from <= high[axis][i]);
                };
                found[i] = spans(0, region.low.x, region.high.x) & spans(1, region.low.y, region.high.y) &
                           spans(2, region.low.z, region.high.z);
            }
            return found;
        }

        Lanes<std::uint32_t> crossed_by(const Ray& ray) const;
    };

    struct Entry;

    /// Adds the node that holds the entries, and those below it. Returns its bounds.
    Aabb build(std::span<Entry> entries, std::span<const Aabb> items);

    template <typename Test, typename Visit>
    void walk(const Test& test, Visit&& visit) const {
        std::array<std::uint32_t, greatest_depth * width> pending;
        pending[0] = 0;
        std::size_t count = nodes_.empty() ? 0 : 1;
        while (count > 0) {
            const Node& node = nodes_[pending[--count]];
            const Lanes<std::uint32_t> passed = test(node);
            // Branches measure faster here than arithmetic, as they let the next node be fetched early.
#pragma GCC unroll 4
            for (std::size_t i = 0; i < width; ++i) {
                if (passed[i] == 0) {
                    continue;
                }
                if ((node.children[i] & item_flag) != 0) {
                    visit(node.children[i] & ~item_flag);
                } else {
                    pending[count++] = node.children[i];
                }
            }
        }
    }

    std::vector<Node> nodes_;
};

}  // namespace fulcrum

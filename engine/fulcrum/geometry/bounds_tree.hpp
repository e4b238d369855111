#pragma once

#include <fulcrum/geometry/math.hpp>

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
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            if (!overlaps(node.bounds, region)) {
                at = node.next;
                continue;
            }
            if (node.item != no_item) {
                visit(node.item);
            }
            ++at;
        }
    }

private:
    static constexpr std::uint32_t no_item = ~0U;

    /// In depth-first order; `next` skips the node's children.
    struct Node {
        Aabb bounds;
        std::uint32_t next = 0;
        std::uint32_t item = no_item;
    };

    std::vector<Node> nodes_;
};

}  // namespace fulcrum

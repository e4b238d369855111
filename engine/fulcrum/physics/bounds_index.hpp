#pragma once

#include <fulcrum/geometry/bounds_tree.hpp>

#include <cmath>
#include <cstdint>
#include <utility>
#include <vector>

namespace fulcrum {

/// Finds the items in a region while items come, go and move. Most are in a tree; those that changed since
/// it was built are skipped there, and scanned from a short list.
template <typename Item>
class BoundsIndex {
public:
    using Key = std::uint32_t;

    Key add(const Aabb& bounds, Item item) {
        if (free_.empty()) {
            free_.push_back(static_cast<Key>(slots_.size()));
            slots_.emplace_back();
        }
        const Key key = free_.back();
        free_.pop_back();
        slots_[key].item = std::move(item);
        list(key, bounds);
        return key;
    }

    void remove(Key key) {
        unlist(key);
        free_.push_back(key);
    }

    void move(Key key, const Aabb& bounds) {
        unlist(key);
        list(key, bounds);
    }

    Item& operator[](Key key) { return slots_[key].item; }
    const Aabb& bounds(Key key) const { return slots_[key].bounds; }

    /// Rebuilds the tree if enough has changed to repay it, and says whether it did. Items are then found in
    /// another order.
    bool refresh() {
        const auto tolerated = always_scanned + static_cast<std::size_t>(std::sqrt(leaves_.size()) / 4);
        const bool repays = recent_.size() > tolerated || stale_leaves_ > always_scanned + leaves_.size() / 2;
        if (repays) {
            rebuild();
        }
        return repays;
    }

    /// Calls `visit(item)` for each one whose bounds overlap the region.
    template <typename Visit>
    void query(const Aabb& region, Visit&& visit) const {
        tree_.query(region, [&](std::uint32_t leaf) {
            if (const Slot& slot = slots_[leaves_[leaf]]; slot.place == in_tree) {
                visit(slot.item);
            }
        });
        for (const Recent& recent : recent_) {
            if (overlaps(recent.bounds, region)) {
                visit(slots_[recent.key].item);
            }
        }
    }

    /// Calls `visit(item)` for each one that the ray may meet. It returns the length still of interest.
    template <typename Visit>
    void query_along(Ray ray, Visit&& visit) const {
        tree_.query_along(ray, [&](std::uint32_t leaf) {
            if (const Slot& slot = slots_[leaves_[leaf]]; slot.place == in_tree) {
                ray.length = visit(slot.item);
            }
            return ray.length;
        });
        for (const Recent& recent : recent_) {
            const vec3 end = ray.at(ray.length);
            if (overlaps(recent.bounds, {glm::min(ray.origin, end), glm::max(ray.origin, end)})) {
                ray.length = visit(slots_[recent.key].item);
            }
        }
    }

private:
    static constexpr std::size_t always_scanned = 8;
    static constexpr std::uint32_t nowhere = ~0U;
    static constexpr std::uint32_t in_tree = nowhere - 1;

    struct Slot {
        std::uint32_t place = nowhere;  ///< Or `in_tree`, or an index into `recent_`.
        Item item;
        Aabb bounds;
    };

    struct Recent {
        Aabb bounds;
        Key key = 0;
    };

    void list(Key key, const Aabb& bounds) {
        slots_[key].bounds = bounds;
        slots_[key].place = static_cast<std::uint32_t>(recent_.size());
        recent_.push_back({bounds, key});
    }

    void unlist(Key key) {
        const std::uint32_t place = slots_[key].place;
        if (place == in_tree) {
            ++stale_leaves_;
        } else {
            recent_[place] = recent_.back();
            slots_[recent_[place].key].place = place;
            recent_.pop_back();
        }
        slots_[key].place = nowhere;
    }

    void rebuild() {
        std::vector<Aabb> boxes;
        leaves_.clear();
        for (Key key = 0; key < slots_.size(); ++key) {
            if (Slot& slot = slots_[key]; slot.place != nowhere) {
                slot.place = in_tree;
                leaves_.push_back(key);
                boxes.push_back(slot.bounds);
            }
        }
        tree_ = BoundsTree{boxes};
        recent_.clear();
        stale_leaves_ = 0;
    }

    std::vector<Slot> slots_;
    std::vector<Key> free_;
    BoundsTree tree_;
    std::vector<Key> leaves_;
    std::size_t stale_leaves_ = 0;
    std::vector<Recent> recent_;
};

}  // namespace fulcrum

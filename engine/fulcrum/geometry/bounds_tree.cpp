#include <fulcrum/geometry/bounds_tree.hpp>

#include <algorithm>
#include <limits>

namespace fulcrum {

struct BoundsTree::Entry {
    vec3 centre;
    std::uint32_t item;
};

namespace {

constexpr Aabb nowhere{vec3{unlimited}, vec3{-unlimited}};

/// Reorders the entries so that each run of `run` of them lies together, by halving along the longest axis.
template <typename Entry>
void gather_runs(std::span<Entry> entries, std::size_t run) {
    const std::size_t runs = (entries.size() + run - 1) / run;
    if (runs < 2) {
        return;
    }
    Aabb spread = nowhere;
    for (const Entry& entry : entries) {
        spread = merged(spread, {entry.centre, entry.centre});
    }
    const vec3 size = spread.size();
    const int level_axis = size.x >= size.z ? 0 : 2;
    const int axis = size.y > size[level_axis] ? 1 : level_axis;
    const int tie_axis = axis == 0 ? 2 : 0;  // So that a row of tiles is cut in two, and not shuffled.

    const std::size_t half = runs / 2 * run;
    std::nth_element(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(half), entries.end(),
                     [=](const Entry& a, const Entry& b) {
                         return std::pair{a.centre[axis], a.centre[tie_axis]} <
                                std::pair{b.centre[axis], b.centre[tie_axis]};
                     });
    gather_runs(entries.first(half), run);
    gather_runs(entries.subspan(half), run);
}

}  // namespace

BoundsTree::BoundsTree(std::span<const Aabb> items) {
    if (items.empty()) {
        return;
    }
    std::vector<Entry> entries;
    entries.reserve(items.size());
    for (std::uint32_t index = 0; index < items.size(); ++index) {
        const vec3 centre = items[index].centre();
        entries.push_back({all_finite(centre) ? centre : vec3{0}, index});
    }
    nodes_.reserve(items.size() / (width - 1) + greatest_depth);
    build(entries, items);
}

Aabb BoundsTree::build(std::span<Entry> entries, std::span<const Aabb> items) {
    // Every child but the last holds a power of the width, so that nearly all nodes are full.
    std::size_t run = 1;
    while (run * width < entries.size()) {
        run *= width;
    }
    if (run > 1) {
        gather_runs(entries, run);
    }

    const std::size_t index = nodes_.size();
    nodes_.emplace_back();
    Aabb whole = nowhere;
    for (std::size_t lane = 0; lane < width; ++lane) {
        const std::span<Entry> part = entries.first(std::min(run, entries.size()));
        entries = entries.subspan(part.size());

        const vec3 no_corner{std::numeric_limits<float>::quiet_NaN()};
        Aabb box{no_corner, no_corner};
        if (part.size() == 1) {
            nodes_[index].children[lane] = part.front().item | item_flag;
            box = items[part.front().item];
        } else if (part.size() > 1) {
            nodes_[index].children[lane] = static_cast<std::uint32_t>(nodes_.size());
            box = build(part, items);
        }
        for (int axis = 0; axis < 3; ++axis) {
            nodes_[index].low[axis][lane] = box.low[axis];
            nodes_[index].high[axis][lane] = box.high[axis];
        }
        if (overlaps(box, box)) {
            whole = merged(whole, box);
        }
    }
    return whole;
}

BoundsTree::Lanes<std::uint32_t> BoundsTree::Node::crossed_by(const Ray& ray) const {
    constexpr float rounding_allowance = 1.00001F;
    Lanes<std::uint32_t> found{};
    for (std::size_t i = 0; i < width; ++i) {
        float entry = 0;
        float exit = ray.length;
        bool possible = low[0][i] <= high[0][i];
        for (int axis = 0; axis < 3; ++axis) {
            const float to_low = low[axis][i] - ray.origin[axis];
            const float to_high = high[axis][i] - ray.origin[axis];
            const float speed = ray.direction[axis];
            if (speed == 0) {
                possible = possible && to_low <= 0 && to_high >= 0;
            } else {
                entry = std::max(entry, (speed > 0 ? to_low : to_high) / speed);
                exit = std::min(exit, (speed > 0 ? to_high : to_low) / speed);
            }
        }
        found[i] = possible && entry <= exit * rounding_allowance ? 1 : 0;
    }
    return found;
}

}  // namespace fulcrum

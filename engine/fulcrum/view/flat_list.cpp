#include <fulcrum/view/flat_list.hpp>

#include <algorithm>

namespace fulcrum {

void FlatList::add_quad(Fill fill, const std::array<FlatVertex, 4>& corners) {
    if (runs_.empty() || runs_.back().fill != fill) {
        runs_.push_back({fill});
    }
    vertices_.insert(vertices_.end(),
                     {corners[0], corners[1], corners[2], corners[0], corners[2], corners[3]});
    runs_.back().corners += 6;
}

void FlatList::add(const RoundedRect& rect) {
    const vec3 sideways{-rect.direction.y, rect.direction.x, 0};
    const float radius = std::min({rect.radius, rect.half_size.x, rect.half_size.y});
    const auto corner = [&](float x, float y) {
        const vec2 offset = vec2{x, y} * (rect.half_size + 1.0F);
        const vec3 position = rect.centre + rect.direction * offset.x + sideways * offset.y;
        return FlatVertex{position, rect.color, offset, rect.half_size, radius, rect.outline};
    };
    add_quad(Fill::rounded, {corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)});
}

void FlatList::clear() {
    vertices_.clear();
    runs_.clear();
}

}  // namespace fulcrum

#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum {

using glm::ivec2;

/// Pixels count from the top left, with y going down.
struct PixelRect {
    ivec2 corner{0};
    ivec2 size{1};

    vec2 centre() const { return vec2{corner} + vec2{size} * 0.5F; }
    bool empty() const { return size.x <= 0 || size.y <= 0; }
    float aspect() const { return empty() ? 1 : static_cast<float>(size.x) / static_cast<float>(size.y); }

    bool contains(vec2 pixel) const {
        const vec2 inside = pixel - vec2{corner};
        const vec2 extent{size};
        return inside.x >= 0 && inside.y >= 0 && inside.x < extent.x && inside.y < extent.y;
    }

    friend bool operator==(const PixelRect&, const PixelRect&) = default;
};

/// Where to draw: a rectangle of a Window or of a Canvas, which is where to get one.
struct Viewport {
    unsigned framebuffer = 0;
    int framebuffer_height = 1;
    PixelRect rect;
};

}  // namespace fulcrum

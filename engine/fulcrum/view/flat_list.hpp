#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/look/color.hpp>

#include <array>
#include <span>
#include <vector>

namespace fulcrum {

/// How a flat triangle is filled.
enum class Fill {
    opaque,  ///< Not blended, which saves a software renderer much time.
    plain,
    rounded,
    glyph,
};

struct FlatVertex {
    vec3 position{0};
    Color color;
    vec2 uv{0};  ///< From the middle of a rounded rectangle, or a place in the glyph atlas.
    vec2 half_size{0};
    float radius = 0;
    float outline = 0;
};

/// A rounded rectangle, turned so that its x lies along `direction`. Its edge is soft over one unit.
struct RoundedRect {
    vec3 centre{0};
    vec2 half_size{0};
    Color color;
    float radius = 0;
    float outline = 0;
    vec3 direction = x_axis;  ///< A unit vector in x and y, with the slope of the depth in z.
};

/// Unlit triangles, in the order of drawing: the backdrop, lines, panels and text.
class FlatList {
public:
    /// Triangles that follow each other and are filled alike.
    struct Run {
        Fill fill = Fill::plain;
        int corners = 0;
    };

    /// The corners go round it, either way.
    void add_quad(Fill fill, const std::array<FlatVertex, 4>& corners);
    void add(const RoundedRect& rect);
    void clear();

    std::span<FlatVertex> vertices() { return vertices_; }
    std::span<const FlatVertex> vertices() const { return vertices_; }
    std::span<const Run> runs() const { return runs_; }

private:
    std::vector<FlatVertex> vertices_;
    std::vector<Run> runs_;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/import/map.hpp>

namespace fulcrum::importing {

using Outline = std::vector<vec2>;

struct Rectangle {
    vec2 low{0};
    vec2 high{0};

    vec2 size() const { return high - low; }
    vec2 centre() const { return (low + high) / 2.0F; }
    Outline outline() const { return {low, {high.x, low.y}, high, {low.x, high.y}}; }
};

/// There must be a point.
Rectangle bounds_of(std::span<const vec2> points);
float area_of(std::span<const vec2> outline);

/// Clockwise in a map, and so counter-clockwise where y is up.
vec2 turned(vec2 vector, float angle);

/// From an object's own frame, whose origin is its top left before it is turned.
vec2 to_map(const MapObject& object, vec2 local);
Outline in_map(const MapObject& object, Outline outline);

/// The object that is drawn just as this tile is.
MapObject as_object(const PlacedTile& placed, const MapLayer& layer);

/// Where an object's tile is drawn, in its own frame.
Rectangle picture_box(const MapObject& object);

/// Thin strips under the stretches of a line.
std::vector<Outline> strips_along(std::span<const vec2> line, float thickness);

/// Whether an outline is nearly the same as a convex one.
bool resembles(std::span<const vec2> outline, std::span<const vec2> convex, float tolerance);

/// Works out what objects cover, remembering it for each tile.
class Outliner {
public:
    /// A line is `thickness` pixels thick.
    Outliner(Pictures& pictures, float thickness) : pictures_(pictures), thickness_(thickness) {}

    /// In the object's own frame. A tile covers its collision shapes; with none, and if `by_picture`, about
    /// what is opaque in it. A point covers nothing.
    std::vector<Outline> outlines(const MapObject& object, bool by_picture);

private:
    const std::vector<Outline>& of_tile(const Tile& tile, bool by_picture);
    std::vector<Outline> of_shape(const MapObject& object) const;

    Pictures& pictures_;
    float thickness_;
    std::map<std::pair<const Tile*, bool>, std::vector<Outline>> known_;
};

}  // namespace fulcrum::importing

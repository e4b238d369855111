#include <fulcrum/geometry/tile_grid.hpp>
#include <fulcrum/import/outlines.hpp>

#include <algorithm>
#include <numbers>

namespace fulcrum::importing {
namespace {

/// A rectangle whose corners are quarters of an ellipse with these radii.
Outline rounded_rectangle(vec2 size, vec2 radii) {
    constexpr int steps = 6;
    Outline outline;
    for (int quarter = 0; quarter < 4; ++quarter) {
        const vec2 side{quarter == 0 || quarter == 3 ? 1 : -1, quarter < 2 ? 1 : -1};
        const vec2 centre = size / 2.0F + side * (size / 2.0F - radii);
        const bool has_straight = glm::length(size - 2.0F * radii) > 0;
        for (int step = 0; step < steps + (has_straight ? 1 : 0); ++step) {
            const float angle = 90 * (static_cast<float>(quarter) + static_cast<float>(step) / steps);
            outline.push_back(centre + radii * turned({1, 0}, angle));
        }
    }
    return outline;
}

/// The simple shape that a picture's opaque part stands for: a slope, or else a box. Art is ragged, and a
/// player should not feel that.
Outline simplified(const Outline& opaque, vec2 size) {
    if (opaque.empty()) {
        return Rectangle{vec2{0}, size}.outline();
    }
    Outline unit = opaque;
    for (vec2& point : unit) {
        point /= size;
    }
    const Rectangle box = bounds_of(unit);
    const bool is_boxy = area_of(unit) > 0.85F * box.size().x * box.size().y;
    for (const TileType& type : tile_types) {
        Outline slope = tile_outline(type.symbol);
        for (vec2& point : slope) {
            point.y = -point.y;
        }
        const bool slopes = type.top.left != type.top.right || type.bottom.left != type.bottom.right;
        if (slopes && !is_boxy && resembles(unit, slope, 0.13F)) {
            std::ranges::transform(slope, slope.begin(), [size](vec2 point) { return point * size; });
            return slope;
        }
    }
    constexpr float ragged = 0.13F;
    const auto snapped = [](float place) { return place <= ragged ? 0 : (place >= 1 - ragged ? 1 : place); };
    const Rectangle tidy{{snapped(box.low.x), snapped(box.low.y)},
                         {snapped(box.high.x), snapped(box.high.y)}};
    const Rectangle& kept = std::min(tidy.size().x, tidy.size().y) > 0 ? tidy : box;
    return Rectangle{kept.low * size, kept.high * size}.outline();
}

}  // namespace

Rectangle bounds_of(std::span<const vec2> points) {
    Rectangle box{points.front(), points.front()};
    for (const vec2 point : points) {
        box = {glm::min(box.low, point), glm::max(box.high, point)};
    }
    return box;
}

float area_of(std::span<const vec2> outline) {
    float twice = 0;
    for (std::size_t index = 2; index < outline.size(); ++index) {
        const vec2 from = outline[index - 1] - outline[0];
        const vec2 to = outline[index] - outline[0];
        twice += from.x * to.y - from.y * to.x;
    }
    return std::abs(twice) / 2;
}

vec2 turned(vec2 vector, float angle) {
    const double exact = std::remainder(angle, 360.0) * (std::numbers::pi / 180);
    const double cosine = std::cos(exact);
    const double sine = std::sin(exact);
    return {vector.x * cosine - vector.y * sine, vector.x * sine + vector.y * cosine};
}

vec2 to_map(const MapObject& object, vec2 local) {
    return object.at + turned(local - object.pivot * object.size, object.rotation);
}

Outline in_map(const MapObject& object, Outline outline) {
    std::ranges::transform(outline, outline.begin(), [&](vec2 point) { return to_map(object, point); });
    return outline;
}

MapObject as_object(const PlacedTile& placed, const MapLayer& layer) {
    const Tileset& tileset = *placed.tile->tileset;
    MapObject object{.size = tileset.fills_cell ? layer.cell : vec2{placed.tile->cut.size},
                     .pivot = vec2{0.5F},
                     .opacity = placed.opacity,
                     .tile = placed.tile,
                     .flips = placed.flips};
    vec2 covered = object.size;
    const vec2 offset = tileset.offset * object.size / vec2{placed.tile->cut.size};
    vec2 own_offset = offset;
    if (placed.flips.diagonal) {
        // Swapping x and y is a flip and a quarter turn.
        object.rotation = 90;
        object.flips = {.x = placed.flips.y, .y = !placed.flips.x};
        covered = {covered.y, covered.x};
        own_offset = turned(offset, 90);
    }
    // `picture_box` adds the offset in the object's frame, but a tile's is not turned with it.
    const vec2 bottom_left = layer.offset + vec2{placed.cell + ivec2{0, 1}} * layer.cell + placed.shift;
    object.at = bottom_left + covered * vec2{0.5F, -0.5F} + offset - own_offset;
    return object;
}

Rectangle picture_box(const MapObject& object) {
    const vec2 natural = glm::max(vec2{object.tile->cut.size}, 1.0F);
    const vec2 stretch = object.size / natural;
    const bool centres = object.tile->tileset->keeps_aspect;
    vec2 size = object.size;
    if (centres || object.fit == MapObject::Fit::contain) {
        size = natural * std::min(stretch.x, stretch.y);
    } else if (object.fit == MapObject::Fit::natural) {
        size = natural;
    }
    const vec2 low = (object.size - size) * (centres ? vec2{0.5F} : object.pivot) +
                     object.tile->tileset->offset * size / natural;
    return {low, low + size};
}

std::vector<Outline> strips_along(std::span<const vec2> line, float thickness) {
    std::vector<Outline> strips;
    for (std::size_t index = 1; index < line.size(); ++index) {
        const vec2 from = line[index - 1];
        const vec2 to = line[index];
        if (from == to) {
            continue;
        }
        vec2 down = turned(glm::normalize(to - from), 90) * thickness;
        down *= down.y < 0 ? -1 : 1;
        // A floor's line is its top, and a wall's is its middle.
        const vec2 back = from.x == to.x ? down / 2.0F : vec2{0};
        strips.push_back({from - back, to - back, to - back + down, from - back + down});
    }
    return strips;
}

bool resembles(std::span<const vec2> outline, std::span<const vec2> convex, float tolerance) {
    const auto is_met = [&](vec2 corner) {
        return std::ranges::any_of(outline,
                                   [&](vec2 point) { return glm::distance(point, corner) <= tolerance; });
    };
    const Rectangle own = bounds_of(outline);
    const Rectangle other = bounds_of(convex);
    const float across = std::max(other.size().x, other.size().y);
    return std::ranges::all_of(convex, is_met) && glm::distance(own.size(), other.size()) <= 2 * tolerance &&
           std::abs(area_of(outline) - area_of(convex)) <= 1.5F * tolerance * across;
}

std::vector<Outline> Outliner::outlines(const MapObject& object, bool by_picture) {
    if (object.tile == nullptr || object.is_icon) {
        return of_shape(object);
    }
    const Rectangle box = picture_box(object);
    std::vector<Outline> all = of_tile(*object.tile, by_picture);
    for (Outline& outline : all) {
        for (vec2& point : outline) {
            const vec2 unit = point / glm::max(vec2{object.tile->cut.size}, 1.0F);
            point = box.low + box.size() * vec2{object.flips.x ? 1 - unit.x : unit.x,
                                                object.flips.y ? 1 - unit.y : unit.y};
        }
    }
    return all;
}

const std::vector<Outline>& Outliner::of_tile(const Tile& tile, bool by_picture) {
    const auto [place, is_new] = known_.try_emplace({&tile, by_picture});
    std::vector<Outline>& all = place->second;
    if (!is_new) {
        return all;
    }
    for (const MapObject& shape : tile.shapes) {
        for (Outline& outline : of_shape(shape)) {
            all.push_back(in_map(shape, std::move(outline)));
        }
    }
    if (all.empty()) {
        all.push_back(simplified(by_picture ? pictures_.opaque_outline(tile.cut) : Outline{}, tile.cut.size));
    }
    return all;
}

std::vector<Outline> Outliner::of_shape(const MapObject& object) const {
    using Shape = MapObject::Shape;
    const Outline& points = object.points;
    if (object.shape == Shape::polygon || object.shape == Shape::polyline) {
        const bool is_loop = points.size() > 3 && points.front() == points.back();
        if (is_loop || (object.shape == Shape::polygon && points.size() > 2)) {
            return {Outline(points.begin(), points.end() - (is_loop ? 1 : 0))};
        }
        return strips_along(points, thickness_);
    }
    if (object.shape == Shape::point || object.size == vec2{0}) {
        return {};
    }
    if (object.size.x == 0 || object.size.y == 0) {
        return strips_along(Outline{vec2{0}, object.size}, thickness_);
    }
    if (object.shape == Shape::ellipse || object.shape == Shape::capsule) {
        const vec2 across =
            object.shape == Shape::ellipse ? object.size : vec2{std::min(object.size.x, object.size.y)};
        return {rounded_rectangle(object.size, across / 2.0F)};
    }
    return {Rectangle{vec2{0}, object.size}.outline()};
}

}  // namespace fulcrum::importing

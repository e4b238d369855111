#include <fulcrum/base/text.hpp>
#include <fulcrum/geometry/polygon.hpp>
#include <fulcrum/geometry/tile_grid.hpp>
#include <fulcrum/import/terrain.hpp>
#include <fulcrum/level/yaml_text.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

namespace fulcrum::importing {
namespace {

/// Of a cell. Shapes are drawn by hand, and a lip of a pixel between two tiles would be felt.
constexpr float hand_error = 0.04F;

/// Checking and splitting a polygon takes far more than linear time.
constexpr std::size_t most_polygon_corners = 500;

/// The tile of a `tilemap` that is this outline, which is in cells from its cell's top left.
std::optional<char> tile_symbol(const Outline& unit) {
    static const auto shapes = [] {
        std::vector<std::pair<char, Outline>> all;
        for (const TileType& type : tile_types) {
            Outline outline = tile_outline(type.symbol);
            std::ranges::for_each(outline, [](vec2& point) { point.y = -point.y; });
            if (!type.one_way) {
                all.emplace_back(type.symbol, std::move(outline));
            }
        }
        return all;
    }();
    for (const auto& [symbol, outline] : shapes) {
        if (resembles(unit, outline, hand_error)) {
            return symbol;
        }
    }
    return std::nullopt;
}

bool is_upright_box(const Outline& outline) {
    const vec2 size = bounds_of(outline).size();
    return area_of(outline) >= 0.99F * size.x * size.y;
}

/// Joins the boxes that meet along one axis and are alike on the other.
std::vector<Rectangle> joined(std::vector<Rectangle> boxes, int axis) {
    const auto lane = [axis](const Rectangle& box) {
        return std::pair{std::lround(box.low[1 - axis] * 4), std::lround(box.high[1 - axis] * 4)};
    };
    std::ranges::sort(boxes, {}, [&](const Rectangle& box) { return std::pair{lane(box), box.low[axis]}; });
    std::vector<Rectangle> runs;
    for (const Rectangle& box : boxes) {
        if (!runs.empty() && lane(runs.back()) == lane(box) &&
            box.low[axis] <= runs.back().high[axis] + 0.25F) {
            runs.back().high[axis] = std::max(runs.back().high[axis], box.high[axis]);
        } else {
            runs.push_back(box);
        }
    }
    return runs;
}

bool is_circle(const Outline& points, vec2 centre) {
    const float radius = glm::distance(points.front(), centre);
    return points.size() >= 16 &&
           std::ranges::all_of(points,
                               [&](vec2 point) {
                                   return std::abs(glm::distance(point, centre) - radius) < 0.002F * radius;
                               }) &&
           area_of(points) > 0.97F * pi * radius * radius;
}

bool is_rectangle(const Outline& points) {
    if (points.size() != 4) {
        return false;
    }
    const float diagonal = glm::distance(points[0], points[2]);
    const vec2 along = points[1] - points[0];
    const vec2 across = points[2] - points[1];
    return glm::length(points[0] + points[2] - points[1] - points[3]) < 1e-3F * diagonal &&
           std::abs(glm::dot(along, across)) < 2e-3F * glm::length(along) * glm::length(across);
}

Outline in_metres(Outline outline, Scale scale) {
    std::ranges::transform(outline, outline.begin(), [scale](vec2 point) { return scale.place(point); });
    return outline;
}

}  // namespace

std::pair<int, int> block_of(ivec2 cell, ivec2 low) {
    return {(cell.y - low.y) / block_side, (cell.x - low.x) / block_side};
}

Value::Map shape_fields(const Outline& outline, Scale scale) {
    const Outline points = in_metres(outline, scale);
    const Rectangle box = bounds_of(points);
    Value::Map fields{{"at", rounded(box.centre())}};
    if (is_upright_box(points)) {
        fields.emplace_back("size", rounded(box.size()));
    } else if (is_rectangle(points)) {
        const vec2 along = points[1] - points[0];
        append(fields, {{"rotation", rounded(degrees(std::atan2(along.y, along.x)), 3)},
                        {"size", rounded(vec2{glm::length(along), glm::distance(points[1], points[2])})}});
    } else if (is_circle(points, box.centre())) {
        append(fields, {{"shape", "ball"}, {"size", rounded(box.size())}});
    } else {
        Value::List corners;
        for (const vec2 point : points) {
            corners.push_back(rounded(point - box.centre()));
        }
        append(fields, {{"shape", "polygon"}, {"points", std::move(corners)}});
    }
    return fields;
}

void add_blocks(Draft& draft, const std::string& name, const Outline& outline, Scale scale,
                const Value::Map& fields) {
    std::vector<Outline> pieces{outline};
    const std::optional<std::string> fault = outline.size() > most_polygon_corners
                                                 ? fmt::format("it has over {} corners", most_polygon_corners)
                                                 : polygon_fault(in_metres(outline, scale));
    if (fault) {
        constexpr double edge_thickness = 0.1;
        Outline loop = outline;
        loop.push_back(outline.front());
        pieces = strips_along(loop, static_cast<float>(edge_thickness * scale.pixels_per_metre));
        draft.job.report.left_out.add(
            fmt::format("the inside of {}, whose edges collide: {}", backticked(name), *fault));
    }
    for (const Outline& piece : pieces) {
        Value::Map all = shape_fields(piece, scale);
        append(all, fields);
        draft.add(name, "block", all);
    }
}

Terrain::Batch& Terrain::batch(const std::string& role, const Value::Map& fields, const MapLayer& layer) {
    Batch*& known = by_key_[fmt::format("{} {} {} {} {} {}", role, layer.offset.x, layer.offset.y,
                                        layer.cell.x, layer.cell.y, to_yaml(fields))];
    if (known == nullptr) {
        known = &batches_.emplace_back(Batch{role, fields, layer.offset, layer.cell});
    }
    return *known;
}

void Terrain::add(Batch& batch, Outline outline, ivec2 cell) {
    const vec2 corner = batch.offset + vec2{cell} * batch.cell;
    Outline unit;
    for (vec2& point : outline) {
        const vec2 exact = (point - corner) / batch.cell;
        const vec2 line = glm::round(exact);
        unit.push_back(glm::mix(exact, line, glm::lessThan(glm::abs(exact - line), vec2{hand_error})));
    }
    // A thin shape along a cell's edge must not be flattened.
    if (area_of(unit) > 0) {
        std::ranges::transform(unit, outline.begin(),
                               [&](vec2 point) { return corner + point * batch.cell; });
    }

    const KindTable& tilemap = *draft_.job.kinds.find("tilemap");
    const auto is_of_tilemap = [&](const auto& field) { return tilemap.find_field(field.first) != nullptr; };
    const bool has_grid = batch.cell.x == batch.cell.y && std::ranges::all_of(batch.fields, is_of_tilemap);
    const Rectangle box = bounds_of(unit);
    std::optional<char> symbol;
    if (has_grid && batch.role == role::solid) {
        symbol = tile_symbol(unit);
    } else if (has_grid && batch.role == role::one_way && box.low == vec2{0} && box.high.x == 1 &&
               is_upright_box(unit)) {
        symbol = '=';
    }
    if (symbol) {
        // Two layers may put different shapes in one cell, which only a whole tile covers both of.
        char& held = batch.cells[{cell.y, cell.x}];
        if (held == 0 || held == *symbol || held == solid_tile || *symbol == solid_tile) {
            held = held == solid_tile ? held : *symbol;
            return;
        }
    }
    if (is_upright_box(outline) || !Role{batch.role}.is_ground()) {
        batch.boxes.push_back(bounds_of(outline));
    } else {
        batch.others.push_back(std::move(outline));
    }
}

std::string Terrain::name_at(const Batch& batch, vec2 corner) const {
    const ivec2 cell = glm::clamp(glm::floor((corner - batch.offset) / batch.cell + hand_error), -1e9F, 1e9F);
    return fmt::format("{}_{}_{}", batch.role, cell.x, cell.y);
}

void Terrain::write() {
    for (const Batch& batch : batches_) {
        write_cells(batch);
        write_boxes(batch);
        Value::Map fields = batch.fields;
        if (batch.role == role::one_way) {
            fields.emplace_back("one_way", true);
        }
        for (const Outline& outline : batch.others) {
            add_blocks(draft_, name_at(batch, bounds_of(outline).low), outline, scale_, fields);
        }
    }
}

void Terrain::write_cells(const Batch& batch) {
    ivec2 low{std::numeric_limits<int>::max()};
    for (const auto& [place, symbol] : batch.cells) {
        low = glm::min(low, {place.second, place.first});
    }
    // While it can, a map's ground starts at its origin, so that editing the map changes only `rows`.
    low = std::max(low.x, low.y) < block_side ? glm::min(low, 0) : low;
    std::map<std::pair<int, int>, std::vector<std::string>> blocks;
    for (const auto& [place, symbol] : batch.cells) {
        const ivec2 cell{place.second, place.first};
        std::vector<std::string>& rows = blocks[block_of(cell, low)];
        const ivec2 within = (cell - low) % block_side;
        allowance_.shape(rows.empty() ? block_side : 0, draft_.origin());
        rows.resize(static_cast<std::size_t>(within.y) + 1, {empty_tile});
        rows.back().resize(static_cast<std::size_t>(within.x) + 1, empty_tile);
        rows.back().back() = symbol;
    }
    for (const auto& [block, rows] : blocks) {
        const vec2 corner =
            batch.offset + vec2{low + ivec2{block.second, block.first} * block_side} * batch.cell;
        Value::Map fields{{"at", rounded(scale_.place(corner))},
                          {"tile_size", rounded(batch.cell.x / scale_.pixels_per_metre, 7)}};
        append(fields, batch.fields);
        fields.emplace_back("rows", Value::List(rows.begin(), rows.end()));
        draft_.add(batch.role, "tilemap", fields);
    }
}

void Terrain::write_boxes(const Batch& batch) {
    const int first_axis = batch.role == "ladder" ? 1 : 0;
    std::vector<Rectangle> boxes = joined(batch.boxes, first_axis);
    // Stacked one-way floors are each a floor, and ladders side by side are each climbed at its middle.
    if (batch.role != role::one_way && batch.role != "ladder") {
        boxes = joined(std::move(boxes), 1 - first_axis);
    }
    for (const Rectangle& box : boxes) {
        Value::Map fields = shape_fields(box.outline(), scale_);
        if (batch.role == role::one_way) {
            fields.emplace_back("one_way", true);
        }
        append(fields, batch.fields);
        const std::string name = draft_.add(name_at(batch, box.low), Role{batch.role}.kind(), fields);
        if (batch.role == "ladder") {
            // A ladder of tiles fills a hole in a floor, which a player expects to walk across.
            const vec2 half{std::max(box.size().x, batch.cell.x) / 2, batch.cell.y / 16};
            const vec2 size = scale_.size(2.0F * half);
            const vec2 at{0, scale_.length(box.size().y / 2 - half.y)};
            draft_.add(name + "_top", "block",
                       {{"at", rounded(scale_.place(box.centre()) + at)},
                        {"size", rounded(size)},
                        {"one_way", true},
                        {"visible", false}});
        }
    }
}

}  // namespace fulcrum::importing

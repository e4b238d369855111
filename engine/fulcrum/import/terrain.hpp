#pragma once

#include <fulcrum/import/draft.hpp>
#include <fulcrum/import/outlines.hpp>

namespace fulcrum::importing {

/// From a map's pixels to a level's metres. The map's origin stays the origin, so that a map may grow without
/// moving what was added in Fulcrum.
struct Scale {
    double pixels_per_metre = 16;

    float length(float pixels) const { return static_cast<float>(pixels / pixels_per_metre); }
    vec2 size(vec2 pixels) const { return {length(std::abs(pixels.x)), length(std::abs(pixels.y))}; }
    vec2 place(vec2 pixels) const { return {length(pixels.x), -length(pixels.y)}; }
};

/// `at`, `rotation` and the shape of a block or a crate with this outline in a map.
Value::Map shape_fields(const Outline& outline, Scale scale);

/// Adds one block, or several along the edges of an outline that is no simple polygon.
void add_blocks(Draft& draft, const std::string& name, const Outline& outline, Scale scale,
                const Value::Map& fields);

/// Gathers what the tiles of a map cover, and makes as few entities of it as it can.
class Terrain {
public:
    Terrain(Draft& draft, Scale scale) : draft_(draft), scale_(scale) {}

    /// Tiles that may be merged: those of one role, with the same fields, on the same grid.
    struct Batch {
        std::string role;
        Value::Map fields;
        vec2 offset{0};
        vec2 cell{1};
        std::map<std::pair<int, int>, char> cells;  ///< By row, then column.
        std::vector<Rectangle> boxes;
        std::vector<Outline> others;
    };

    Batch& batch(const std::string& role, const Value::Map& fields, const MapLayer& layer);
    void add(Batch& batch, Outline outline, ivec2 cell);
    void write();

private:
    void write_cells(const Batch& batch);
    void write_boxes(const Batch& batch);
    std::string name_at(const Batch& batch, vec2 corner) const;

    Draft& draft_;
    Scale scale_;
    std::deque<Batch> batches_;
    std::map<std::string, Batch*> by_key_;
    Allowance allowance_;
};

/// The most cells along a side of one entity. A larger layer is cut into several.
inline constexpr int block_side = 1000;

/// Which block of a layer a cell is in, where `low` is the layer's first cell.
std::pair<int, int> block_of(ivec2 cell, ivec2 low);

}  // namespace fulcrum::importing

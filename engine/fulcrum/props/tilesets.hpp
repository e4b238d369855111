#pragma once

#include <fulcrum/look/tile_rows.hpp>
#include <fulcrum/props/sprite_sheet.hpp>

namespace fulcrum {

/// One row of a tile layer's `tilesets`.
struct Tileset {
    enum class Fit : std::uint8_t { natural, stretch, contain };

    std::string name;
    std::uint32_t first = 1;
    std::optional<SpriteSheet> sheet;  ///< None if its image cannot be used.
    Fit fit = Fit::natural;
    vec2 offset{0};  ///< In pixels, right and down.
};

/// The tilesets of a tile layer, which turn its numbers into pictures.
class Tilesets {
public:
    static FieldSpec row();

    explicit Tilesets(const Fields& layer);

    /// In the order of their first tiles.
    const std::vector<Tileset>& all() const { return sets_; }
    const std::vector<FieldFault>& faults() const { return faults_; }
    /// The size of the layer's cells, in pixels.
    glm::ivec2 cell() const { return cell_; }

    /// Null if the number is below every `first`.
    const Tileset* owner_of(std::uint32_t number) const;
    /// Nothing if there is no such tile, or its image cannot be used.
    std::optional<Cutout> picture_of(std::uint32_t number) const;
    /// Where a tile is drawn, in pixels from the layer's top left. One with no picture fills its cell.
    SpriteQuad quad_of(Cell cell, PaintedTile tile, std::uint32_t face) const;

private:
    void add(const std::string& name, const Fields& row);

    glm::ivec2 cell_;
    std::vector<Tileset> sets_;
    std::vector<FieldFault> faults_;
};

/// The highest number that a tile may have.
inline constexpr double max_tile_number = 1e9;

}  // namespace fulcrum

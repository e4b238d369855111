#include <fulcrum/base/text.hpp>
#include <fulcrum/props/tilesets.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace fulcrum {

FieldSpec Tilesets::row() {
    constexpr rows::Quantity side{0, max_image_side};
    constexpr rows::Quantity shift{-max_image_side, max_image_side};
    std::vector<FieldSpec> columns = art::region_rows();
    columns.insert(columns.begin() + 1,
                   {rows::number("first", 1, {1, max_tile_number}, "The number of its first tile."),
                    art::pixel_row("tile_width", 0, side, "With 0 it is the cell's."),
                    art::pixel_row("tile_height", 0, side, "With 0 it is the cell's.")});
    std::ranges::move(art::gap_rows(), std::back_inserter(columns));
    columns.insert(columns.end(),
                   {rows::flag("single", false, "The whole region is one tile."),
                    rows::choice("fit", {"natural", "stretch", "contain"},
                                 "A tile keeps its size, fills its cell, or fits in it in proportion."),
                    art::pixel_row("offset_x", 0, shift, "Moves its tiles to the right."),
                    art::pixel_row("offset_y", 0, shift, "Moves its tiles down.")});
    return {.name = "tilesets",
            .type = FieldType::table,
            .help = "The sheets that its tiles are cut from, each by a name.",
            .columns = std::move(columns)};
}

Tilesets::Tilesets(const Fields& layer)
    : cell_(art::whole_number(layer, "cell_width"), art::whole_number(layer, "cell_height")) {
    art::for_each_row(layer, "tilesets",
                      [this](const std::string& name, const Fields& row) { add(name, row); });
    std::ranges::stable_sort(sets_, {}, &Tileset::first);
    for (std::size_t index = 1; index < sets_.size(); ++index) {
        const Tileset& before = sets_[index - 1];
        if (before.first == sets_[index].first) {
            const std::uint32_t free = before.first + (before.sheet ? before.sheet->count() : 1);
            faults_.push_back(
                {"tilesets",
                 fmt::format("{} and {} both start at tile {}; give the second `first: {}`",
                             backticked(before.name), backticked(sets_[index].name), before.first, free),
                 Severity::warning});
        }
    }
}

void Tilesets::add(const std::string& name, const Fields& row) {
    glm::ivec2 tile{art::whole_number(row, "tile_width"), art::whole_number(row, "tile_height")};
    tile = {tile.x > 0 ? tile.x : cell_.x, tile.y > 0 ? tile.y : cell_.y};
    SheetReading reading = art::read_sheet(row, row.flag("single") ? glm::ivec2{0} : tile);
    if (reading.fault) {
        faults_.push_back({"tilesets",
                           fmt::format("in tileset {}, {}", backticked(name), reading.fault->cause),
                           reading.fault->severity});
    }
    const std::string fit = row.text("fit");
    sets_.push_back({.name = name,
                     .first = static_cast<std::uint32_t>(art::whole_number(row, "first")),
                     .sheet = std::move(reading.sheet),
                     .fit = fit == "natural"   ? Tileset::Fit::natural
                            : fit == "stretch" ? Tileset::Fit::stretch
                                               : Tileset::Fit::contain,
                     .offset = {row.number("offset_x"), row.number("offset_y")}});
}

const Tileset* Tilesets::owner_of(std::uint32_t number) const {
    const auto next = std::ranges::upper_bound(sets_, number, {}, &Tileset::first);
    return next != sets_.begin() ? &*std::prev(next) : nullptr;
}

std::optional<Cutout> Tilesets::picture_of(std::uint32_t number) const {
    const Tileset* set = owner_of(number);
    if (set == nullptr || !set->sheet || number - set->first >= set->sheet->count()) {
        return std::nullopt;
    }
    return set->sheet->at(number - set->first);
}

SpriteQuad Tilesets::quad_of(Cell cell, PaintedTile tile, std::uint32_t face) const {
    const vec2 room{cell_};
    vec2 low = vec2{cell.x, -cell.y - 1} * room;
    vec2 size = room;
    if (const std::optional<Cutout> picture = picture_of(tile.number)) {
        const Tileset& set = *owner_of(tile.number);
        const vec2 pixels = tile.flip_diagonal ? vec2{picture->size.y, picture->size.x} : vec2{picture->size};
        if (set.fit == Tileset::Fit::natural) {
            size = pixels;
        } else if (set.fit == Tileset::Fit::contain) {
            size = pixels * std::min(room.x / pixels.x, room.y / pixels.y);
            low += (room - size) / 2.0F;
        }
        low += set.offset * vec2{1, -1} * (size / pixels);
    }
    return {low, low + size, face, tile.flip_x, tile.flip_y, tile.flip_diagonal};
}

}  // namespace fulcrum

#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/look/sprite.hpp>
#include <fulcrum/props/field_rows.hpp>

// What the kinds that show pictures have in common: their fields, and reading those.

namespace fulcrum {

/// A region of an image, cut into frames or tiles of one size. They count along each row, from the top.
struct SpriteSheet {
    Cutout region;
    glm::ivec2 frame{1};
    int margin = 0;
    int spacing = 0;

    /// How many columns and rows fit.
    glm::ivec2 grid() const;
    std::uint32_t count() const;
    /// The index must be below the count.
    Cutout at(std::uint32_t index) const;
};

/// With neither a sheet nor a fault, no image was named. A sheet has at least one frame.
struct SheetReading {
    std::optional<SpriteSheet> sheet;
    std::optional<FieldFault> fault;
};

/// An animation as it is written.
struct NamedAnimation {
    std::string name;
    std::vector<std::uint32_t> frames;  ///< Empty if there is a fault.
    FrameTimes times;
    std::optional<FieldFault> fault;
};

namespace art {

FieldSpec image_row(const char* name, const char* help);
FieldSpec pixel_row(const char* name, int fallback, rows::Quantity quantity, const char* help);
/// `image`, `left`, `top`, `width`, `height` and `key_color`.
std::vector<FieldSpec> region_rows();
/// `margin` and `spacing`.
std::vector<FieldSpec> gap_rows();
/// `pixel_art` and `order`.
std::vector<FieldSpec> drawing_rows();
/// `tint`, `opacity`, those two, `parallax` and `parallax_origin`.
std::vector<FieldSpec> style_rows();
/// `frames`, `rate` and `durations`.
std::vector<FieldSpec> timing_rows();

int whole_number(const Fields& fields, std::string_view field);

/// The whole image that a field names, as one frame. One that cannot be used is only a warning.
SheetReading read_image(const Fields& fields, std::string_view field);
/// From the region's and the gaps' fields. A side of the frame that is 0 is as long as there is room for.
SheetReading read_sheet(const Fields& fields, glm::ivec2 frame);

SpriteStyle style_of(const Fields& fields);
Color tint_of(const Fields& fields);

/// Visits each row of a table field, read through the table's columns.
void for_each_row(const Fields& fields, std::string_view field,
                  const std::function<void(const std::string& name, const Fields& row)>& visit);

/// From a row of the table `animations`.
NamedAnimation read_animation(const std::string& name, const Fields& row, bool loops);

/// Says in the level itself why a placeholder stands there, as the game has no other place to.
Label fault_label(const Fields& fields, const FieldFault& fault, vec3 at);

}  // namespace art
}  // namespace fulcrum

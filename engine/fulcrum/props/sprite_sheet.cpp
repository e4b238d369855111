#include <fulcrum/base/text.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sprite_sheet.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <fmt/core.h>

namespace fulcrum {

glm::ivec2 SpriteSheet::grid() const {
    // The far margin is not asked for: many sheets leave it out.
    return glm::max(region.size - margin + spacing, 0) / (frame + spacing);
}

std::uint32_t SpriteSheet::count() const {
    return static_cast<std::uint32_t>(grid().x * grid().y);
}

Cutout SpriteSheet::at(std::uint32_t index) const {
    const auto columns = static_cast<std::uint32_t>(grid().x);
    return region.part(margin + glm::ivec2{index % columns, index / columns} * (frame + spacing), frame);
}

namespace art {
namespace {

constexpr rows::Quantity image_pixels{0, max_image_side};

SheetReading unusable_image(std::string_view field, std::string cause) {
    return {.fault = FieldFault{std::string{field}, std::move(cause), Severity::warning}};
}

std::optional<std::uint32_t> key_of(const Fields& fields) {
    constexpr int hexadecimal = 16;
    const std::string code = fields.text("key_color");
    if (code.empty()) {
        return std::nullopt;
    }
    return static_cast<std::uint32_t>(std::stoul(code.substr(1), nullptr, hexadecimal));
}

/// The animation's own fault, or nothing.
std::optional<std::string> fill_animation(NamedAnimation& made, const Fields& row, bool loops) {
    auto frames = parse_frames(row.text("frames"));
    if (!frames) {
        return fmt::format("`frames` must be up to {} numbers or ranges, such as `0-3 5`, not {}",
                           max_animation_frames, backticked(row.text("frames")));
    }
    auto durations = parse_durations(row.text("durations"));
    if (!durations) {
        return "`durations` must be seconds from 0.001 to 3600, such as `0.1 0.25`, not " +
               backticked(row.text("durations"));
    }
    if (durations->empty()) {
        durations->assign(frames->size(), 1 / double{row.number("rate")});
    } else if (durations->size() != frames->size()) {
        return fmt::format("there are {} frames but {} durations", frames->size(), durations->size());
    }
    made.frames = std::move(*frames);
    made.times = {*durations, loops};
    return std::nullopt;
}

}  // namespace

FieldSpec image_row(const char* name, const char* help) {
    return {.name = name, .type = FieldType::file, .options = {".png", ".jpg", ".jpeg"}, .help = help};
}

FieldSpec pixel_row(const char* name, int fallback, rows::Quantity quantity, const char* help) {
    quantity.unit = "px";
    return rows::number(name, fallback, quantity, help);
}

std::vector<FieldSpec> region_rows() {
    return {
        image_row("image", "A PNG or a JPEG."),
        pixel_row("left", 0, image_pixels, "Of the region of the image that is used."),
        pixel_row("top", 0, image_pixels, "Of that region."),
        pixel_row("width", 0, image_pixels, "Of that region. With 0 it reaches the edge."),
        pixel_row("height", 0, image_pixels, "Of that region. With 0 it reaches the edge."),
        {.name = "key_color", .type = FieldType::color, .help = "Pixels of this colour are transparent."}};
}

std::vector<FieldSpec> gap_rows() {
    return {pixel_row("margin", 0, image_pixels, "Round the whole sheet."),
            pixel_row("spacing", 0, image_pixels, "Between one picture of the sheet and the next.")};
}

std::vector<FieldSpec> drawing_rows() {
    return {rows::flag("pixel_art", true, "Crisp, square pixels. Otherwise the picture is smoothed."),
            rows::number("order", 0, {-1000, 1000},
                         "In 2D, below 0 is behind the playfield, 0 is under characters, and above 0 is in "
                         "front. Higher covers lower.")};
}

std::vector<FieldSpec> style_rows() {
    std::vector<FieldSpec> made{{.name = "tint", .type = FieldType::color, .help = "Multiplies its colours."},
                                rows::number("opacity", 1, rows::fraction, "0 is unseen.")};
    std::ranges::move(drawing_rows(), std::back_inserter(made));
    made.push_back(rows::vector("parallax", {1, 1, 1}, {-100, 100},
                                "How fast it scrolls in 2D play: 1 is with the playfield, 0 is not at all."));
    made.push_back(rows::vector("parallax_origin", {0, 0, 0}, {-1e5, 1e5, "m"},
                                "Where the view's centre is, from `at`, when parallax leaves it at `at`."));
    return made;
}

std::vector<FieldSpec> timing_rows() {
    return {{.name = "frames",
             .type = FieldType::text,
             .fallback = "0",
             .help = "Numbers and ranges, such as `0-3 5`."},
            rows::number("rate", 10, {0.001, 1000, "Hz"}, "Frames a second."),
            {.name = "durations",
             .type = FieldType::text,
             .fallback = "",
             .help = "In place of the rate, the seconds that each frame lasts, such as `0.1 0.25`."}};
}

int whole_number(const Fields& fields, std::string_view field) {
    return static_cast<int>(std::lround(std::get<double>(fields.value(field).data)));
}

SheetReading read_image(const Fields& fields, std::string_view field) {
    const std::string written = fields.text(field);
    if (written.empty()) {
        return {};
    }
    Severity severity = Severity::error;
    try {
        const Assets& assets = fields.assets();
        assets.resolve(written);
        severity = Severity::warning;
        const Cutout whole = Cutout::whole(assets.load<Picture>(written, load_picture));
        return {SpriteSheet{whole, whole.size}};
    } catch (const FileError& error) {
        const auto missing =
            severity == Severity::warning ? missing_file_fault(written, fields.assets()) : std::nullopt;
        const std::string cause =
            fmt::format("{} cannot be used: {}", backticked(written), error.diagnostics().front().cause);
        return {.fault = FieldFault{std::string{field}, missing.value_or(cause), severity}};
    }
}

SheetReading read_sheet(const Fields& fields, glm::ivec2 frame) {
    SheetReading reading = read_image(fields, "image");
    if (!reading.sheet) {
        return reading;
    }
    SpriteSheet& sheet = *reading.sheet;
    const std::string name = backticked(fields.text("image"));
    const glm::ivec2 image = sheet.region.size;
    const glm::ivec2 corner{whole_number(fields, "left"), whole_number(fields, "top")};
    glm::ivec2 size{whole_number(fields, "width"), whole_number(fields, "height")};
    sheet.margin = whole_number(fields, "margin");
    sheet.spacing = whole_number(fields, "spacing");
    for (int axis = 0; axis < 2; ++axis) {
        size[axis] = size[axis] > 0 ? size[axis] : image[axis] - corner[axis];
        if (size[axis] <= 0 || corner[axis] + size[axis] > image[axis]) {
            return unusable_image("image",
                                  fmt::format("the region reaches outside {}, which is {} by {} pixels", name,
                                              image.x, image.y));
        }
        sheet.frame[axis] = frame[axis] > 0 ? frame[axis] : std::max(size[axis] - 2 * sheet.margin, 1);
    }
    sheet.region = {sheet.region.picture, corner, size, key_of(fields)};
    if (sheet.count() == 0) {
        return unusable_image("image", fmt::format("no picture of {} by {} pixels fits in the {} by {} of {}",
                                                   sheet.frame.x, sheet.frame.y, size.x, size.y, name));
    }
    return reading;
}

SpriteStyle style_of(const Fields& fields) {
    return {.order = fields.number("order"),
            .pixel_art = fields.flag("pixel_art"),
            .parallax = vec2{fields.vector("parallax")},
            .parallax_origin = vec2{fields.vector("parallax_origin")}};
}

Color tint_of(const Fields& fields) {
    return fields.color("tint").value_or(Color{}).faded(fields.number("opacity"));
}

void for_each_row(const Fields& fields, std::string_view field,
                  const std::function<void(const std::string& name, const Fields& row)>& visit) {
    const Value table = fields.value(field);
    if (table.is_none()) {
        return;
    }
    const KindTable columns{.fields = fields.table().find_field(field)->columns};
    for (const auto& [name, cells] : std::get<Value::Map>(table.data)) {
        Entity row;
        for (const auto& [column, cell] : std::get<Value::Map>(cells.data)) {
            row.set(column, cell);
        }
        visit(name, Fields{row, columns, fields.setting()});
    }
}

NamedAnimation read_animation(const std::string& name, const Fields& row, bool loops) {
    NamedAnimation made{name};
    if (const auto cause = fill_animation(made, row, loops)) {
        made.fault = {"animations", fmt::format("in `animations`, at {}: {}", backticked(name), *cause)};
    }
    return made;
}

Label fault_label(const Fields& fields, const FieldFault& fault, vec3 at) {
    constexpr float line_height = 0.28F;
    return {backticked(fields.entity().name) + ": " + fault.cause, at, line_height, palette::paper};
}

}  // namespace art
}  // namespace fulcrum

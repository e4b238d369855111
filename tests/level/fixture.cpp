#include "fixture.hpp"

#include <fulcrum/level/fields.hpp>

namespace fulcrum::test {
namespace {

using List = Value::List;

KindTable crate_table() {
    return {
        .name = "crate",
        .fields =
            {{.name = "size", .type = FieldType::vector, .fallback = List{1, 1, 3}, .min = 0.01, .max = 100},
             {.name = "mass", .fallback = 10, .min = 0.001, .unit = "kg"},
             {.name = "shape", .type = FieldType::choice, .fallback = "box", .options = {"box", "polygon"}},
             {.name = "points",
              .type = FieldType::outline,
              .fallback = List{},
              .only_when = FieldSpec::Condition{"shape", {"polygon"}}},
             {.name = "triangles", .type = FieldType::triangles, .fallback = List{}},
             {.name = "label", .type = FieldType::text, .fallback = ""},
             {.name = "color", .type = FieldType::color},
             {.name = "fixed", .type = FieldType::flag, .fallback = false, .fallback_2d = true},
             {.name = "layer", .type = FieldType::layer, .fallback = "crates"},
             {.name = "ignores", .type = FieldType::layers, .fallback = List{}}},
        .presets = {{"anvil", {{"mass", 90}, {"size", List{2, 4, 6}}}}},
        .check = [](const Fields& fields) -> std::vector<FieldFault> {
            if (fields.text("shape") == "polygon" && fields.points("points").size() < 3) {
                return {{"points", "a polygon needs three points"}};
            }
            return {};
        },
    };
}

Schema make_schema() {
    Schema schema;
    schema.add(crate_table());
    schema.add({.name = "player",
                .fields = {{.name = "abilities",
                            .type = FieldType::choices,
                            .fallback = List{},
                            .options = {"dash", "climb"}}},
                .outputs = {{"deaths"}, {"holding", OutputType::entity}}});
    schema.add(
        {.name = "lever", .fields = {{.name = "limits", .type = FieldType::range}}, .outputs = {{"travel"}}});
    schema.add({.name = "gate",
                .fields = {{.name = "open", .type = FieldType::input, .fallback = 0, .min = 0, .max = 1},
                           {.name = "path", .type = FieldType::points, .fallback = List{List{1, 2, 3}}},
                           {.name = "twins", .type = FieldType::entities, .fallback = List{}}}});
    return schema;
}

}  // namespace

const std::string sample_level = R"(# The first room.
fulcrum: 1
name: "Café 100% %s {0}"
space: 2d

entities:
  # People
  hero: {kind: player, at: [-4, 0]}  # faces the crate

  box:
    kind: crate
    at: [-1.10, 0.4]
    size: [0.8, 0.8]
    mass: 12  # just enough
  # Machines
  lever: {kind: lever, at: [3, 0], limits: [-45, 45]}
  gate: {kind: gate, at: [8, 1.5], open: lever.travel}
)";

const Schema& sample_schema() {
    static const Schema schema = make_schema();
    return schema;
}

Level parsed(std::string_view text) {
    return parse_level(text, "a.yaml", sample_schema()).level;
}

std::string complaints(std::string_view text) {
    try {
        return FileError(parse_level(text, "a.yaml", sample_schema()).diagnostics).what();
    } catch (const FileError& error) {
        return error.what();
    }
}

std::string with_line_ends(std::string_view text, std::string_view newline) {
    std::string result;
    for (const char character : text) {
        result += character == '\n' ? newline : std::string_view(&character, 1);
    }
    return result;
}

std::string as_utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : u"\ufeff" + std::u16string(text)) {
        const auto high = static_cast<char>(unit >> 8U);
        const auto low = static_cast<char>(unit & 0xffU);
        bytes += big_endian ? std::string{high, low} : std::string{low, high};
    }
    return bytes;
}

}  // namespace fulcrum::test

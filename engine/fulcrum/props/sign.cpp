#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/prop.hpp>

namespace fulcrum {
namespace {

Figure sign_figure(const Fields& fields) {
    Figure made;
    made.base.labels.push_back({fields.text("text"), vec3{0}, fields.number("text_height"),
                                fields.color("color").value_or(palette::paper)});
    sketch::ball(made.guides, vec3{0}, 0.12F, {palette::guide.faded(0.6F), Pattern::glow});
    return made;
}

}  // namespace

Kind kinds::sign() {
    KindTable table{.name = "sign", .category = "Rules", .help = "Words in the air."};
    rows::add(table, "Look",
              {{.name = "text",
                .type = FieldType::text,
                .fallback = "Sign",
                .help = "What it says. `{jump}` and the like become the player's own controls."},
               rows::number("text_height", 0.35, {0.02, 20, "m"}, "Of one line."),
               rows::color()});
    return {std::move(table), sign_figure, nullptr};
}

}  // namespace fulcrum

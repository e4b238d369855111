#include <fulcrum/props/logic_parts.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

namespace fulcrum::logic {
namespace {

Figure chip_figure(const Fields& fields) {
    constexpr vec3 size{0.5F, 0.3F, 0.1F};
    constexpr float text_height = 0.24F;
    Figure made;
    sketch::box(made.guides, vec3{0}, size, {palette::iron, Pattern::glow});
    for (const float pin : {-0.3F, 0.0F, 0.3F}) {
        sketch::box(made.guides, y_axis * (pin * size.y), size * vec3{1.3F, 0.12F, 0.4F},
                    {palette::guide, Pattern::glow});
    }
    made.guides.labels.push_back(
        {fields.table().name, y_axis * (size.y / 2 + text_height), text_height, palette::paper});
    return made;
}

}  // namespace

FieldSpec number_input(const char* help) {
    FieldSpec spec = rows::number("input", 0, any_number, help);
    spec.type = FieldType::input;
    return spec;
}

Kind chip(KindTable table, std::vector<FieldSpec> fields,
          std::function<std::unique_ptr<Prop>(Setup&)> create) {
    table.category = "Logic";
    rows::add(table, "Signal", std::move(fields));
    return {std::move(table), chip_figure, std::move(create)};
}

}  // namespace fulcrum::logic

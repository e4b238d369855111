#include <fulcrum/look/sky.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/sketch.hpp>
#include <fulcrum/sim/prop.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

Figure sky_figure(const Fields& fields) {
    const auto mood = std::ranges::find(mood_names, fields.text("mood")) - mood_names.begin();
    Sky sky = sky_of(static_cast<Mood>(mood));
    sky.to_sun = glm::angleAxis(radians(fields.number("sun_turn")), y_axis) * sky.to_sun;
    constexpr float least_fog = 1e-3F;
    sky.fog_distance /= std::max(fields.number("fog"), least_fog);

    sky.plain = fields.color("color");
    sky.haze = sky.plain.value_or(sky.haze);

    Figure made;
    made.base.sky = std::make_shared<const Sky>(sky);
    sketch::ball(made.guides, vec3{0}, 0.4F, {sky.bands[2], Pattern::glow});
    return made;
}

}  // namespace

Kind kinds::sky() {
    KindTable table{.name = "sky",
                    .category = "Terrain",
                    .help = "The level's light and palette, wherever it is put. With none, it is day."};
    rows::add(table, "Look",
              {rows::choice("mood", {mood_names.begin(), mood_names.end()}, "Night and cave want lights."),
               rows::number("fog", 1, {0, 20}, "How thick it is in 3D, against the mood's own."),
               rows::number("sun_turn", 0, {-360, 360, "°"}, "Swings the sun round the vertical, in 3D."),
               {.name = "color",
                .type = FieldType::color,
                .help = "A plain background, in place of the hills and clouds."}});
    return {std::move(table), sky_figure, nullptr};
}

}  // namespace fulcrum

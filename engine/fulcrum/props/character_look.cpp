#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

DrawList character_drawing(float radius, float height, Color color) {
    DrawList list;
    const float lift = radius * 0.3F;  // The body sits on its boots.
    list.solids.push_back(
        {Capsule{radius, std::max(height - lift, 2 * radius)}, {y_axis * ((height + lift) / 2)}, {color}});

    const float eye_level = height - radius * 1.05F;
    for (const float side : {-1.0F, 1.0F}) {
        const vec3 eye{radius * 0.76F, eye_level, side * radius * 0.4F};
        sketch::ball(list, eye, radius * 0.32F, {palette::paper});
        sketch::ball(list, eye + vec3{0.2F, 0, side * 0.03F} * radius, radius * 0.17F, {palette::ink});
        sketch::ball(list, vec3{0.2F, 0.36F, side * 0.5F} * radius, radius * 0.38F, {palette::iron});
    }
    if (height > 3.5F * radius) {
        const vec3 neck = y_axis * (height - radius * 1.9F);
        list.solids.push_back({Cylinder{radius * 1.07F, radius * 0.42F}, {neck}, {palette::gold}});
        sketch::box(list, neck + vec3{-1.05F, -0.95F, 0} * radius, vec3{0.7F, 1.3F, 1.3F} * radius,
                    {palette::dark_wood});
    }
    return list;
}

float facing_of(quat rotation, Space space) {
    const vec3 ahead = rotation * x_axis;
    if (space == Space::two_d) {
        return ahead.x < 0 ? -pi : 0;
    }
    return std::atan2(-ahead.z, ahead.x);
}

quat shown_facing(float facing, Space space) {
    constexpr float toward_viewer = radians(58);
    const float shown =
        space == Space::two_d ? std::clamp(facing, toward_viewer - pi, -toward_viewer) : facing;
    return glm::angleAxis(shown, y_axis);
}

Figure character_figure(const Fields& fields, Color usual) {
    const Color color = fields.color("color").value_or(usual);
    const quat rotation = fields.rotation("rotation");
    const float facing = facing_of(rotation, fields.space());
    return {.moving = character_drawing(fields.number("radius"), fields.number("height"), color),
            .start = {vec3{0}, glm::conjugate(rotation) * shown_facing(facing, fields.space())}};
}

std::vector<FieldFault> capsule_faults(const Fields& fields) {
    if (fields.number("height") < 2 * fields.number("radius")) {
        const bool height_is_written = fields.entity().find("height") != nullptr;
        return {{height_is_written ? "height" : "radius", "the height must be at least twice the radius"}};
    }
    return {};
}

}  // namespace fulcrum

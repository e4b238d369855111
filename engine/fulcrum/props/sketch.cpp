#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum::sketch {

Material takeable(Color color, Pattern pattern) {
    return {.color = color, .pattern = pattern, .outlined = true};
}

quat along_z() {
    return glm::angleAxis(pi / 2, x_axis);
}

void box(DrawList& list, vec3 centre, vec3 size, const Material& material) {
    list.solids.push_back({Box{size}, {centre}, material});
}

void ball(DrawList& list, vec3 centre, float radius, const Material& material) {
    list.solids.push_back({Ball{radius}, {centre}, material});
}

void rod(DrawList& list, vec3 from, vec3 to, float radius, const Material& material) {
    const quat turn{y_axis, direction_or(to - from, y_axis)};
    list.solids.push_back({Cylinder{radius, glm::distance(from, to)}, {(from + to) / 2.0F, turn}, material});
}

void disc(DrawList& list, vec3 centre, float radius, float thickness, const Material& material) {
    list.solids.push_back({Cylinder{radius, thickness}, {centre, along_z()}, material});
}

void bulb(DrawList& list, float radius, Color color, float level) {
    constexpr float unlit = 0.3F;
    const auto shine = [level](float channel) {
        return glm::mix(unlit * channel, 0.4F + 0.6F * channel, level);
    };
    ball(list, vec3{0}, radius,
         {{shine(color.r), shine(color.g), shine(color.b)}, level > 0 ? Pattern::glow : Pattern::plain});
    if (level > 0) {
        list.motes.push_back({vec3{0}, 5 * radius, color.faded(0.7F * level), Mote::Form::halo});
    }
}

void frame(DrawList& list, vec3 size, Color color) {
    for (int along = 0; along < 3; ++along) {
        for (const vec2 side : {vec2{-1, -1}, vec2{-1, 1}, vec2{1, -1}, vec2{1, 1}}) {
            vec3 from{-1};
            from[(along + 1) % 3] = side.x;
            from[(along + 2) % 3] = side.y;
            vec3 to = from;
            to[along] = 1;
            list.lines.push_back({from * size / 2.0F, to * size / 2.0F, color});
        }
    }
}

void arc(DrawList& list, vec3 arm, vec3 axis, float from, float to, Color color) {
    constexpr int segments = 24;
    const float sweep = std::min(to - from, 2 * pi);
    vec3 last{0};
    for (int index = 0; index <= segments; ++index) {
        const vec3 point = glm::angleAxis(from + sweep * static_cast<float>(index) / segments, axis) * arm;
        list.lines.push_back({last, point, color, true});
        last = point;
    }
    list.lines.push_back({last, vec3{0}, color, true});
}

void flag(DrawList& list, vec3 size, float raised, Color color) {
    constexpr float behind = -0.4F;  // Characters pass in front.
    const vec3 foot{0, -size.y / 2, behind};
    const vec3 top{0, size.y / 2, behind};
    box(list, foot + y_axis * 0.06F, {0.44F, 0.12F, 0.44F}, {palette::iron});
    rod(list, foot, top, 0.035F, {palette::silver});
    ball(list, top, 0.09F, {palette::gold, Pattern::glow});
    if (raised > 0) {
        list.motes.push_back({top, 0.6F, palette::gold.faded(0.7F * raised), Mote::Form::halo});
        list.lights.push_back({top + z_axis, palette::gold, 5, raised});
    }

    constexpr std::array<vec2, 3> pennant{{{0, -0.55F}, {0.85F, -0.3F}, {0, -0.05F}}};
    const float drop = (1 - raised) * std::max(size.y - 0.8F, 0.0F);
    list.solids.push_back({Hull::prism(pennant, 0.04F), {top - y_axis * (drop + 0.06F)}, {color}});
}

}  // namespace fulcrum::sketch

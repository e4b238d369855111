// Scenery that somebody put there.

#include <fulcrum/props/decor_look.hpp>
#include <fulcrum/props/palette.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {
namespace {

constexpr Color pane_color = Color::hex(0xffdf94);

/// Evenly from one end of a span to the other, about `spacing` apart.
std::vector<float> stations_along(float reach, float spacing) {
    constexpr float most = 200;
    const int gaps = static_cast<int>(std::clamp(std::round(2 * reach / spacing), 1.0F, most));
    std::vector<float> stations;
    for (int station = 0; station <= gaps; ++station) {
        stations.push_back(reach * (2 * static_cast<float>(station) / static_cast<float>(gaps) - 1));
    }
    return stations;
}

void model_fence(Clay& clay, const DecorPaint& paint) {
    const float reach = std::max(paint.reach.x, 1.0F);
    for (const float y : {0.28F, 0.62F}) {
        clay.block({-reach, y, -0.03F}, {reach, y + 0.12F, 0.03F}, {paint.color.shaded(0.88F)});
    }
    for (const float x : stations_along(reach, 1.4F)) {
        const std::array<vec2, 5> post{
            {{x - 0.08F, 0}, {x + 0.08F, 0}, {x + 0.08F, 0.9F}, {x, 1}, {x - 0.08F, 0.9F}}};
        clay.slab(post, -0.07F, 0.07F, {paint.color});
    }
}

void model_bunting(Clay& clay, const DecorPaint& paint) {
    const float reach = std::max(paint.reach.x, 2.0F);
    const auto cord_at = [reach](float x) { return vec2{x, 0.16F * (x * x / reach - reach)}; };
    const std::vector<float> knots = stations_along(reach, 1.2F);
    const std::array<Color, 4> colors{paint.color, palette::paper, palette::hero, palette::gold};
    // Colour by colour, since pieces that are alike are drawn as one.
    for (std::size_t color = 0; color < colors.size(); ++color) {
        for (std::size_t knot = color + 1; knot < knots.size(); knot += colors.size()) {
            const vec2 left = cord_at(knots[knot - 1]);
            const vec2 right = cord_at(knots[knot]);
            clay.slab(std::array{left, right, (left + right) / 2.0F - vec2{0, 1}}, -0.02F, 0.02F,
                      {colors.at(color)});
        }
    }
}

void model_banner(Clay& clay, const DecorPaint& paint) {
    constexpr std::array<vec2, 5> cloth{
        {{-0.2F, 0.16F}, {0, 0}, {0.2F, 0.16F}, {0.2F, 0.97F}, {-0.2F, 0.97F}}};
    constexpr std::array<vec2, 3> fulcrum{{{-0.09F, 0.42F}, {0.09F, 0.42F}, {0, 0.57F}}};
    constexpr std::array<vec2, 4> beam{{{-0.15F, 0.53F}, {0.15F, 0.61F}, {0.15F, 0.65F}, {-0.15F, 0.57F}}};
    clay.slab(cloth, 0, 0.015F, {paint.color});
    clay.slab(fulcrum, 0, 0.022F, {palette::gold});
    clay.slab(beam, 0, 0.024F, {palette::gold});
    clay.block({-0.25F, 0.96F, 0}, {0.25F, 1, 0.04F}, {palette::dark_wood});
}

/// With a round top, in the plane z = 0.
void add_window(Clay& clay, vec2 foot, float height, Color pane) {
    const auto arch = [&](float margin) {
        constexpr int segments = 6;
        const float radius = (0.28F - margin) * height;
        std::vector<vec2> outline{foot + vec2{-radius, margin * height},
                                  foot + vec2{radius, margin * height}};
        for (int corner = 0; corner <= segments; ++corner) {
            const float angle = pi * static_cast<float>(corner) / segments;
            outline.push_back(foot + vec2{0, 0.72F * height} +
                              radius * vec2{std::cos(angle), std::sin(angle)});
        }
        return outline;
    };
    const Material frame{Color::hex(0x5a4656)};
    clay.slab(arch(0), 0, 0.02F * height, frame);
    clay.slab(arch(0.045F), 0, 0.03F * height, {pane, Pattern::glow});
    const vec3 base{foot, 0};
    clay.block(base + vec3{-0.015F, 0.02F, 0} * height, base + vec3{0.015F, 0.98F, 0.04F} * height, frame);
    clay.block(base + vec3{-0.26F, 0.55F, 0} * height, base + vec3{0.26F, 0.58F, 0.042F} * height, frame);
}

void model_window(Clay& clay, const DecorPaint& paint) {
    add_window(clay, vec2{0}, 1, paint.color);
}

void model_pillar(Clay& clay, const DecorPaint& paint) {
    clay.taper(vec3{0}, 0.07F, y_axis, 0.06F, {paint.color}, 8);
    for (const float y : {0.0F, 0.95F}) {
        clay.block({-0.1F, y, -0.1F}, {0.1F, y + 0.05F, 0.1F}, {paint.color.shaded(0.9F)});
    }
}

void model_barrel(Clay& clay, const DecorPaint& paint) {
    constexpr int staves = 10;
    clay.taper(vec3{0}, 0.32F, y_axis * 0.3F, 0.39F, {paint.color}, staves);
    clay.taper(y_axis * 0.3F, 0.39F, y_axis * 0.7F, 0.39F, {paint.color}, staves);
    clay.taper(y_axis * 0.7F, 0.39F, y_axis, 0.32F, {paint.color}, staves);
    for (const float y : {0.26F, 0.66F}) {
        clay.taper(y_axis * y, 0.415F, y_axis * (y + 0.08F), 0.415F, {palette::iron}, staves);
    }
}

void model_house(Clay& clay, const DecorPaint& paint) {
    constexpr std::array<vec2, 5> gable{{{-0.4F, 0}, {0.4F, 0}, {0.4F, 0.55F}, {0, 0.93F}, {-0.4F, 0.55F}}};
    clay.block({0.17F, 0.6F, -0.4F}, {0.28F, 0.95F, -0.29F}, {palette::copper});
    clay.slab(gable, -0.8F, 0, {Color::hex(0xf2e2c4)});
    for (const float side : {-1.0F, 1.0F}) {
        const std::array<vec2, 4> pitch{{{0, 0.91F}, {0, 1}, {0.5F * side, 0.53F}, {0.5F * side, 0.44F}}};
        clay.slab(pitch, -0.86F, 0.06F, {paint.snowy ? decor_snow : paint.color});
    }
    clay.block({-0.27F, 0, 0}, {-0.08F, 0.38F, 0.01F}, {palette::dark_wood});
    add_window(clay, {0.17F, 0.17F}, 0.24F, pane_color);
    add_window(clay, {0, 0.55F}, 0.18F, pane_color);
}

void model_tower(Clay& clay, const DecorPaint& paint) {
    constexpr int sides = 10;
    const Color stone = Color::hex(0xd9cdbd);
    clay.taper(vec3{0}, 0.15F, y_axis * 0.62F, 0.13F, {stone}, sides);
    clay.taper(y_axis * 0.58F, 0.135F, y_axis * 0.7F, 0.17F, {stone.shaded(0.9F)}, sides);
    clay.taper(y_axis * 0.7F, 0.2F, y_axis, 0, {paint.snowy ? decor_snow : paint.color}, sides);
    clay.block({-0.018F, 0.42F, -0.14F}, {0.018F, 0.5F, 0.14F}, {pane_color, Pattern::glow});
    clay.block({-0.14F, 0.42F, -0.018F}, {0.14F, 0.5F, 0.018F}, {pane_color, Pattern::glow});
}

void model_wall(Clay& clay, const DecorPaint& paint) {
    const vec3 reach = glm::max(paint.reach, vec3{1, 1, 0.05F});
    clay.block({-reach.x, 0, -reach.z}, {reach.x, 2 * reach.y, reach.z}, {paint.color, Pattern::tiles});
}

}  // namespace

std::span<const DecorLook> built_decor() {
    using enum DecorLook::Habit;
    constexpr Color cloth = Color::hex(0xc9505a);
    static constexpr auto looks = std::to_array<DecorLook>({
        {"fence", spanning, 1, Color::hex(0xf0e4cc), model_fence},
        {"bunting", spanning, 0.4F, cloth, model_bunting},
        {"banner", built, 2, cloth, model_banner},
        {"window", built, 1.6F, pane_color, model_window},
        {"pillar", built, 4, palette::sandstone, model_pillar},
        {"barrel", built, 1, palette::dark_wood, model_barrel},
        {"house", built, 5.5F, cloth, model_house},
        {"tower", built, 10, cloth, model_tower},
        {"wall", spanning, 1, Color::hex(0x6f6880), model_wall},
    });
    return looks;
}

}  // namespace fulcrum

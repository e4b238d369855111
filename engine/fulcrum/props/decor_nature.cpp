// Scenery that grows or lies about.

#include <fulcrum/props/decor_look.hpp>
#include <fulcrum/props/palette.hpp>

#include <algorithm>
#include <array>

namespace fulcrum {
namespace {

constexpr Color bark_color = Color::hex(0x8a5a3a);
constexpr Color leaf_color = Color::hex(0x58b060);
constexpr Color stem_color = Color::hex(0x4f9c48);

/// Of what faces the sky.
Material crown_of(const DecorPaint& paint) {
    return {paint.snowy ? decor_snow : paint.color};
}

void model_tree(Clay& clay, const DecorPaint& paint) {
    const float lean = clay.stray(0.03F);
    clay.taper(vec3{0}, 0.05F, {lean, 0.62F, 0}, 0.028F, {bark_color});
    clay.taper({0, 0.33F, 0}, 0.026F, {0.17F, 0.56F, 0.04F}, 0.014F, {bark_color}, 4);
    const Material shade{paint.color.shaded(0.84F)};
    clay.lump({lean - 0.17F, 0.6F + clay.stray(0.03F), -0.06F}, 0.18F, 0.16F, shade);
    clay.lump({lean + 0.19F, 0.64F + clay.stray(0.03F), 0.05F}, 0.18F, 0.16F, shade);
    clay.lump({lean, 0.77F, 0}, 0.24F, 0.22F, crown_of(paint));
    clay.lump({lean - 0.04F, 0.61F, 0.15F}, 0.14F, 0.115F, {paint.color.shaded(0.93F)});
}

void model_fir(Clay& clay, const DecorPaint& paint) {
    constexpr int sides = 7;
    clay.taper(vec3{0}, 0.04F, y_axis * 0.2F, 0.03F, {bark_color}, 5);
    for (const float tier : {0.0F, 1.0F, 2.0F}) {
        const vec3 foot = y_axis * (0.14F + 0.23F * tier);
        const vec3 tip = foot + y_axis * (0.46F - 0.03F * tier);
        const float radius = 0.27F - 0.055F * tier;
        const vec3 hem = paint.snowy ? glm::mix(foot, tip, 0.22F) : tip;
        const float hem_radius = paint.snowy ? 0.78F * radius : 0;
        clay.taper(foot, radius, hem, hem_radius, {paint.color.shaded(0.86F + 0.07F * tier)}, sides);
        if (paint.snowy) {
            clay.taper(hem, hem_radius * 1.04F, tip, 0, {decor_snow}, sides);
        }
    }
}

void model_bush(Clay& clay, const DecorPaint& paint) {
    const Material shade{paint.color.shaded(0.86F)};
    clay.lump({-0.55F, 0.2F, 0.12F}, 0.48F, 0.46F + clay.stray(0.08F), shade);
    clay.lump({0.55F, 0.16F, -0.1F}, 0.44F, 0.42F + clay.stray(0.08F), shade);
    clay.lump({0, 0.36F, 0}, 0.62F, 0.6F, crown_of(paint));
}

void model_grass(Clay& clay, const DecorPaint& paint) {
    for (const float side : {-1.0F, 1.0F, -0.4F, 0.45F, 0.0F}) {
        const vec3 foot{0.22F * side, 0, clay.stray(0.2F)};
        const vec3 tip{0.55F * side, 0.9F - 0.35F * std::abs(side) + clay.stray(0.1F), 2 * foot.z};
        clay.taper(foot, 0.13F, tip, 0, {paint.color}, 3);
    }
}

void model_flowers(Clay& clay, const DecorPaint& paint) {
    const std::array<vec3, 3> heads{{{-0.4F, 0.58F + clay.stray(0.1F), 0.15F},
                                     {0.42F, 0.5F + clay.stray(0.1F), 0.2F},
                                     {clay.stray(0.1F), 0.84F, -0.25F}}};
    for (const vec3 head : heads) {
        clay.taper(horizontal(head) * 0.4F, 0.06F, head, 0, {stem_color}, 3);
    }
    for (const vec3 head : heads) {
        clay.lump(head, 0.17F, clay.is_flat() ? 0.17F : 0.12F, {paint.color});
    }
    if (clay.is_flat()) {
        for (const vec3 head : heads) {
            clay.lump(head, 0.07F, 0.07F, {palette::gold, Pattern::glow});
        }
    }
}

void model_vine(Clay& clay, const DecorPaint& paint) {
    clay.taper(vec3{0}, 0.012F, -y_axis, 0.004F, {paint.color.shaded(0.75F)}, 3);
    constexpr int leaves = 7;
    for (int leaf = 0; leaf < leaves; ++leaf) {
        const float down = (static_cast<float>(leaf) + 0.7F) / (leaves + 0.3F);
        const float size = 0.062F - 0.025F * down;
        clay.lump({leaf % 2 == 0 ? size : -size, -down, 0}, size, 0.65F * size, {paint.color});
    }
}

void model_mushroom(Clay& clay, const DecorPaint& paint) {
    const vec3 neck{clay.stray(0.1F), 0.62F, 0};
    clay.taper(vec3{0}, 0.14F, neck, 0.09F, {palette::paper});
    clay.taper(neck, 0.52F, neck + y_axis * 0.22F, 0.4F, {paint.color.shaded(0.85F), Pattern::glow}, 8);
    clay.taper(neck + y_axis * 0.22F, 0.4F, neck + y_axis * 0.38F, 0.14F, {paint.color, Pattern::glow}, 8);
}

void model_rock(Clay& clay, const DecorPaint& paint) {
    clay.boulder({0, 0.3F, 0}, 0.75F, 0.66F, {paint.color});
    if (paint.snowy) {
        clay.boulder({0, 0.76F, 0}, 0.5F, 0.22F, {decor_snow});
    }
    clay.boulder({0.72F, 0.1F, 0.3F}, 0.38F, 0.32F, {paint.color.shaded(0.88F)});
}

void model_crystal(Clay& clay, const DecorPaint& paint) {
    for (const float side : {-1.0F, 0.8F, 0.0F}) {
        const vec3 foot{0.14F * side, 0, clay.stray(0.12F)};
        const vec3 tip = foot + vec3{0.34F * side, 1 - 0.42F * std::abs(side), foot.z};
        const vec3 shoulder = glm::mix(foot, tip, 0.74F);
        const float radius = 0.15F - 0.04F * std::abs(side);
        const Color color = paint.color.shaded(1 - 0.16F * std::abs(side));
        clay.taper(foot, 0.7F * radius, shoulder, radius, {color.shaded(0.76F), Pattern::glow}, 4);
        clay.taper(shoulder, radius, tip, 0, {color, Pattern::glow}, 4);
    }
}

void model_cloud(Clay& clay, const DecorPaint& paint) {
    // Brighter than white, or its shaded side would look like a rock's.
    const Color color = paint.color.shaded(clay.is_flat() ? 1 : 1.36F);
    clay.lump({-0.95F, 0.15F, 0.2F}, 0.7F, 0.45F, {color.shaded(0.96F)});
    clay.lump({0.9F, 0.18F, -0.2F}, 0.8F, 0.52F, {color.shaded(0.96F)});
    clay.lump({clay.stray(0.2F), 0.3F, 0}, 0.85F, 0.68F, {color});
}

void model_hill(Clay& clay, const DecorPaint& paint) {
    clay.lump({1.3F, 0, 0.3F}, 1.3F, 0.6F, {crown_of(paint).color.shaded(0.92F)});
    clay.lump(vec3{0}, 1.7F, 0.98F, crown_of(paint));
}

void model_crag(Clay& clay, const DecorPaint& paint) {
    clay.taper({0.25F, 0, 0.1F}, 0.24F, {0.3F, -0.55F, 0.12F}, 0, {paint.color.shaded(0.86F)});
    clay.taper({-0.24F, 0, -0.1F}, 0.25F, {-0.28F, -0.68F, -0.12F}, 0, {paint.color.shaded(0.86F)});
    clay.taper(vec3{0}, 0.46F, {clay.stray(0.06F), -1, 0}, 0.03F, {paint.color}, 9);
}

void model_lake(Clay& clay, const DecorPaint& paint) {
    const vec3 reach = glm::max(paint.reach, vec3{1, 0.25F, 1});
    clay.block({-reach.x, -2 * reach.y, -reach.z}, {reach.x, 0, reach.z},
               {paint.snowy ? palette::ice : paint.color, paint.snowy ? Pattern::ice : Pattern::water});
}

}  // namespace

std::span<const DecorLook> natural_decor() {
    using enum DecorLook::Habit;
    static constexpr auto looks = std::to_array<DecorLook>({
        {"tree", wild, 5, leaf_color, model_tree},
        {"fir", wild, 5, Color::hex(0x3c8f68), model_fir},
        {"bush", wild, 0.9F, leaf_color, model_bush},
        {"grass", wild, 0.36F, Color::hex(0x72b650), model_grass},
        {"flowers", wild, 0.5F, Color::hex(0xfff1f4), model_flowers},
        {"vine", wild, 2, leaf_color, model_vine},
        {"mushroom", wild, 0.55F, Color::hex(0x6fe3d0), model_mushroom},
        {"rock", wild, 0.6F, Color::hex(0xa9a5b4), model_rock},
        {"crystal", wild, 1, Color::hex(0x8fe6ff), model_crystal},
        {"cloud", wild, 2, Color::hex(0xffffff), model_cloud},
        {"hill", wild, 5, Color::hex(0x7fb862), model_hill},
        {"crag", wild, 4, Color::hex(0xa47c5a), model_crag},
        {"lake", spanning, 1, Color::hex(0x3f9fd0), model_lake},
    });
    return looks;
}

}  // namespace fulcrum

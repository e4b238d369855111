#include <fulcrum/base/random.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/props/goal_look.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {
namespace {

constexpr Color starlight = Color::hex(0xfff0b0);

vec3 toward_hour(float turns) {
    return {std::sin(2 * pi * turns), std::cos(2 * pi * turns), 0};
}

/// Each point has a bright half and a dark one, so it shows its shape although it glows.
DrawList golden_star(float radius, bool flat) {
    constexpr int points = 5;
    DrawList star;
    // In 2D a dark rim sets it off from the sky, as everything else there has.
    for (int point = 0; flat && point < points; ++point) {
        const float turns = static_cast<float>(point) / points;
        const std::array<vec2, 4> kite{
            toward_hour(turns) * (-0.1F * radius), toward_hour(turns + 0.5F / points) * (0.59F * radius),
            toward_hour(turns) * (1.16F * radius), toward_hour(turns - 0.5F / points) * (0.59F * radius)};
        star.solids.push_back(
            {Hull::prism(kite, 0.01F), {z_axis * (-0.02F)}, {Color::hex(0xa85a1c), Pattern::glow}});
    }
    for (const float side : {-1.0F, 1.0F}) {
        const Color color = side < 0 ? Color::hex(0xffdf5e) : Color::hex(0xf5a623);
        for (int point = 0; point < points; ++point) {
            const float turns = static_cast<float>(point) / points;
            const vec3 boss = z_axis * (0.3F * radius);
            const std::array corners{boss, -boss, toward_hour(turns) * radius,
                                     toward_hour(turns + side / (2 * points)) * (0.5F * radius)};
            star.solids.push_back({Hull::around(corners), {}, {color, Pattern::glow}});
        }
    }
    return star;
}

DrawList sunburst(float radius) {
    constexpr int rays = 10;
    DrawList burst;
    for (int ray = 0; ray < rays; ++ray) {
        const float turns = static_cast<float>(ray) / rays;
        const float length = radius * (ray % 2 == 0 ? 1 : 0.78F);
        const std::array<vec2, 3> outline{vec2{0}, toward_hour(turns + 0.045F) * length,
                                          toward_hour(turns) * length};
        burst.solids.push_back(
            {Hull::prism(outline, 0.01F), {-z_axis}, {starlight.faded(0.36F), Pattern::glow}});
    }
    return burst;
}

DrawList light_shaft(float radius) {
    constexpr int lengths = 4;
    constexpr float length = 3;
    DrawList shaft;
    for (int index = 0; index < lengths; ++index) {
        const auto up = static_cast<float>(index);
        sketch::rod(shaft, y_axis * (1.3F * radius + up * length),
                    y_axis * (1.3F * radius + (up + 1) * length), 0.2F * radius,
                    {starlight.faded(0.5F * (1 - up / lengths)), Pattern::glow});
    }
    return shaft;
}

}  // namespace

GoalLook::GoalLook(vec3 size, Space space, bool has_star)
    : size_(size), flat_(space == Space::two_d), has_star_(has_star),
      radius_(std::clamp(0.34F * size.y, 0.25F, 1.2F)), star_(golden_star(radius_, flat_)),
      rays_(flat_ ? sunburst(2 * radius_) : light_shaft(radius_)) {}

DrawList GoalLook::dais() const {
    DrawList list;
    if (!has_star_) {
        return list;
    }
    // It is low enough to be walked through unnoticed, and as wide as the zone, which it marks out.
    const vec3 foot = y_axis * (-size_.y / 2) - (flat_ ? z_axis : vec3{0});
    const float rise = flat_ ? 0.1F : 0.03F;
    const bool is_round = !flat_ && std::abs(size_.x - size_.z) < 0.01F;
    const std::array<Material, 3> tiers{
        {{palette::danger}, {palette::paper}, {palette::gold, Pattern::glow}}};
    for (std::size_t tier = 0; tier < tiers.size(); ++tier) {
        const auto up = static_cast<float>(tier);
        const float margin = std::max(0.5F - 0.3F * up, -0.5F * std::min(size_.x, size_.z));
        const vec3 extent{size_.x + margin, rise, flat_ ? 0.1F : size_.z + margin};
        const Shape shape = is_round ? Shape{Cylinder{extent.x / 2, rise}} : Shape{Box{extent}};
        list.solids.push_back({shape, {foot + y_axis * (rise * (up + 0.5F))}, tiers.at(tier)});
    }
    return list;
}

DrawList GoalLook::at(double time, std::optional<float> since_reached) const {
    DrawList list;
    add_glitter(list, time);
    // Once it is won it leaps over the player's head, and whirls.
    const float joy = 1 - std::exp(-3 * since_reached.value_or(0));
    const auto phase = [time](double period) {
        return 2 * pi * static_cast<float>(std::fmod(time / period, 1));
    };
    const vec3 centre = y_axis * (0.08F * size_.y + 0.12F * radius_ * std::sin(phase(2.2)) + 1.6F * joy);
    list.lights.push_back({centre + z_axis, palette::gold, 6, 1});
    if (!has_star_) {
        return list;
    }
    const float turn = (flat_ ? 0.2F * std::sin(phase(3.1)) : phase(4)) + 4 * pi * joy;
    list.append(star_, {centre, glm::angleAxis(turn, flat_ ? z_axis : y_axis)});
    list.append(rays_, {centre, glm::angleAxis(flat_ ? -phase(16) : 0, z_axis)});
    list.motes.push_back(
        {centre, 2.4F * radius_, palette::gold.faded(flat_ ? 0.2F : 0.45F), Mote::Form::halo});
    return list;
}

void GoalLook::add_glitter(DrawList& list, double time) const {
    constexpr double rise_time = 2.6;
    const int count = static_cast<int>(std::clamp(4 * std::max(size_.x, size_.z) * size_.y, 10.0F, 40.0F));
    Random random{1};
    for (int index = 0; index < count; ++index) {
        const auto up = static_cast<float>(std::fmod(std::abs(time) / rise_time + double(index) / count, 1));
        const vec3 place{random.between(-0.6F, 0.6F), up - 0.5F, random.between(-0.6F, 0.6F)};
        list.motes.push_back({place * size_, 0.13F * std::sin(pi * up), palette::gold, Mote::Form::star});
    }
}

}  // namespace fulcrum

#include <fulcrum/hand/nail_spots.hpp>
#include <fulcrum/props/board_look.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/sketch.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

constexpr Color fresh_wood = Color::hex(0xeab873);

/// A band round the board, which stands `proud` of its faces.
Aabb band_round(vec3 size, vec3 point, float proud, Space space) {
    constexpr float width = 0.16F;
    const int along = length_axis(size, space);
    vec3 half = size / 2.0F + proud;
    half[along] = std::min(width, size[along]) / 2 + proud;
    const float furthest = size[along] / 2 + proud - half[along];
    vec3 centre{0};
    centre[along] = std::clamp(point[along], -furthest, furthest);
    return {centre - half, centre + half};
}

}  // namespace

Figure board_figure(const Fields& fields) {
    const vec3 size = fields.vector("size");
    Figure made;
    // Seen edge on, the pattern would be all frame.
    const Pattern pattern = fields.space() == Space::two_d ? Pattern::plain : Pattern::planks;
    sketch::box(made.moving, vec3{0}, size,
                sketch::takeable(fields.color("color").value_or(fresh_wood), pattern));
    if (fields.flag("fixed")) {
        sketch::frame(made.guides, size + 2 * nail_length, palette::guide);
    }
    return made;
}

void add_strap(DrawList& list, vec3 size, vec3 point, float strain, Space space) {
    constexpr float proud = 0.006F;
    constexpr float head_radius = 0.028F;
    const Aabb band = band_round(size, point, proud, space);
    const float heat = glm::smoothstep(0.5F, 1.0F, strain);
    const Color cold = palette::iron;
    const Color hot = palette::danger;
    const Color color{glm::mix(cold.r, hot.r, heat), glm::mix(cold.g, hot.g, heat),
                      glm::mix(cold.b, hot.b, heat)};
    sketch::box(list, band.centre(), band.size(), {color});

    // A nail's head shows on each of the strap's four sides.
    for (int axis = 0; axis < 3; ++axis) {
        if (axis != length_axis(size, space)) {
            vec3 offset{0};
            offset[axis] = band.size()[axis] / 2 - head_radius / 2;
            sketch::ball(list, band.centre() + offset, head_radius, {palette::silver});
            sketch::ball(list, band.centre() - offset, head_radius, {palette::silver});
        }
    }
}

void add_strap_mark(DrawList& list, vec3 size, vec3 point, Space space) {
    const Aabb band = band_round(size, point, 0.035F, space);
    sketch::box(list, band.centre(), band.size(), {palette::spring.faded(0.85F), Pattern::glow});
}

}  // namespace fulcrum

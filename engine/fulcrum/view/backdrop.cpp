#include <fulcrum/base/random.hpp>
#include <fulcrum/view/backdrop.hpp>
#include <fulcrum/view/motes.hpp>

#include <glm/ext/matrix_clip_space.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

namespace {

// The backdrop is painted on a panorama that repeats in x, with y up from the horizon. One of its units comes
// to about a pixel. In 3D it is bent into a ring.
constexpr float ring_radius = 700;
constexpr float period = 2 * pi * ring_radius;
constexpr int hill_columns = 320;
constexpr int sky_columns = 32;
constexpr std::array<float, 4> band_heights{-30, 70, 210, 520};

struct HillRange {
    float height;  ///< The mean of its crest.
    float swell;   ///< The most that the crest departs from that.
    float foot;    ///< Below the lowest crest of the next range.
    float waves;   ///< Round the whole panorama.
    float parallax;
    int trees;
    float tree_height;

    float crest(float x) const {
        const float angle = x / ring_radius;
        return height + swell * (0.55F * std::sin(waves * angle + waves) +
                                 0.3F * std::sin((2 * waves - 1) * angle + 1) +
                                 0.15F * std::sin((4 * waves + 1) * angle + 2 * waves));
    }
};

constexpr HillRange middle_range{-58, 30, -165, 9, 4, 300, 20};
constexpr HillRange near_range{-128, 34, -300, 11, 8, 130, 44};
constexpr HillRange valley_range{-258, 36, -560, 13, 13, 90, 66};

Color mixed(Color from, Color to, float fraction) {
    return {glm::mix(from.r, to.r, fraction), glm::mix(from.g, to.g, fraction),
            glm::mix(from.b, to.b, fraction)};
}

/// The stretch of the panorama to paint.
struct Stretch {
    float middle = 0;
    float half_width = period / 2;
    float travelled = 0;  ///< By the camera, in metres.
    float sun = 0;        ///< Its x.
};

class Panorama {
public:
    Panorama(const Sky& sky, const Stretch& stretch) : sky_{sky}, stretch_{stretch} {
        for (std::size_t band = 1; band < band_heights.size(); ++band) {
            add_band(band_heights.at(band - 1), sky.bands.at(band - 1), band_heights.at(band),
                     sky.bands.at(band));
        }
        add_band(-170, sky.haze, band_heights[0], sky.bands[0]);
        if (sky.mood == Mood::cave) {
            add_cave();
        } else {
            add_heavens();
            add_peaks();
            add_hills(middle_range, sky.hills[1], mixed(sky.hills[1], sky.haze, 0.7F));
        }
        add_hills(near_range, sky.hills[2], mixed(sky.hills[2], sky.haze, 0.45F));
        // This starts a little above the last range's foot, since the two are bent into different polygons.
        add_band(-1500, depths(), valley_range.foot + 5, depths());
        add_hills(valley_range, sky.hills[2].shaded(0.92F), depths());
    }

    Color depths() const { return mixed(sky_.hills[2], sky_.haze, 0.4F); }

    FlatList list;

private:
    float shift_of(float parallax) const { return std::fmod(stretch_.travelled * parallax, period); }

    /// Of `count` things round the panorama, calls `paint(x, dice)` for those that may reach into the
    /// stretch.
    template <typename Paint>
    void scatter(int count, float parallax, float reach, Paint paint) {
        const float spacing = period / static_cast<float>(count);
        const float shift = shift_of(parallax);
        const auto index_at = [&](float side) {
            return static_cast<int>(
                std::floor((stretch_.middle + shift + side * (stretch_.half_width + reach)) / spacing));
        };
        for (int index = index_at(-1); index <= index_at(1); ++index) {
            const auto number = static_cast<std::uint32_t>((index % count + count) % count + count);
            const std::uint32_t stirred = number * 2654435761U;
            Random dice{(stirred ^ (stirred >> 15U)) * 2246822519U};
            paint((static_cast<float>(index) + dice.unit()) * spacing - shift, dice);
        }
    }

    void add_band(float low, Color low_color, float high, Color high_color) {
        const float width = period / sky_columns;
        const auto first = static_cast<int>(std::floor((stretch_.middle - stretch_.half_width) / width));
        const auto end = static_cast<int>(std::ceil((stretch_.middle + stretch_.half_width) / width));
        for (int column = first; column < end; ++column) {
            const float left = static_cast<float>(column) * width;
            const float right = static_cast<float>(column + 1) * width;
            list.add_quad(Fill::opaque, {{{{left, low, 0}, low_color},
                                          {{right, low, 0}, low_color},
                                          {{right, high, 0}, high_color},
                                          {{left, high, 0}, high_color}}});
        }
    }

    /// Softens an edge, toward `out`.
    void add_fringe(const FlatVertex& from, const FlatVertex& to, vec2 out) {
        const vec3 offset{out, 0};
        list.add_quad(Fill::plain, {{from,
                                     to,
                                     {to.position + offset, to.color.faded(0)},
                                     {from.position + offset, from.color.faded(0)}}});
    }

    /// A peak, a fir or a stalactite: a triangle that is lit on its left and shaded on its right.
    void add_spire(vec2 foot, float half_width, vec2 tip, Color foot_color, Color tip_color) {
        const Color shade = mixed(tip_color, sky_.bands[3].shaded(0.6F), 0.14F);
        for (const float side : {-1.0F, 1.0F}) {
            const FlatVertex top{{tip, 0}, side < 0 ? tip_color : shade};
            const FlatVertex ridge{{foot.x + 0.2F * half_width, foot.y, 0}, foot_color};
            const FlatVertex corner{{foot.x + side * half_width, foot.y, 0}, foot_color};
            list.add_quad(Fill::plain, {top, ridge, corner, corner});
            add_fringe(top, corner, {side * 1.2F, 0});
        }
    }

    void add_heavens() {
        const bool night = sky_.mood == Mood::night;
        if (night) {
            scatter(520, 0.2F, 0, [&](float x, Random& dice) {
                const float y = dice.between(0, 520);
                add_mote(list,
                         {{x, y, 0}, dice.between(0.5F, 1.2F), Color::hex(0xe8eeff, dice.between(0.3F, 1))});
            });
        }
        const bool low = sky_.mood == Mood::dusk;
        const vec3 sun{stretch_.sun, low ? 85 : 195, 0};
        const Color shine = Color::hex(night ? 0xe6edff : 0xfff6d8);
        add_mote(list, {sun, low ? 190.0F : 120.0F, shine.faded(night ? 0.3F : 0.75F), Mote::Form::halo});
        add_mote(list, {sun, low ? 38.0F : 22.0F, shine});

        scatter(17, 0.8F, 90, [&](float x, Random& dice) {
            const float y = dice.between(85, 250);
            const float size = dice.between(7, 13);
            const float lean = dice.chance(0.5F) ? size : -size;
            const auto add_puff = [&](vec2 offset, vec2 half_size) {
                list.add({{x + offset.x * lean, y + offset.y * size, 0},
                          half_size * size,
                          sky_.cloud,
                          half_size.y * size});
            };
            add_puff({0, 0}, {5.5F, 1});
            add_puff({-1, 1.1F}, {2, 2});
            add_puff({1.7F, 0.7F}, {1.5F, 1.5F});
            add_puff({-3.2F, 0.4F}, {1.2F, 1.2F});
        });
    }

    void add_peaks() {
        constexpr float foot = middle_range.height - middle_range.swell;
        const Color rock = sky_.hills[0];
        const Color snow = mixed(rock, sky_.cloud, 0.8F);
        scatter(30, 1.5F, 220, [&](float x, Random& dice) {
            const float height = dice.between(95, 180);
            const float half_width = height * dice.between(0.95F, 1.2F);
            const vec2 tip{x, foot + height};
            add_spire({x, foot}, half_width, tip, sky_.haze, rock);
            if (const float cap = (height - 112) * 0.6F; cap > 8) {
                add_snow_cap(tip, {half_width * cap / height, cap}, snow);
            }
        });
    }

    /// Its hem is a zigzag.
    void add_snow_cap(vec2 tip, vec2 size, Color snow) {
        constexpr std::array<vec2, 7> hem{
            {{-1, 1}, {-0.45F, 0.78F}, {-0.25F, 1.15F}, {0.17F, 0.85F}, {0.5F, 1.2F}, {0.6F, 0.85F}, {1, 1}}};
        const Color shade = mixed(snow, sky_.hills[0], 0.55F);
        for (std::size_t right = 1; right < hem.size(); ++right) {
            const Color color = right <= 3 ? snow : shade;
            const auto corner = [&](vec2 at) {
                return FlatVertex{{tip + at * vec2{size.x, -size.y}, 0}, color};
            };
            const FlatVertex top = corner(vec2{0});
            list.add_quad(Fill::plain, {top, top, corner(hem.at(right - 1)), corner(hem.at(right))});
        }
    }

    void add_cave() {
        for (const std::size_t layer : {0, 1}) {
            const Color rock = sky_.hills.at(layer);
            const float near = static_cast<float>(layer);
            scatter(layer == 0 ? 70 : 44, 1.5F + 2.5F * near, 80, [&](float x, Random& dice) {
                const float half_width = dice.between(30, 55) * (1 + 0.4F * near);
                const float rise = dice.between(-70, 90) - 50 * near;
                add_spire({x, -170}, half_width, {x, rise}, mixed(rock, sky_.haze, 0.6F), rock);
                const float hang = dice.between(-30, 30) + x;
                add_spire({hang, band_heights[3]}, 1.6F * half_width,
                          {hang, dice.between(30, 220) + 40 * near}, sky_.bands[3], rock);
            });
        }
        scatter(90, 4, 20, [&](float x, Random& dice) {
            const vec3 at{x, dice.between(-90, 260), 0};
            add_mote(list, {at, dice.between(0.7F, 1.6F), Color::hex(0x8ff5dc, dice.between(0.25F, 0.8F))});
        });
    }

    void add_trees(const HillRange& range, Color color) {
        const float shift = shift_of(range.parallax);
        const Color needles = mixed(color, sky_.bands[3].shaded(0.45F), 0.1F);
        const Color tips = sky_.mood == Mood::snow ? mixed(color, sky_.cloud, 0.6F) : color;
        scatter(range.trees, range.parallax, range.tree_height, [&](float x, Random& dice) {
            // They stand in copses.
            if (std::sin((x + shift) / ring_radius * 23 + range.waves) + dice.between(-0.7F, 0.7F) < 0) {
                return;
            }
            const float height = range.tree_height * dice.between(0.65F, 1.25F);
            const float ground = range.crest(x + shift) - 0.14F * height;
            const int tiers = sky_.mood == Mood::cave ? 1 : 3;
            for (int tier = 0; tier < tiers; ++tier) {
                const float up = static_cast<float>(tier) / static_cast<float>(tiers);
                const float base = ground + 0.8F * up * height;
                add_spire({x, base}, height * (0.3F - 0.18F * up),
                          {x, base + height * (tiers == 1 ? 1 : 0.55F)}, needles, tips);
            }
        });
    }

    void add_hills(const HillRange& range, Color crest_color, Color foot_color) {
        add_trees(range, crest_color);
        const float width = period / hill_columns;
        const float shift = shift_of(range.parallax);
        const auto first =
            static_cast<int>(std::floor((stretch_.middle + shift - stretch_.half_width) / width));
        const auto last =
            static_cast<int>(std::ceil((stretch_.middle + shift + stretch_.half_width) / width));
        std::vector<FlatVertex> tops;
        for (int column = first; column <= last; ++column) {
            const float x = static_cast<float>(column) * width;
            const float y = range.crest(x);
            const float up = (y - range.foot) / (range.height + range.swell - range.foot);
            tops.push_back({{x - shift, y, 0}, mixed(foot_color, crest_color, up)});
        }
        const auto foot_of = [&](const FlatVertex& top) {
            return FlatVertex{{top.position.x, range.foot, 0}, foot_color};
        };
        for (std::size_t right = 1; right < tops.size(); ++right) {
            list.add_quad(Fill::opaque,
                          {foot_of(tops[right - 1]), foot_of(tops[right]), tops[right], tops[right - 1]});
        }
        for (std::size_t right = 1; right < tops.size(); ++right) {
            add_fringe(tops[right - 1], tops[right], {0, 1.2F});
        }
    }

    const Sky& sky_;
    Stretch stretch_;
};

float x_toward(vec3 direction) {
    return ring_radius * std::atan2(direction.x, -direction.z);
}

/// As much of the ring as the camera may see.
Stretch stretch_of_ring(const Sky& sky, const Camera& camera, float aspect) {
    const float to_corner = std::atan(std::tan(camera.field_of_view / 2) * std::hypot(1.0F, aspect));
    const float level = glm::length(horizontal(camera.forward()));
    const float half_angle = std::sin(to_corner) < level ? std::asin(std::sin(to_corner) / level) : pi;
    return {x_toward(camera.forward()), half_angle * ring_radius, 0, x_toward(sky.to_sun)};
}

}  // namespace

Backdrop make_backdrop(const Sky& sky, Space space, const Camera& camera, float aspect) {
    if (space == Space::two_d) {
        constexpr float half_height = 280;
        const float half_width = half_height * aspect;
        const float climb = 140 * std::tanh(camera.pose.position.y / 50);
        Panorama panorama{sky, {0, half_width, camera.pose.position.x, sky.to_sun.x * 0.8F * half_width}};
        return {std::move(panorama.list),
                glm::ortho(-half_width, half_width, climb - half_height, climb + half_height), sky.haze};
    }

    Panorama ring{sky, stretch_of_ring(sky, camera, aspect)};
    for (FlatVertex& vertex : ring.list.vertices()) {
        const float angle = vertex.position.x / ring_radius;
        vertex.position = {ring_radius * std::sin(angle), vertex.position.y, -ring_radius * std::cos(angle)};
    }
    const mat4 projection = glm::perspective(camera.field_of_view, aspect, 1.0F, 10 * ring_radius);
    return {std::move(ring.list), projection * glm::mat4_cast(glm::conjugate(camera.pose.rotation)),
            camera.forward().y > 0 ? sky.bands[3] : ring.depths()};
}

}  // namespace fulcrum

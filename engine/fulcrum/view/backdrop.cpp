#include <fulcrum/view/backdrop.hpp>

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

struct Band {
    float height;
    Color color;
};

constexpr Color zenith = Color::hex(0x6aa9cc);
constexpr Color depths = Color::hex(0xb9b9a0);

constexpr auto sky_bands = std::to_array<Band>({{-70, Color::hex(0xffdcae)},
                                                {20, Color::hex(0xffe6bf)},
                                                {120, Color::hex(0xd9e2d2)},
                                                {260, Color::hex(0x9fcbd8)},
                                                {600, zenith}});

struct Range {
    float height;  ///< The mean of its crest.
    float swell;   ///< The most that the crest departs from that.
    float foot;    ///< Below the lowest crest of the next range.
    float waves;   ///< Round the whole panorama.
    float parallax;
    Color crest_color;
    Color foot_color;
};

constexpr auto ranges = std::to_array<Range>({
    {-5, 58, -115, 7, 1.5F, Color::hex(0xe6c4b4), haze_color},
    {-68, 42, -175, 9, 4, Color::hex(0xd2bfa8), Color::hex(0xecd5b2)},
    {-135, 36, -420, 11, 8, Color::hex(0xb4bd9a), Color::hex(0xdccfa9)},
});

/// The stretch of the panorama to paint.
struct Stretch {
    float half_width = period / 2;
    float travelled = 0;  ///< By the camera, in metres.
};

/// From -1 to 1.
float crest(float x, float waves) {
    const float angle = x / ring_radius;
    return 0.55F * std::sin(waves * angle + waves) + 0.3F * std::sin((2 * waves - 1) * angle + 1) +
           0.15F * std::sin((4 * waves + 1) * angle + 2 * waves);
}

void add_band(FlatList& list, const Stretch& stretch, const Band& low, const Band& high) {
    const float width = period / sky_columns;
    const int reach = static_cast<int>(std::ceil(stretch.half_width / width));
    for (int column = -reach; column < reach; ++column) {
        const float left = static_cast<float>(column) * width;
        const float right = static_cast<float>(column + 1) * width;
        list.add_quad(Fill::opaque, {{{{left, low.height, 0}, low.color},
                                      {{right, low.height, 0}, low.color},
                                      {{right, high.height, 0}, high.color},
                                      {{left, high.height, 0}, high.color}}});
    }
}

Color mixed(Color from, Color to, float fraction) {
    return {glm::mix(from.r, to.r, fraction), glm::mix(from.g, to.g, fraction),
            glm::mix(from.b, to.b, fraction)};
}

void add_range(FlatList& list, const Stretch& stretch, const Range& range) {
    const float width = period / hill_columns;
    const float shift = std::fmod(stretch.travelled * range.parallax, period);
    const auto top_of = [&](int column) {
        const float x = static_cast<float>(column) * width;
        const float y = range.height + range.swell * crest(x, range.waves);
        const float up = (y - range.foot) / (range.height + range.swell - range.foot);
        return FlatVertex{{x - shift, y, 0}, mixed(range.foot_color, range.crest_color, up)};
    };
    const auto foot_of = [&](const FlatVertex& top) {
        return FlatVertex{{top.position.x, range.foot, 0}, range.foot_color};
    };
    const auto fringe_of = [](const FlatVertex& top) {
        return FlatVertex{top.position + y_axis * 1.2F, top.color.faded(0)};
    };

    const int first = static_cast<int>(std::floor((shift - stretch.half_width) / width));
    const int last = static_cast<int>(std::ceil((shift + stretch.half_width) / width));
    std::vector<FlatVertex> tops;
    for (int column = first; column <= last; ++column) {
        tops.push_back(top_of(column));
    }
    for (std::size_t right = 1; right < tops.size(); ++right) {
        list.add_quad(Fill::opaque,
                      {foot_of(tops[right - 1]), foot_of(tops[right]), tops[right], tops[right - 1]});
    }
    for (std::size_t right = 1; right < tops.size(); ++right) {
        list.add_quad(Fill::plain,
                      {tops[right - 1], tops[right], fringe_of(tops[right]), fringe_of(tops[right - 1])});
    }
}

void add_clouds(FlatList& list, const Stretch& stretch) {
    constexpr int count = 13;
    constexpr float parallax = 0.8F;
    constexpr Color color = Color::hex(0xfff5e4);
    for (int index = 0; index < count; ++index) {
        const auto number = static_cast<float>(index);
        const float home = (number + 0.3F * std::sin(number * 5)) * period / count;
        const float x = std::remainder(home - stretch.travelled * parallax, period);
        const float y = 150 + 75 * std::sin(number * 2.4F + 1);
        const float size = 10 + 2.5F * std::sin(number * 1.7F);
        const float lean = index % 2 == 0 ? size : -size;
        const auto add_puff = [&](vec2 offset, vec2 half_size) {
            list.add(
                {{x + offset.x * lean, y + offset.y * size, 0}, half_size * size, color, half_size.y * size});
        };
        add_puff({0, 0}, {5.5F, 1});
        add_puff({-1, 1.1F}, {2, 2});
        add_puff({1.7F, 0.7F}, {1.5F, 1.5F});
    }
}

FlatList paint(const Stretch& stretch) {
    FlatList list;
    for (std::size_t band = 1; band < sky_bands.size(); ++band) {
        add_band(list, stretch, sky_bands.at(band - 1), sky_bands.at(band));
    }
    add_clouds(list, stretch);
    // This starts a little above the last range's foot, since the two are bent into different polygons.
    add_band(list, stretch, {-1500, depths}, {ranges.back().foot + 5, ranges.back().foot_color});
    for (const Range& range : ranges) {
        add_range(list, stretch, range);
    }
    return list;
}

}  // namespace

Backdrop make_backdrop(Space space, const Camera& camera, float aspect) {
    if (space == Space::two_d) {
        constexpr float half_height = 280;
        const float half_width = half_height * aspect;
        const float climb = 140 * std::tanh(camera.pose.position.y / 50);
        return {paint({half_width, camera.pose.position.x}),
                glm::ortho(-half_width, half_width, climb - half_height, climb + half_height), zenith};
    }

    FlatList ring = paint({});
    for (FlatVertex& vertex : ring.vertices()) {
        const float angle = vertex.position.x / ring_radius;
        vertex.position = {ring_radius * std::sin(angle), vertex.position.y, -ring_radius * std::cos(angle)};
    }
    const mat4 projection = glm::perspective(camera.field_of_view, aspect, 1.0F, 10 * ring_radius);
    return {std::move(ring), projection * glm::mat4_cast(glm::conjugate(camera.pose.rotation)),
            camera.forward().y > 0 ? zenith : depths};
}

}  // namespace fulcrum

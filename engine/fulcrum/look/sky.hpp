#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/look/color.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace fulcrum {

enum class Mood : std::uint8_t { day, dusk, night, cave, snow };

inline constexpr auto mood_names = std::to_array<std::string_view>({"day", "dusk", "night", "cave", "snow"});

/// The light and the palette of a level, in both spaces.
struct Sky {
    Mood mood = Mood::day;

    std::array<Color, 4> bands;  ///< Of the sky, from the horizon up to the zenith.
    std::array<Color, 3> hills;  ///< The crests of the ranges, from far to near.
    Color haze;                  ///< What distant things fade to.
    Color cloud;
    std::optional<Color> plain;  ///< Fills the background, in place of the bands, hills and clouds.
    Color turf;                  ///< What covers terrain.

    vec3 to_sun = y_axis;  ///< A unit vector. At night it is the moon.
    /// These multiply a surface's colour. In 2D it is lit by `flat_light` alone.
    vec3 sun_light{0};
    vec3 sky_light{1};
    vec3 ground_light{1};
    vec3 flat_light{1};
    float lamp_gain = 1;       ///< How much point lights count against all that.
    float fog_distance = 110;  ///< Where half of a colour is lost.
};

const Sky& sky_of(Mood mood);

}  // namespace fulcrum

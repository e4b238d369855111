#include <fulcrum/look/sky.hpp>

namespace fulcrum {
namespace {

constexpr Sky day_sky{
    .mood = Mood::day,
    .bands = {Color::hex(0xf4f1dc), Color::hex(0xbfe5ee), Color::hex(0x7cc2ec), Color::hex(0x4690dc)},
    .hills = {Color::hex(0xa5c6e0), Color::hex(0x8fbfbc), Color::hex(0x78b48e)},
    .haze = Color::hex(0xd5e9ea),
    .cloud = Color::hex(0xffffff),
    .turf = Color::hex(0x7aae52),
    .to_sun = {-0.55F, 0.72F, 0.423F},
    .sun_light = {0.6F, 0.51F, 0.33F},
    .sky_light = {0.6F, 0.67F, 0.82F},
    .ground_light = {0.6F, 0.54F, 0.54F},
    .flat_light = {1, 1, 1},
    .lamp_gain = 0.16F,
    .fog_distance = 120};

constexpr Sky dusk_sky{
    .mood = Mood::dusk,
    .bands = {Color::hex(0xffd08a), Color::hex(0xf79a7c), Color::hex(0xa86c9e), Color::hex(0x45437f)},
    .hills = {Color::hex(0xcf8494), Color::hex(0x9f688e), Color::hex(0x6f5280)},
    .haze = Color::hex(0xeda68e),
    .cloud = Color::hex(0xffc9a8),
    .turf = Color::hex(0x78a862),
    .to_sun = {-0.76F, 0.47F, 0.449F},
    .sun_light = {0.78F, 0.47F, 0.17F},
    .sky_light = {0.55F, 0.51F, 0.74F},
    .ground_light = {0.55F, 0.42F, 0.5F},
    .flat_light = {1, 0.86F, 0.82F},
    .lamp_gain = 0.5F,
    .fog_distance = 95};

constexpr Sky night_sky{
    .mood = Mood::night,
    .bands = {Color::hex(0x41568c), Color::hex(0x28386c), Color::hex(0x18214c), Color::hex(0x0c102c)},
    .hills = {Color::hex(0x2a386a), Color::hex(0x202c58), Color::hex(0x172246)},
    .haze = Color::hex(0x2f4074),
    .cloud = Color::hex(0x44558a),
    .turf = Color::hex(0x68b072),
    .to_sun = {0.48F, 0.74F, 0.471F},
    .sun_light = {0.24F, 0.29F, 0.36F},
    .sky_light = {0.32F, 0.39F, 0.62F},
    .ground_light = {0.27F, 0.29F, 0.46F},
    .flat_light = {0.56F, 0.62F, 0.86F},
    .lamp_gain = 1,
    .fog_distance = 70};

constexpr Sky cave_sky{
    .mood = Mood::cave,
    .bands = {Color::hex(0x27505a), Color::hex(0x1e3a48), Color::hex(0x172736), Color::hex(0x10151f)},
    .hills = {Color::hex(0x203f4c), Color::hex(0x1a303e), Color::hex(0x142230)},
    .haze = Color::hex(0x22444f),
    .cloud = Color::hex(0x1a303e),
    .turf = Color::hex(0x4fa895),
    .to_sun = {-0.25F, 0.92F, 0.302F},
    .sun_light = {0.17F, 0.22F, 0.22F},
    .sky_light = {0.4F, 0.46F, 0.56F},
    .ground_light = {0.38F, 0.34F, 0.44F},
    .flat_light = {0.62F, 0.66F, 0.78F},
    .lamp_gain = 1,
    .fog_distance = 45};

constexpr Sky snow_sky{
    .mood = Mood::snow,
    .bands = {Color::hex(0xfbeee8), Color::hex(0xdbe4f2), Color::hex(0xb1c9e8), Color::hex(0x84a6d6)},
    .hills = {Color::hex(0xc4d0ea), Color::hex(0xa9bcde), Color::hex(0x8fa8cf)},
    .haze = Color::hex(0xe3e9f5),
    .cloud = Color::hex(0xf8faff),
    .turf = Color::hex(0xe4ecf7),
    .to_sun = {-0.62F, 0.6F, 0.506F},
    .sun_light = {0.5F, 0.39F, 0.2F},
    .sky_light = {0.68F, 0.75F, 0.88F},
    .ground_light = {0.62F, 0.66F, 0.8F},
    .flat_light = {0.94F, 0.97F, 1.02F},
    .lamp_gain = 0.14F,
    .fog_distance = 75};

constexpr std::array<Sky, mood_names.size()> skies{day_sky, dusk_sky, night_sky, cave_sky, snow_sky};

}  // namespace

const Sky& sky_of(Mood mood) {
    return skies.at(static_cast<std::size_t>(mood));
}

}  // namespace fulcrum

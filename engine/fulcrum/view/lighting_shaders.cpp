#include <fulcrum/view/lighting_shaders.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

/// Mesa's software renderer fetches a uniform afresh for each pixel, but a flat input once for many, so there
/// the lighting reaches the fragment shader as flat inputs.
constexpr std::string_view vertex_lighting = R"glsl(
uniform mat4 to_clip;
uniform mat4 to_shadow;
uniform float shadow_texel;

invariant gl_Position;  // A pass for depth alone must agree with the one for colour.
out vec3 place;
out vec3 normal;
out vec3 in_shadow_map;

#if RELAYED
LIGHTING(uniform)
out Relayed { LIGHTING(flat) } relayed;

void relay() {
    relayed.to_sun = to_sun;
    relayed.sun_light = sun_light;
    relayed.sky_light = sky_light;
    relayed.ground_light = ground_light;
    relayed.fog_color = fog_color;
    relayed.fog_distance = fog_distance;
    relayed.turf = turf;
    relayed.time = time;
    relayed.lamps = lamps;
    relayed.drops = drops;
}
#else
void relay() {}
#endif

// It looks for shadows so many of the map's texels off the surface, which keeps that from shading itself.
void pass_on_lighting(float texels) {
    in_shadow_map = (to_shadow * vec4(place + normal * shadow_texel * texels, 1)).xyz * 0.5 + 0.5;
    relay();
}
)glsl";

constexpr std::string_view fragment_fog = R"glsl(
float fog_share(vec3 from_camera, float half_distance) {
    float squared = dot(from_camera, from_camera);
    return squared / (squared + half_distance * half_distance);
}
)glsl";

constexpr std::string_view fragment_lighting = R"glsl(
in vec3 place;
in vec3 normal;
in vec3 in_shadow_map;

uniform sampler2DShadow shadow_map;
#if RELAYED
in Relayed { LIGHTING(flat) };
#else
LIGHTING(uniform)
#endif

vec3 lamplight(vec3 facing) {
    vec3 light = vec3(0);
    for (int row = 0; row < 2 * LAMPS; row += 2) {
        vec3 to_lamp = lamps[row].xyz - place;
#if SIDE_ON
        float squared = dot(to_lamp.xy, to_lamp.xy);
        const float slant = 0.7;
#elif !FINE
        // As if every lamp were 3 m away, which saves a square root.
        float squared = dot(to_lamp, to_lamp);
        float slant = clamp(dot(facing, to_lamp) * 0.3 + 0.45, 0.0, 1.0);
#else
        float squared = dot(to_lamp, to_lamp);
        float slant = clamp(dot(facing, to_lamp) * inversesqrt(squared + 1e-4) * 0.9 + 0.45, 0.0, 1.0);
#endif
        float left = max(1.0 - squared * lamps[row].w, 0.0);
        light += lamps[row + 1].rgb * (left * left * left * slant);
    }
    // Many lamps together do not bleach a colour.
    return 1.6 * light / (1.0 + 0.9 * max(light.r, max(light.g, light.b)));
}

#if SIDE_ON
vec3 light_on(vec3 facing) { return sky_light + lamplight(facing); }
#else
float sunlit() {
#if FINE
    vec2 texel = 0.7 / vec2(textureSize(shadow_map, 0));
    float light = 0.0;
    for (int corner = 0; corner < 4; ++corner) {
        vec2 offset = (vec2(corner % 2, corner / 2) * 2.0 - 1.0) * texel;
        light += texture(shadow_map, in_shadow_map + vec3(offset, 0)) / 4.0;
    }
#else
    float light = texture(shadow_map, in_shadow_map);
#endif
    vec3 outward = abs(in_shadow_map - 0.5);
    return max(light, clamp(max(max(outward.x, outward.y), outward.z) * 12.0 - 5.0, 0.0, 1.0));
}

// What the drop shadows leave of the light.
float uncovered() {
    float left = 1.0;
    for (int row = 0; row < 2 * DROPS; row += 2) {
        vec3 up = drops[row].xyz - place;
        float inside = clamp(1.25 - 1.25 * dot(up.xz, up.xz) * drops[row].w, 0.0, 1.0);
        left *= up.y > 0.0 && up.y < drops[row + 1].x ? 1.0 - 0.55 * inside * inside : 1.0;
    }
    return mix(1.0, left, clamp(normal.y * 3.0, 0.0, 1.0));
}

// `sun` is how much of it reaches the place.
vec3 light_on(vec3 facing, float sun) {
    vec3 light = mix(ground_light, sky_light, facing.y * 0.5 + 0.5) + 0.04 * facing.z;
    return light + sun_light * max(dot(facing, to_sun), 0.0) * sun + lamplight(facing);
}

vec3 fogged(vec3 lit) { return mix(lit, fog_color, fog_share(place, fog_distance)); }
#endif
)glsl";

}  // namespace

std::string with_vertex_lighting(std::string_view shader) {
    return fmt::format("{}{}", vertex_lighting, shader);
}

std::string with_fragment_lighting(std::string_view shader) {
    return fmt::format("{}{}{}", fragment_fog, fragment_lighting, shader);
}

std::string with_fog(std::string_view shader) {
    return fmt::format("{}{}", fragment_fog, shader);
}

}  // namespace fulcrum

#include <fulcrum/view/lighting_shaders.hpp>
#include <fulcrum/view/skin_shaders.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

constexpr std::string_view skin_vertex_main = R"glsl(
layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 rest_color;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec3 rest_outward;

// Three rows for each joint. They lead to places that are measured from the camera.
uniform samplerBuffer joint_rows;
uniform float swell;  // Metres to grow by across the picture, for an outline.

out vec2 uv;
out vec4 vertex_color;

mat3x4 joint(int slot) {
    int first = 3 * int(joints[slot]);
    return weights[slot] * mat3x4(texelFetch(joint_rows, first), texelFetch(joint_rows, first + 1),
                                  texelFetch(joint_rows, first + 2));
}

void main() {
    mat3x4 rows = joint(0);
    for (int slot = 1; slot < INFLUENCES; ++slot) {
        rows += joint(slot);
    }
    place = vec4(rest_position, 1) * rows;

    // The inverse transpose, up to a factor, keeps normals square to a surface that is stretched.
    vec3 x = rows[0].xyz;
    vec3 y = rows[1].xyz;
    vec3 z = rows[2].xyz;
    vec3 unturned = swell > 0.0 ? rest_outward : rest_normal;
    vec3 turned = unturned * mat3(cross(y, z), cross(z, x), cross(x, y)) * sign(dot(x, cross(y, z)));
    normal = turned * inversesqrt(max(dot(turned, turned), 1e-36));

    gl_Position = to_clip * vec4(place + vec3(normal.xy * swell, -3.0 * swell), 1);
    uv = rest_uv;
    vertex_color = rest_color;
    pass_on_lighting(2.0);  // Limbs are hardly thicker than the shadow map's texels.
}
)glsl";

constexpr std::string_view skin_surface = R"glsl(
in vec2 uv;
in vec4 vertex_color;

uniform sampler2D picture;
uniform vec4 paint;
uniform float cutoff;
uniform float ghost;

out vec4 result;

vec4 albedo_or_discard() {
    vec4 albedo = paint * mix(vertex_color, vec4(1), ghost);
#if TEXTURED
    albedo *= texture(picture, uv);
#endif
#if CUT_OUT
    if (albedo.a < cutoff) {
        discard;
    }
#endif
    return albedo;
}
)glsl";

constexpr std::string_view skin_shaded_main = R"glsl(
uniform float solidity;  // 1 where the surface's own alpha does not count.
uniform float opacity;
uniform float gloss;
uniform float unlit;

void main() {
    vec4 albedo = albedo_or_discard();
    vec3 facing = normalize(gl_FrontFacing ? normal : -normal);
#if SIDE_ON
    const vec3 to_eye = vec3(0, 0, 1);
    const float sun = 1.0;
    vec3 lit = albedo.rgb * light_on(facing) * (0.86 + 0.2 * dot(facing, to_sun));
#else
    vec3 to_eye = normalize(-place);
    float sun = sunlit();
    vec3 lit = albedo.rgb * light_on(facing, sun);
#endif
    float rim = 1.0 - abs(dot(facing, to_eye));
    rim *= rim;
    float glint = smoothstep(0.955, 0.99, dot(facing, normalize(to_eye + to_sun)));
    lit += gloss * (0.45 * glint * sun + 0.3 * rim * vec3(0.7, 0.85, 1.0));
    lit = mix(lit, albedo.rgb, unlit);
#if !SIDE_ON
    lit = fogged(lit);
#endif
    // A ghost is clearest at its edges, as glass is.
    result = vec4(lit, min(max(albedo.a, solidity) * opacity * mix(1.0, 0.75 + 1.5 * rim, ghost), 1.0));
}
)glsl";

constexpr std::string_view skin_flat_main = R"glsl(
uniform vec4 ink;

void main() {
#if CUT_OUT
    albedo_or_discard();
#endif
    result = ink;
}
)glsl";

}  // namespace

std::string skin_vertex_shader() {
    return with_vertex_lighting(skin_vertex_main);
}

std::string skin_fragment_shader(bool shaded) {
    const std::string source = fmt::format("{}{}", skin_surface, shaded ? skin_shaded_main : skin_flat_main);
    return shaded ? with_fragment_lighting(source) : source;
}

}  // namespace fulcrum

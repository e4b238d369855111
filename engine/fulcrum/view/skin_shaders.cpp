#include <fulcrum/view/skin_shaders.hpp>

namespace fulcrum {

const std::string_view skin_vertex_shader = R"glsl(
layout(location = 0) in vec3 rest_position;
layout(location = 1) in vec3 rest_normal;
layout(location = 2) in vec2 rest_uv;
layout(location = 3) in vec4 rest_color;
layout(location = 4) in vec4 joints;
layout(location = 5) in vec4 weights;
layout(location = 6) in vec3 rest_outward;

// Three rows for each joint. They lead to places that are measured from the camera.
uniform samplerBuffer joint_rows;
uniform mat4 to_clip;
uniform mat4 to_shadow;
uniform float shadow_texel;
uniform float swell;  // Metres to grow by across the picture, for an outline.

invariant gl_Position;
out vec3 place;
out vec3 normal;
out vec3 in_shadow_map;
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
    // Limbs are hardly thicker than the map's texels, so they look well off themselves.
    in_shadow_map = (to_shadow * vec4(place + normal * shadow_texel * 2.0, 1)).xyz * 0.5 + 0.5;
    uv = rest_uv;
    vertex_color = rest_color;
    relay();
}
)glsl";

const std::string_view skin_fragment_shader = R"glsl(
in vec2 uv;
in vec4 vertex_color;

uniform sampler2D picture;
uniform vec4 paint;
uniform float cutoff;
uniform float solidity;  // 1 where the surface's own alpha does not count.
uniform float opacity;
uniform float gloss;
uniform float unlit;
uniform float ghost;

out vec4 result;

void main() {
    vec4 albedo = paint * mix(vertex_color, vec4(1), ghost);
#if TEXTURED
    albedo *= texture(picture, uv);
#endif
#if CUT_OUT
    if (albedo.a < cutoff) {
        discard;
    }
#endif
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

const std::string_view skin_flat_shader = R"glsl(
in vec2 uv;
in vec4 vertex_color;

uniform sampler2D picture;
uniform vec4 paint;
uniform float cutoff;
uniform vec4 ink;

out vec4 result;

void main() {
#if CUT_OUT
    float alpha = paint.a * vertex_color.a;
#if TEXTURED
    alpha *= texture(picture, uv).a;
#endif
    if (alpha < cutoff) {
        discard;
    }
#endif
    result = ink;
}
)glsl";

}  // namespace fulcrum

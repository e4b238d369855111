#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/view/solid_shaders.hpp>

namespace fulcrum {

static_assert(static_cast<int>(Pattern::lava) == 10, "the fragment shader lists the patterns in order");

const std::string_view solid_vertex_shader = R"glsl(
// A MeshVertex.
#if POOLED
uniform samplerBuffer pool;
vec4 position_and_cap;
vec4 normal_and_curved;
vec4 across_and_arc;
vec4 along_and_joinable;
vec4 unit_edges;
#else
layout(location = 0) in vec4 position_and_cap;
layout(location = 1) in vec4 normal_and_curved;
layout(location = 2) in vec4 across_and_arc;
layout(location = 3) in vec4 along_and_joinable;
layout(location = 4) in vec4 unit_edges;
#endif
// An Instance. Its place, like all that follows, is measured from the camera.
layout(location = 5) in vec4 place_and_travel;
layout(location = 6) in vec4 rotation;
layout(location = 7) in vec4 scale_and_middle;
layout(location = 8) in vec4 paint;
layout(location = 9) in vec4 origin_joins_and_chunk;

out vec2 uv;
out vec4 edges;
out float belt_x;
flat out vec4 color;
flat out float radius;

vec3 rotated(vec3 v) {
    return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v);
}

// 1 if the side of a box that looks this way is a join.
float joined(vec3 outward) {
    vec4 sides = mod(floor(origin_joins_and_chunk.z / vec4(1, 2, 4, 8)), 2.0);
    return dot(sides, step(0.5, vec4(-outward.x, outward.x, -outward.y, outward.y)));
}

void main() {
#if POOLED
    int texel = 5 * (int(origin_joins_and_chunk.w) * CHUNK_CORNERS + gl_VertexID);
    position_and_cap = texelFetch(pool, texel);
    normal_and_curved = texelFetch(pool, texel + 1);
    across_and_arc = texelFetch(pool, texel + 2);
    along_and_joinable = texelFetch(pool, texel + 3);
    unit_edges = texelFetch(pool, texel + 4);
#endif
    vec3 along = along_and_joinable.xyz;
    vec3 scale = scale_and_middle.xyz;
    vec3 local = position_and_cap.xyz * scale;
    local.y += position_and_cap.w * scale_and_middle.w / 2.0;
    place = place_and_travel.xyz + rotated(local);
    normal = rotated(normal_and_curved.xyz);
    gl_Position = to_clip * vec4(place, 1);

    vec3 across = across_and_arc.xyz;
    vec2 extent = vec2(length(across * scale), length(along * scale));
    bool curved = normal_and_curved.w > 0.5;
    edges = unit_edges * extent.xxyy;
    uv = vec2(dot(local, across) + across_and_arc.w * scale.x, dot(local, along)) + extent / 2.0;
    if (origin_joins_and_chunk.z > 0.0) {
        vec3 in_whole = local + vec3(origin_joins_and_chunk.xy, 0);
        uv = vec2(dot(in_whole, across), dot(in_whole, along));
        edges += along_and_joinable.w * 1000.0 * vec4(joined(-across), joined(across), joined(-along), joined(along));
    }
#if SIDE_ON
    uv = curved ? local.xy : uv;
#endif
    radius = curved ? scale.x / 2.0 : 1000.0;
    belt_x = (local.x - place_and_travel.w) * sign(place_and_travel.w);
    color = paint;
    pass_on_lighting(1.5);
}
)glsl";

const std::string_view solid_fragment_shader = R"glsl(
#define TERRAIN 1
#define TILES 2
#define PLANKS 3
#define METAL 4
#define STRIPES 5
#define ICE 6
#define BELT 7
#define GLOW 8
#define WATER 9
#define LAVA 10
#define UNLIT (PATTERN == GLOW || PATTERN == LAVA)

in vec2 uv;     // Metres across the face.
in vec4 edges;  // Metres to its edges.
in float belt_x;
flat in vec4 color;
flat in float radius;  // Of a curved surface.

out vec4 result;

float pixel;      // Its size on the surface, in metres.
float per_pixel;  // The inverse.
float edge;       // Metres to the nearest edge.
float opacity;

float least(vec4 v) { return min(min(v.x, v.y), min(v.z, v.w)); }

// How much of the pixel lies below a limit, or within a line of some half width.
float below(float x, float limit) { return clamp((limit - x) * per_pixel + 0.5, 0.0, 1.0); }
float line(float x, float half_width) { return min(below(x, half_width), half_width * per_pixel); }

float to_multiple(float x, float spacing) { return abs(fract(x / spacing + 0.5) - 0.5) * spacing; }

// Fades out a feature as it shrinks toward a pixel.
float legible(float size) { return clamp(size * per_pixel * 0.4 - 0.4, 0.0, 1.0); }

// From -0.5 to 0.5, and unrelated from one cell to the next.
float speckle(vec2 cell) {
    vec2 wound = fract(cell * vec2(0.3719, 0.6173) + 0.27);
    return fract((wound.x + 1.3) * (wound.y + 2.9) * 37.7) - 0.5;
}

float chequer(vec2 point) {
    vec2 cell = floor(point);
    return fract((cell.x + cell.y) / 2.0) * 4.0 - 1.0;
}

#if PATTERN == TERRAIN
// Metres down from the nearest edge that faces the sky.
float below_turf() {
#if SIDE_ON
    vec4 rise = dFdy(edges) * per_pixel;
    float under_dome = normal.y > 0.6 * length(normal.xy) && radius < 1000.0 ? edge : 1000.0;
    return min(least(edges + step(-0.6, rise) * 1000.0), under_dome);
#else
    vec3 per_x = cross(dFdy(place), normal);
    vec3 per_y = cross(normal, dFdx(place));
    vec4 rise = (dFdx(edges) * per_x.y + dFdy(edges) * per_y.y) / dot(dFdx(place), per_x);
    return least(edges + step(-0.6, rise) * 1000.0);
#endif
}

vec3 surface(vec3 base) {
    const vec2 stone_size = vec2(1.0, 0.5);
    float course = floor(uv.y / stone_size.y);
    float x = uv.x + course * 0.38;
    float joint = min(to_multiple(x, stone_size.x), to_multiple(uv.y, stone_size.y));
    float tone = speckle(vec2(floor(x / stone_size.x), course)) * 0.11 * legible(0.5);
    vec3 stone = base * (1.0 + tone - 0.17 * line(joint, 0.018));

    float scallop = to_multiple(uv.x, 0.4) * 5.0;
    float hem = 0.24 - 0.08 * scallop * scallop;
    float depth = below_turf();
    stone *= 1.0 - 0.2 * below(depth, hem + 0.07);
    vec3 side = mix(stone, turf * (0.92 + 0.2 * below(depth, 0.07)), below(depth, hem));
#if SIDE_ON
    return side;
#else
    float mown = chequer(uv) * 0.022 + speckle(floor(uv)) * 0.025;
    float softness = clamp(min(to_multiple(uv.x, 1.0), to_multiple(uv.y, 1.0)) * per_pixel * 2.0, 0.0, 1.0);
    return normal.y > 0.6 ? turf * (1.0 + mown * softness * legible(1.0)) : side;
#endif
}
#elif PATTERN == TILES
vec3 surface(vec3 base) {
    float joint = min(to_multiple(uv.x, 1.0), to_multiple(uv.y, 1.0));
    return base * (1.0 + 0.03 * chequer(uv) * legible(1.0) - 0.2 * line(joint, 0.015));
}
#elif PATTERN == PLANKS
vec3 surface(vec3 base) {
    const float slat = 0.16;
    vec2 size = edges.xz + edges.yw;
    float frame = min(0.1, 0.16 * min(size.x, size.y));
    float to_frame = edge - frame;
    if (max(size.x, size.y) < 2.0 * min(size.x, size.y) && size.x < 4.0) {
        float to_brace = abs(edges.x * size.y - edges.z * size.x) / length(size);
        to_frame = min(to_frame, to_brace - frame * 0.5);
    }
    float tone = speckle(vec2(floor(uv.y / slat), 3)) * 0.12 * legible(slat);
    float slats = 0.86 + tone - 0.3 * line(to_multiple(uv.y, slat), 0.008) - 0.22 * below(to_frame, 0.016);
    return base * mix(slats, 1.06, below(to_frame, 0.0));
}
#elif PATTERN == METAL
vec3 surface(vec3 base) {
    vec2 to_seam = vec2(to_multiple(uv.x, 1.0), to_multiple(uv.y, 1.0));
    vec2 in_plate = min(to_seam, min(edges.xz, edges.yw));
    float to_rivet = length(in_plate - 0.09);
    float rivet = (0.5 * below(to_rivet, 0.02) - 0.25 * below(to_rivet, 0.032)) * legible(0.06);
    return base * (1.0 + rivet - 0.22 * line(min(to_seam.x, to_seam.y), 0.01));
}
#elif PATTERN == STRIPES
vec3 surface(vec3 base) {
    float band = below(to_multiple((uv.x + uv.y) * 0.707, 0.4), 0.1);
    return mix(base, vec3(0.24, 0.21, 0.25), mix(0.5, band, legible(0.2)));
}
#elif PATTERN == ICE
vec3 surface(vec3 base) {
    float slant = uv.x * 0.8 - uv.y * 0.6;
    float glint = line(to_multiple(slant, 1.3), 0.09) + line(to_multiple(slant + 0.2, 1.3), 0.025);
    return mix(base, vec3(1), 0.3 * glint + 0.45 * clamp(1.0 - edge * 6.0, 0.0, 1.0));
}
#elif PATTERN == BELT
vec3 surface(vec3 base) {
    float chevron = line(to_multiple(belt_x - min(edges.z, edges.w) * 0.7, 0.5), 0.07);
    return mix(base, vec3(1.0, 0.86, 0.52), 0.7 * chevron * (1.0 - below(edge, 0.04)));
}
#elif PATTERN == WATER || PATTERN == LAVA
// From -1 to 1, and much like a sine.
vec2 swell(vec2 x) {
    vec2 saw = abs(fract(x / 6.2831853) - 0.5) * 2.0;
    return saw * saw * (6.0 - 4.0 * saw) - 1.0;
}

// Zero along a net of wandering lines.
float net(vec2 at, float phase) {
    vec2 bent = swell(at + 0.9 * swell(at.yx * 0.73 + phase) + 0.5 * swell(at * 1.37 - phase).yx);
    return abs(bent.x + bent.y);
}

vec3 surface(vec3 base) {
    bool top = normal.y > 0.6;
    float depth = edges.w;
#if PATTERN == LAVA
    float crust = smoothstep(0.0, 0.8, net(uv * (top ? 1.7 : 6.5), time * 0.5));
    vec3 molten = mix(vec3(1.0, 0.8, 0.25), base, min(crust * 4.0, 1.0));
    vec3 lava = mix(molten, base * vec3(0.6, 0.33, 0.5), crust * crust * legible(0.5));
    return top ? lava : mix(lava, vec3(1.0, 0.88, 0.45), below(depth, 0.06));
#else
    float ripple = (1.0 - smoothstep(0.0, 0.22, net(uv * vec2(6, top ? 6 : 9), time * 1.5))) * legible(0.2);
    vec3 pale = mix(base, vec3(0.85, 1, 1), 0.75);
    if (top) {
        float glance = 1.0 - abs(normalize(place).y);
        float foam = below(edge, 0.04 + 0.015 * swell(uv * 9.0 + time * 2.0).x);
        opacity = min(opacity + 0.25 * glance + 0.4 * foam, 1.0);
        return mix(mix(base, pale, 0.15 + 0.4 * glance * glance), vec3(1), max(0.4 * ripple, 0.8 * foam));
    }
    float crest = depth - 0.012 * (1.0 + swell(vec2(uv.x * 7.0 + time * 3.0)).x);
    float deep = depth / (depth + 1.2);
    float foam = below(crest, 0.035);
    opacity = min(opacity + 0.2 * deep + 0.35 * foam, 1.0) * (1.0 - below(crest, 0.0));
    vec3 body = mix(mix(base, pale, 0.35), base * vec3(0.4, 0.55, 0.8), deep);
    return mix(body, pale, max(foam, 0.3 * ripple * (1.0 - deep)));
#endif
}
#else
vec3 surface(vec3 base) { return base; }
#endif

#if SIDE_ON
vec4 finish(vec3 albedo) {
    // Slanted and curved outlines fade over their last pixel. Upright ones stay crisp, and so leave no seams.
    vec4 slant = min(abs(dFdx(edges)), abs(dFdy(edges))) * per_pixel;
    float to_soft_edge = least(edges + step(slant, vec4(0.004)) * 1000.0);
    float coverage = clamp(min(to_soft_edge, radius * (0.995 - length(normal.xy))) * per_pixel, 0.0, 1.0);
#if PATTERN == WATER
    albedo *= light_on(normal);
#elif !UNLIT
    albedo *= light_on(normal);
    albedo *= 1.0 + 0.1 * dot(normal.xy, to_sun.xy);
    // Blocks of terrain meet each other, and there two outlines lie side by side.
    float weight = PATTERN == TERRAIN ? 0.55 : 1.0;
    albedo *= mix(vec3(1), vec3(0.62, 0.56, 0.6), weight * below(edge, min(1.8 * pixel, 0.035)));
#endif
    return vec4(albedo, opacity * coverage);
}
#else
vec4 finish(vec3 albedo) {
#if !UNLIT
    albedo *= light_on(normal, sunlit()) * uncovered() * (1.0 + 0.16 * line(edge, 0.025));
#endif
    return vec4(fogged(albedo), opacity);
}
#endif

void main() {
    edge = least(edges);
    opacity = color.a;
#if SIDE_ON
    pixel = abs(dFdx(place.x));
    edge = min(edge, radius * (1.0 - length(normal.xy)));
#else
    vec2 footprint = fwidth(uv);
    pixel = max(footprint.x, footprint.y) * 0.8;
#endif
    per_pixel = 1.0 / max(pixel, 1e-6);
    result = finish(surface(color.rgb));
}
)glsl";

}  // namespace fulcrum

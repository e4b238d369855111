#include <fulcrum/view/lighting.hpp>
#include <fulcrum/view/lighting_shaders.hpp>
#include <fulcrum/view/sprite_painter.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

constexpr std::string_view sprite_vertex_shader = R"glsl(
// An Instance, measured from the camera.
layout(location = 0) in vec3 top_left;
layout(location = 1) in vec3 top_right;
layout(location = 2) in vec3 bottom_left;
layout(location = 3) in vec3 bottom_right;
layout(location = 4) in vec4 atlas_box;
layout(location = 5) in vec4 repeats_crisp_and_last_level;
layout(location = 6) in vec4 paint;

uniform mat4 to_clip;

out vec3 place;
out vec2 texel;
flat out vec4 box;
flat out vec4 style;
flat out vec4 tint;

void main() {
    bvec2 far = bvec2(gl_VertexID & 1, gl_VertexID & 2);
    // Chosen and not mixed, so that the corners that tiles share are the very same, and leave no seam.
    place = far.y ? (far.x ? bottom_right : bottom_left) : (far.x ? top_right : top_left);
    gl_Position = to_clip * vec4(place, 1);
    vec2 span = repeats_crisp_and_last_level.xy * atlas_box.zw;
    texel = vec2(far) * span;
    box = atlas_box;
    style = vec4(span, repeats_crisp_and_last_level.zw);
    tint = paint;
}
)glsl";

constexpr std::string_view sprite_fragment_shader = R"glsl(
in vec3 place;
in vec2 texel;
flat in vec4 box;
flat in vec4 style;
flat in vec4 tint;

uniform sampler2D atlas;
uniform vec4 fog;
out vec4 result;

void main() {
    vec2 rate = max(sqrt(dFdx(texel) * dFdx(texel) + dFdy(texel) * dFdy(texel)), 1e-5);
    float level = clamp(log2(max(rate.x, rate.y)) - 0.01, 0.0, style.w);
    vec2 at = mod(clamp(texel, vec2(0), style.xy - 0.002), box.zw);

    // Pixel art is flat within a texel, and blends only in a pixel that an edge between two runs through.
    vec2 edge = floor(at + 0.5);
    vec2 crisp = edge + clamp((at - edge) / min(rate, 1.0), -0.5, 0.5);
    at = mix(at, crisp, style.z);

    // Filtering never reaches outside the cutout.
    float inset = 0.5 * exp2(ceil(level));
    at = clamp(at, vec2(inset), max(box.zw - inset, inset));
    result = textureLod(atlas, (box.xy + at) / vec2(textureSize(atlas, 0)), level) * tint;
#if DEPTH_ONLY
    if (result.a < 0.98) {
        discard;
    }
#elif !SIDE_ON
    result.rgb = mix(result.rgb, fog.rgb * result.a, fog_share(place, fog.w));
#endif
}
)glsl";

}  // namespace

void SpritePainter::prepare(std::span<const PosedSprites> sprites, const Scene& scene, const Sky& sky,
                            const PixelRect& rect) {
    scene_ = scene;
    aspect_ = rect.aspect();
    to_clip_ = to_clip_from_eye(scene.camera, aspect_);
    fog_ = {sky.haze.r, sky.haze.g, sky.haze.b, fog_distance_in(scene, sky)};
    instances_.clear();
    behind_.clear();
    in_front_.clear();

    atlas_.tidy();
    const Frustum seen{to_clip_};
    for (const SpritePlane& plane : lay_out_sprites(sprites, scene, rect)) {
        const bool is_behind = scene.space == Space::three_d || plane.posed->batch->style.order < 0;
        add(plane, seen, is_behind ? behind_ : in_front_);
    }
    counts_ = {.solids = static_cast<int>(instances_.size())};
    if (!instances_.empty()) {
        gl::upload<Instance>(buffer_, instances_, GL_STREAM_DRAW);
    }
}

void SpritePainter::add(const SpritePlane& plane, const Frustum& seen, std::vector<Run>& runs) {
    const SpriteBatch& batch = *plane.posed->batch;
    const bool is_endless = glm::any(batch.style.endless);
    if (!is_endless && !seen.may_see(plane.bounds(batch.low, batch.high))) {
        return;
    }
    places_.assign(batch.faces.size(), nullptr);
    for (const SpriteBatch::Chunk& chunk : batch.chunks) {
        if (!is_endless && !seen.may_see(plane.bounds(chunk.low, chunk.high))) {
            continue;
        }
        for (const SpriteQuad& quad : std::span{batch.quads}.subspan(chunk.first, chunk.count)) {
            add_quad(plane,
                     is_endless ? drawn_out(quad, plane, scene_, aspect_)
                                : RepeatedQuad{quad, batch.style.repeats},
                     runs);
        }
    }
}

void SpritePainter::add_quad(const SpritePlane& plane, const RepeatedQuad& repeated, std::vector<Run>& runs) {
    const SpriteBatch& batch = *plane.posed->batch;
    const SpriteQuad& quad = repeated.quad;
    const AtlasPlace*& place = places_[quad.face];
    if (place == nullptr) {
        place = &atlas_.place_of(batch.faces[quad.face].at(scene_.time));
    }
    const Color tint = plane.posed->tint;
    Instance instance{.box = {vec2{place->corner}, vec2{place->size}},
                      .repeats = repeated.repeats,
                      .crisp = batch.style.pixel_art ? 1.0F : 0.0F,
                      .last_level = static_cast<float>(place->last_level),
                      .tint = vec4{tint.r, tint.g, tint.b, 1} * tint.a};
    for (const ivec2 corner : {ivec2{0, 0}, ivec2{1, 0}, ivec2{0, 1}, ivec2{1, 1}}) {
        const ivec2 in_face{quad.place_in_face(vec2{corner})};
        instance.corners.at(in_face.x + 2 * in_face.y) =
            plane.at({corner.x == 0 ? quad.low.x : quad.high.x, corner.y == 0 ? quad.high.y : quad.low.y});
    }
    if (runs.empty() || runs.back().texture != place->texture) {
        runs.push_back({place->texture, instances_.size()});
    }
    ++runs.back().count;
    instances_.push_back(instance);
}

void SpritePainter::draw_behind() {
    if (scene_.space == Space::two_d) {
        draw(behind_, Pass::color);
        return;
    }
    // What is opaque of each hides the others however they cross. The colours are then brought a little
    // nearer, so that pictures in one plane, or on a solid's face, cover one another in order.
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    draw(behind_, Pass::depth);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-1, -4);
    draw(behind_, Pass::color);
    glDisable(GL_POLYGON_OFFSET_FILL);
}

void SpritePainter::draw_in_front() {
    draw(in_front_, Pass::color);
}

void SpritePainter::draw(std::span<const Run> runs, Pass pass) {
    if (runs.empty()) {
        return;
    }
    std::unique_ptr<gl::Program>& program = programs_[{scene_.space, pass}];
    if (!program) {
        const std::string defines = fmt::format("#define SIDE_ON {:d}\n#define DEPTH_ONLY {:d}\n",
                                                scene_.space == Space::two_d, pass == Pass::depth);
        program =
            std::make_unique<gl::Program>(defines, sprite_vertex_shader, with_fog(sprite_fragment_shader));
    }
    program->use();
    program->set("to_clip", to_clip_);
    program->set("fog", fog_);
    glEnable(GL_DEPTH_TEST);
    glDepthMask(pass == Pass::depth ? GL_TRUE : GL_FALSE);
    glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    for (const Run& run : runs) {
        glBindTexture(GL_TEXTURE_2D, run.texture);
        gl::point_attributes(0, {3, 3, 3, 3, 4, 4, 4}, 1, run.first);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(run.count));
        ++counts_.draw_calls;
    }
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glDepthMask(GL_TRUE);
}

}  // namespace fulcrum

#include <fulcrum/view/flat_painter.hpp>

namespace fulcrum {

namespace {

constexpr std::string_view vertex_shader = R"glsl(
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 vertex_color;
layout(location = 2) in vec2 vertex_uv;
layout(location = 3) in vec4 vertex_shape;
uniform mat4 to_clip;
out vec4 color;
out vec2 uv;
flat out vec4 shape;

void main() {
    gl_Position = to_clip * vec4(position, 1);
    color = vertex_color;
    uv = vertex_uv;
    shape = vertex_shape;
}
)glsl";

constexpr std::string_view fragment_shader = R"glsl(
in vec4 color;
in vec2 uv;
flat in vec4 shape;
uniform sampler2D atlas;
out vec4 result;

void main() {
    result = color;
#if defined(ROUNDED)
    float radius = shape.z;
    float outline = shape.w;
    vec2 past_corner = abs(uv) - shape.xy + radius;
    float inside = radius - length(max(past_corner, 0.0)) - min(max(past_corner.x, past_corner.y), 0.0);
    inside = outline > 0.0 ? min(inside, outline - inside) : inside;
    result.a *= clamp(inside + 0.5, 0.0, 1.0);
#elif defined(GLYPH)
    result.a *= texture(atlas, uv).r;
#endif
}
)glsl";

}  // namespace

FlatPainter::FlatPainter()
    : programs_{{{"", vertex_shader, fragment_shader},
                 {"", vertex_shader, fragment_shader},
                 {"#define ROUNDED\n", vertex_shader, fragment_shader},
                 {"#define GLYPH\n", vertex_shader, fragment_shader}}} {
    glBindVertexArray(vertex_array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl::point_attributes(0, {3, 4, 2, 4});
}

int FlatPainter::draw(const FlatList& list, const mat4& to_clip, GLuint glyph_atlas) {
    glBindVertexArray(vertex_array_);
    gl::upload(buffer_, list.vertices(), GL_STREAM_DRAW);
    glBindTexture(GL_TEXTURE_2D, glyph_atlas);
    glDepthMask(GL_FALSE);
    int first = 0;
    for (const FlatList::Run& run : list.runs()) {
        const gl::Program& program = programs_.at(static_cast<std::size_t>(run.fill));
        program.use();
        program.set("to_clip", to_clip);
        if (run.fill == Fill::opaque) {
            glDisable(GL_BLEND);
        }
        glDrawArrays(GL_TRIANGLES, first, run.corners);
        glEnable(GL_BLEND);
        first += run.corners;
    }
    glDepthMask(GL_TRUE);
    return static_cast<int>(list.runs().size());
}

}  // namespace fulcrum

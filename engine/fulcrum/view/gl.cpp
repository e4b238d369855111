#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/view_error.hpp>

#include <array>
#include <numeric>

namespace fulcrum::gl {

namespace {

using Log = std::array<char, 2048>;

void attach_shader(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader);  // It lasts as long as it is attached.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        Log log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw ViewError(std::string{"the graphics driver cannot compile a shader: "} + log.data());
    }
}

}  // namespace

Object::Object(Type type) : type_{type} {
    switch (type_) {
    case Type::buffer:
        glGenBuffers(1, &name_);
        break;
    case Type::vertex_array:
        glGenVertexArrays(1, &name_);
        break;
    case Type::texture:
        glGenTextures(1, &name_);
        break;
    case Type::framebuffer:
        glGenFramebuffers(1, &name_);
        break;
    case Type::renderbuffer:
        glGenRenderbuffers(1, &name_);
        break;
    case Type::program:
        name_ = glCreateProgram();
        break;
    }
}

Object::~Object() {
    switch (type_) {
    case Type::buffer:
        glDeleteBuffers(1, &name_);
        break;
    case Type::vertex_array:
        glDeleteVertexArrays(1, &name_);
        break;
    case Type::texture:
        glDeleteTextures(1, &name_);
        break;
    case Type::framebuffer:
        glDeleteFramebuffers(1, &name_);
        break;
    case Type::renderbuffer:
        glDeleteRenderbuffers(1, &name_);
        break;
    case Type::program:
        glDeleteProgram(name_);
        break;
    }
}

Program::Program(const std::string& defines, std::string_view vertex, std::string_view fragment) {
    const std::string head = "#version 330 core\n" + defines;
    attach_shader(name_, GL_VERTEX_SHADER, head + std::string{vertex});
    attach_shader(name_, GL_FRAGMENT_SHADER, head + std::string{fragment});
    glLinkProgram(name_);

    GLint linked = GL_FALSE;
    glGetProgramiv(name_, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        Log log{};
        glGetProgramInfoLog(name_, log.size(), nullptr, log.data());
        throw ViewError(std::string{"the graphics driver cannot link a shader: "} + log.data());
    }
}

void Program::set(const char* uniform, float value) const {
    glUniform1f(glGetUniformLocation(name_, uniform), value);
}

void Program::set(const char* uniform, vec3 value) const {
    glUniform3f(glGetUniformLocation(name_, uniform), value.x, value.y, value.z);
}

void Program::set(const char* uniform, vec4 value) const {
    glUniform4f(glGetUniformLocation(name_, uniform), value.x, value.y, value.z, value.w);
}

void Program::set(const char* uniform, std::span<const vec4> values) const {
    glUniform4fv(glGetUniformLocation(name_, uniform), static_cast<GLsizei>(values.size()),
                 &values.front().x);
}

void Program::set_unit(const char* sampler, int unit) const {
    glUniform1i(glGetUniformLocation(name_, sampler), unit);
}

void Program::set(const char* uniform, const mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(name_, uniform), 1, GL_FALSE, &value[0].x);
}

void point_attributes(GLuint first_location, std::initializer_list<int> sizes, GLuint divisor,
                      std::size_t first) {
    const std::size_t stride = std::accumulate(sizes.begin(), sizes.end(), 0) * sizeof(float);
    std::size_t offset = first * stride;
    GLuint location = first_location;
    for (const int size : sizes) {
        glEnableVertexAttribArray(location);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
        const void* pointer = reinterpret_cast<const void*>(offset);
        glVertexAttribPointer(location, size, GL_FLOAT, GL_FALSE, static_cast<GLsizei>(stride), pointer);
        glVertexAttribDivisor(location, divisor);
        offset += size * sizeof(float);
        ++location;
    }
}

void allocate_texture(GLuint texture, ivec2 size, GLint internal_format, GLenum format) {
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, internal_format, size.x, size.y, 0, format, GL_UNSIGNED_BYTE, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

ivec2 origin_of(const Viewport& viewport) {
    const PixelRect& rect = viewport.rect;
    return {rect.corner.x, viewport.framebuffer_height - rect.corner.y - rect.size.y};
}

void target(const Viewport& viewport) {
    const ivec2 origin = origin_of(viewport);
    const ivec2 size = glm::max(viewport.rect.size, 0);
    glBindFramebuffer(GL_FRAMEBUFFER, viewport.framebuffer);
    glViewport(origin.x, origin.y, size.x, size.y);
    glScissor(origin.x, origin.y, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    glDisable(GL_CULL_FACE);
    glDisable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glDepthMask(GL_TRUE);
    glActiveTexture(GL_TEXTURE0);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    // The picture stays opaque, whatever is blended into it.
    glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA, GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

bool is_software() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

}  // namespace fulcrum::gl

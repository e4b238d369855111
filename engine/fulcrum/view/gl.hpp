#pragma once

#include <fulcrum/view/camera.hpp>

#include <epoxy/gl.h>

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

/// The little of OpenGL that needs wrapping. Private to this folder.
namespace fulcrum::gl {

enum class Type { buffer, vertex_array, texture, framebuffer, renderbuffer, program };

/// Owns one object, and stands for its name.
class Object {
public:
    explicit Object(Type type);
    Object(const Object&) = delete;
    Object& operator=(const Object&) = delete;
    ~Object();

    operator GLuint() const { return name_; }

private:
    Type type_;
    GLuint name_ = 0;
};

class Program {
public:
    /// Both sources get the version, then `defines`. Throws ViewError with the driver's complaint.
    Program(const std::string& defines, std::string_view vertex, std::string_view fragment);

    void use() const { glUseProgram(name_); }

    /// The program must be in use.
    void set(const char* uniform, float value) const;
    void set(const char* uniform, vec3 value) const;
    void set(const char* uniform, vec4 value) const;
    void set(const char* uniform, const mat4& value) const;
    void set(const char* uniform, std::span<const vec4> values) const;
    /// Says which texture unit a sampler reads.
    void set_unit(const char* sampler, int unit) const;

private:
    Object name_{Type::program};
};

/// Describes the bound buffer as records of floats, in groups of these sizes, starting with record `first`.
void point_attributes(GLuint first_location, std::initializer_list<int> sizes, GLuint divisor = 0,
                      std::size_t first = 0);

template <typename Record>
void upload(GLuint buffer, std::span<const Record> records, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(records.size_bytes()), records.data(), usage);
}

/// Binds a texture and gives it empty storage, smooth filtering and clamped edges.
void allocate_texture(GLuint texture, ivec2 size, GLint internal_format, GLenum format);

/// The viewport's lower left corner, from which OpenGL counts.
ivec2 origin_of(const Viewport& viewport);

/// Confines drawing to the viewport, with blending on and with culling and the depth test off.
void target(const Viewport& viewport);

/// Whether the processor is doing the drawing.
bool is_software();

}  // namespace fulcrum::gl

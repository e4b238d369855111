#pragma once

#include <fulcrum/view/gl.hpp>
#include <fulcrum/view/shape_mesh.hpp>

namespace fulcrum {

/// The triangles of many small meshes, cut into chunks of one size, in a texture that a vertex shader reads.
/// So shapes that are all different are still instances of one thing, and take one draw call.
class MeshPool {
public:
    static constexpr int chunk_corners = 72;
    static constexpr int texture_unit = 3;

    /// The numbers of the chunks that now hold them.
    std::vector<std::uint32_t> add(const Triangles& triangles);
    void remove(std::span<const std::uint32_t> chunks);

    /// Sends what has changed, and binds the texture.
    void bind();

private:
    Triangles corners_;
    std::vector<std::uint32_t> free_;
    std::vector<std::uint32_t> unsent_;
    std::size_t room_on_card_ = 0;  ///< In corners.
    gl::Object buffer_{gl::Type::buffer};
    gl::Object texture_{gl::Type::texture};
};

}  // namespace fulcrum

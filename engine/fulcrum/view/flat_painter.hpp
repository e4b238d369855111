#pragma once

#include <fulcrum/view/flat_list.hpp>
#include <fulcrum/view/gl.hpp>

namespace fulcrum {

class FlatPainter {
public:
    FlatPainter();

    /// Tests depth if that is on, but writes none. Returns the number of draw calls.
    int draw(const FlatList& list, const mat4& to_clip, GLuint glyph_atlas);

private:
    std::array<gl::Program, 4> programs_;  ///< One for each Fill.
    gl::Object vertex_array_{gl::Type::vertex_array};
    gl::Object buffer_{gl::Type::buffer};
};

}  // namespace fulcrum

#pragma once

#include <string_view>

namespace fulcrum {

/// They expect Lighting's defines; INFLUENCES, from 1 to 4; and TEXTURED and CUT_OUT to be 0 or 1.
extern const std::string_view skin_vertex_shader;
/// It follows `lighting_shader`.
extern const std::string_view skin_fragment_shader;
/// In one colour, for shadows, outlines and depth.
extern const std::string_view skin_flat_shader;

}  // namespace fulcrum

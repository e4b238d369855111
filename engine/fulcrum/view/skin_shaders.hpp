#pragma once

#include <string>

namespace fulcrum {

// They expect Lighting's defines; INFLUENCES, from 1 to 4; and TEXTURED and CUT_OUT to be 0 or 1.

std::string skin_vertex_shader();

/// One that is not shaded is in one colour, for shadows, outlines and depth.
std::string skin_fragment_shader(bool shaded);

}  // namespace fulcrum

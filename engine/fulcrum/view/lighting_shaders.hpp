#pragma once

#include <string>
#include <string_view>

namespace fulcrum {

// Each puts shared source before a shader's own. The first two expect the defines of a Lighting.

/// Gives a vertex shader `to_clip`. It must set `place` and `normal`, and then call `pass_on_lighting`.
std::string with_vertex_lighting(std::string_view shader);

/// Gives a fragment shader `place`, `normal`, `to_sun`, `light_on`, and in 3D `sunlit` and `fogged`.
std::string with_fragment_lighting(std::string_view shader);

/// Gives a fragment shader that is not lit `fog_share`, the part of its colour that the fog takes.
std::string with_fog(std::string_view shader);

}  // namespace fulcrum

#pragma once

#include <string_view>

namespace fulcrum {

/// Each pattern is compiled by itself, for each space, because a software renderer pays for the branches that
/// it does not take. The sources expect PATTERN to be a Pattern's number, POOLED to be 0 or 1, CHUNK_CORNERS,
/// and the defines of a Lighting. This one is for `with_vertex_lighting`.
extern const std::string_view solid_vertex_shader;
/// For `with_fragment_lighting`.
extern const std::string_view solid_fragment_shader;

}  // namespace fulcrum

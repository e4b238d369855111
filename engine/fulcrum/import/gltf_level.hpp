#pragma once

#include <fulcrum/import/draft.hpp>

namespace fulcrum::importing {

/// Fills a draft with the default scene of the glTF file that is its origin. Throws FileError.
void build_gltf_level(Draft& draft, double units_per_metre);

}  // namespace fulcrum::importing

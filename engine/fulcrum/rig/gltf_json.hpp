#pragma once

#include <nlohmann/json.hpp>

#include <string_view>

namespace fulcrum::detail {

/// The parts of a .glb file. A .gltf file is all JSON.
struct GltfChunks {
    std::string_view json;
    std::string_view binary;
};

/// Both throw GltfFault.
GltfChunks split_gltf(std::string_view bytes);

/// Refuses what tinygltf would crash on or silently pass over, and drops what we do not use.
nlohmann::json parse_gltf_json(std::string_view text);

}  // namespace fulcrum::detail

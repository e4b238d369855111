#pragma once

#include <fulcrum/base/files.hpp>
#include <fulcrum/level/assets.hpp>
#include <fulcrum/rig/model.hpp>

#include <cstddef>
#include <filesystem>

namespace fulcrum {

/// The most that one model may hold.
namespace model_limits {

inline constexpr std::size_t bytes = 256 * mebibyte;      ///< With all the files that it refers to.
inline constexpr std::size_t json_bytes = 16 * mebibyte;  ///< Not counting what is embedded.
inline constexpr std::size_t nodes = 4096;
inline constexpr std::size_t joints = 8192;  ///< Of all its skins, and one for each rigid mesh.
inline constexpr std::size_t vertices = 1'000'000;
inline constexpr std::size_t triangles = 1'000'000;
inline constexpr std::size_t numbers = 64'000'000;  ///< In all its meshes and clips.
inline constexpr int picture_side = 8192;
inline constexpr std::size_t pixels = 128 * mebibyte;  ///< Of all its base colour textures.

}  // namespace model_limits

/// Reads the default scene of a .glb or .gltf file. The files that it refers to must be under the assets'
/// root. Throws FileError. A texture that cannot be used is a warning, and a chequer takes its place.
Model load_gltf(const std::filesystem::path& file, const Assets& assets);

}  // namespace fulcrum

#pragma once

#include <fulcrum/base/files.hpp>

#include <cstddef>

/// The most that an imported map may hold. docs/importing.md states them.
namespace fulcrum::import_limits {

inline constexpr std::size_t bytes = 256 * mebibyte;  ///< With its tilesets, templates and level files.
inline constexpr std::size_t values = 4'000'000;      ///< In one file. A list of numbers counts as one.
inline constexpr int depth = 64;
inline constexpr std::size_t unpacked_bytes = 64 * mebibyte;  ///< Of all its tile layers.
inline constexpr std::size_t tiles = 2'000'000;               ///< That are not empty.
inline constexpr std::size_t shapes = 4'000'000;              ///< Objects, collision shapes and their points.
inline constexpr std::size_t entities = 100'000;
inline constexpr double coordinate = 1e7;              ///< In pixels.
inline constexpr std::size_t pixels = 256 * mebibyte;  ///< Of all its pictures.

}  // namespace fulcrum::import_limits

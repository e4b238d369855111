#pragma once

#include <cstdint>

namespace fulcrum {

/// What a thing sounds as if it were made of.
enum class Stuff : std::uint8_t { earth, stone, wood, metal, ice, soft };

inline constexpr int stuff_count = 6;

}  // namespace fulcrum

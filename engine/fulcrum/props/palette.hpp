#pragma once

#include <fulcrum/look/color.hpp>

/// The colours of the built-in kinds. What can be taken hold of has an orange or a wooden part.
namespace fulcrum::palette {

inline constexpr Color earth = Color::hex(0xb98a64);
inline constexpr Color sandstone = Color::hex(0xe2c9a0);
inline constexpr Color wood = Color::hex(0xd99a4e);
inline constexpr Color dark_wood = Color::hex(0x9a6238);
inline constexpr Color steel = Color::hex(0x6f8fae);
inline constexpr Color iron = Color::hex(0x3d4a63);
inline constexpr Color silver = Color::hex(0xd3dce6);
inline constexpr Color ice = Color::hex(0xa8e0f2);
inline constexpr Color water = Color::hex(0x2a8fe0);
inline constexpr Color copper = Color::hex(0xb8734f);
inline constexpr Color handle = Color::hex(0xff7a3c);
inline constexpr Color gold = Color::hex(0xffcb47);
inline constexpr Color danger = Color::hex(0xd9404f);
inline constexpr Color spring = Color::hex(0x4fd18b);
inline constexpr Color hero = Color::hex(0x22a6b8);
inline constexpr Color walker = Color::hex(0x9159c9);
inline constexpr Color paper = Color::hex(0xfff8ea);
inline constexpr Color ink = Color::hex(0x232338);
inline constexpr Color guide = Color::hex(0x7a4fd6);

}  // namespace fulcrum::palette

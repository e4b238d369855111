#pragma once

#include <fulcrum/props/clay.hpp>

#include <span>

namespace fulcrum {

struct DecorPaint {
    Color color;  ///< Of its main part.
    bool snowy = false;
    vec3 reach{0};  ///< For one that fills the spread: half its extent, in units of its height.
};

/// One sort of scenery. It is modelled one unit high, standing on the origin or hanging from it.
struct DecorLook {
    enum class Habit {
        wild,      ///< Each is turned its own way, and has its own size and shade.
        built,     ///< All are alike, and face +z.
        spanning,  ///< There is one, which fills the spread.
    };

    const char* name;
    Habit habit;
    float height;  ///< In metres.
    Color color;
    void (*model)(Clay& clay, const DecorPaint& paint);
};

/// What grows or lies about.
std::span<const DecorLook> natural_decor();
/// What somebody put there.
std::span<const DecorLook> built_decor();

inline constexpr Color decor_snow = Color::hex(0xf1f5fc);

}  // namespace fulcrum

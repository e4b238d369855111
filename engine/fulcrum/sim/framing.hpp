#pragma once

#include <fulcrum/geometry/math.hpp>

#include <optional>

namespace fulcrum {

/// How a camera keeps a player in its picture.
struct Framing {
    float height = 11;           ///< In 2D, the metres from the bottom of the picture to the top.
    float look_ahead = 0.55F;    ///< In 2D, the seconds of running that it aims ahead by.
    vec2 dead_zone{0.6F, 1};     ///< In 2D, the size of the box that the player moves in without moving it.
    std::optional<Aabb> bounds;  ///< In 2D, the picture stays inside.
    float distance = 7;          ///< In 3D, of the orbit.
};

/// A prop that is also this frames a player who is in its region.
class Framer {
public:
    virtual ~Framer() = default;

    virtual Aabb region() const = 0;
    virtual Framing framing() const = 0;
};

}  // namespace fulcrum

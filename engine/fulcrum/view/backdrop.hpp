#pragma once

#include <fulcrum/view/camera.hpp>
#include <fulcrum/view/flat_list.hpp>

namespace fulcrum {

/// What distant things fade to.
inline constexpr Color haze_color = Color::hex(0xf6d9b8);

/// Sky, clouds and ranges of hills, which fill the picture.
struct Backdrop {
    FlatList triangles;
    mat4 to_clip{1};
    Color beyond;  ///< For what the triangles leave bare.
};

/// In 2D the ranges slide past at different rates. In 3D they stand round the horizon, infinitely far off.
Backdrop make_backdrop(Space space, const Camera& camera, float aspect);

}  // namespace fulcrum

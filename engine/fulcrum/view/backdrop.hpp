#pragma once

#include <fulcrum/look/sky.hpp>
#include <fulcrum/view/camera.hpp>
#include <fulcrum/view/flat_list.hpp>

namespace fulcrum {

/// Sky, clouds, peaks and wooded hills, or a cave's columns, which fill the picture.
struct Backdrop {
    FlatList triangles;
    mat4 to_clip{1};
    Color beyond;  ///< For what the triangles leave bare.
};

/// In 2D the ranges slide past at different rates. In 3D they stand round the horizon, infinitely far off.
Backdrop make_backdrop(const Sky& sky, Space space, const Camera& camera, float aspect);

}  // namespace fulcrum

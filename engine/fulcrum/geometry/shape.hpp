#pragma once

#include <fulcrum/geometry/math.hpp>

#include <memory>
#include <variant>

namespace fulcrum {

class Hull;
class Mesh;

/// `size` is the full extent.
struct Box {
    vec3 size{1};
};

struct Ball {
    float radius = 0.5F;
};

/// Along y. `height` includes both caps, so it is at least twice the radius.
struct Capsule {
    float radius = 0.3F;
    float height = 1.8F;
};

/// Along y.
struct Cylinder {
    float radius = 0.5F;
    float height = 1;
};

using HullPtr = std::shared_ptr<const Hull>;
using MeshPtr = std::shared_ptr<const Mesh>;

/// A solid in its own frame, cheap to copy. A 2D world uses its section by the plane z = 0.
using Shape = std::variant<Box, Ball, Capsule, Cylinder, HullPtr, MeshPtr>;

Aabb bounds(const Shape& shape, const Pose& pose);

/// In cubic metres. A mesh counts as its bounding box.
float volume(const Shape& shape);

}  // namespace fulcrum

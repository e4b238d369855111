#pragma once

#include <fulcrum/base/hasher.hpp>
#include <fulcrum/geometry/math.hpp>

namespace fulcrum {

inline void hash(Hasher& hasher, vec3 v) {
    hasher.add(v.x);
    hasher.add(v.y);
    hasher.add(v.z);
}

inline void hash(Hasher& hasher, const Pose& pose) {
    hash(hasher, pose.position);
    hash(hasher, vec3{pose.rotation.x, pose.rotation.y, pose.rotation.z});
    hasher.add(pose.rotation.w);
}

}  // namespace fulcrum

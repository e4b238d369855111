#pragma once

#include <fulcrum/geometry/math.hpp>

#include <LinearMath/btTransform.h>

namespace fulcrum::bullet {

inline btVector3 to_bt(vec3 v) {
    return {v.x, v.y, v.z};
}

inline vec3 from_bt(const btVector3& v) {
    return {v.x(), v.y(), v.z()};
}

inline mat3 from_bt(const btMatrix3x3& m) {
    return {from_bt(m.getColumn(0)), from_bt(m.getColumn(1)), from_bt(m.getColumn(2))};
}

inline btTransform to_bt(const Pose& pose) {
    const quat& q = pose.rotation;
    return btTransform{btQuaternion{q.x, q.y, q.z, q.w}, to_bt(pose.position)};
}

inline Pose from_bt(const btTransform& transform) {
    const btQuaternion q = transform.getRotation();
    return {from_bt(transform.getOrigin()), glm::normalize(quat{q.w(), q.x(), q.y(), q.z()})};
}

}  // namespace fulcrum::bullet

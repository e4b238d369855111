#pragma once

#include <fulcrum/geometry/convex.hpp>

#include <array>
#include <optional>

namespace fulcrum {

/// A hand's own axes: the fingers point along x, the back of the hand faces y, and a fist closes round z, the
/// grip axis. So a hand that is turned only about z, as in 2D, takes a box by its corners.
inline vec3 grip_axis(const Pose& hand) {
    return hand.rotation * z_axis;
}

/// The rotation of a hand with this grip axis, a unit vector, whose back faces as nearly as it can to `back`.
quat hand_rotation(vec3 axis, vec3 back);

/// What a hand will settle for. Angles are in radians.
struct HandholdLimits {
    float range = 0.3F;       ///< From the hand to the edge, or to the surface of what is round.
    float max_skew = pi / 2;  ///< Between the grip axis and the edge.
    float max_roll = pi;      ///< Between the back of the hand and the face that it lies on.
};

/// Where a hand takes hold of a solid.
struct Handhold {
    vec3 from{0};  ///< The edge, or the axis of what is round. It runs the way of the grip axis.
    vec3 to{0};
    /// On the edge or the round surface, with its grip axis along them and its palm on the first face.
    Pose hand;
    /// The outward normals of the faces that meet at the edge. On what is round, both are the one at the
    /// hand.
    std::array<vec3, 2> faces{y_axis, y_axis};
    float radius = 0;    ///< Zero for an edge.
    float distance = 0;  ///< What was compared with the range.
};

/// Takes the nearest of the edges that run along the hand's grip axis: on a box the four that do so best, and
/// on a hull or a triangle also any that is within 30° of it. The hand turns to the face that is nearest to
/// its own back. A cylinder, a capsule or a ball is wrapped where it is nearest. Allocates nothing.
std::optional<Handhold> find_handhold(const Convex& solid, const Pose& hand,
                                      const HandholdLimits& limits = {});

/// The direction of the edge that is nearest to a point, or of the axis of what is round: the grip axis of a
/// hand that means to take the solid there.
vec3 nearest_edge_axis(const Convex& solid, vec3 point);

/// The point of a segment that is nearest to `point`.
vec3 nearest_on_segment(vec3 from, vec3 to, vec3 point);

}  // namespace fulcrum

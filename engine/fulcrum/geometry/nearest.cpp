#include <fulcrum/geometry/axes.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/nearest.hpp>

#include <algorithm>
#include <array>

namespace fulcrum::detail {
namespace {

bool is_upright(vec3 direction) {
    return std::abs(direction.x) + std::abs(direction.z) <= negligible_tilt * std::abs(direction.y);
}

/// The point of an edge that is nearest to a spine, and the offset from it to the spine.
struct EdgePoint {
    vec3 point{0};
    vec3 offset{unlimited};
    float distance_squared = unlimited;

    /// Becomes the nearest point of this edge, if that is nearer. The spine rises from the origin.
    void offer(vec3 from, vec3 to, float spine_length) {
        const vec3 edge = to - from;
        vec3 slide = horizontal(edge);  // Along which the offset has no part, unless at an end of the edge.
        float fraction = edge.y < 0 ? 1 : 0;
        if (!is_upright(edge)) {
            fraction = std::clamp(-glm::dot(from, slide) / length_squared(slide), 0.0F, 1.0F);
        }
        vec3 found = from + edge * fraction;
        const vec3 on_spine{0, std::clamp(found.y, 0.0F, spine_length), 0};
        if (on_spine.y != found.y && length_squared(edge) > 0) {
            slide = edge;
            fraction = std::clamp(glm::dot(on_spine - from, edge) / length_squared(edge), 0.0F, 1.0F);
            found = from + edge * fraction;
        }
        vec3 to_spine = vec3{0, std::clamp(found.y, 0.0F, spine_length), 0} - found;
        if (length_squared(to_spine) >= distance_squared) {
            return;
        }
        if (fraction > 0 && fraction < 1) {  // Rounding along a long edge would tilt the normal.
            to_spine -= slide * (glm::dot(to_spine, slide) / length_squared(slide));
        }
        *this = {found, to_spine, length_squared(to_spine)};
    }
};

/// A stretch of a spine, as heights above its low end.
struct Stretch {
    float from = 0;
    float to = 0;

    bool empty() const { return from > to; }

    /// Keeps the part where `value + slope * height` is not above zero.
    void clip(float value, float slope) {
        if (value + slope * from > 0) {
            from = slope < 0 ? -value / slope : unlimited;
        } else if (value + slope * to > 0) {
            to = std::max(from, -value / slope);
        }
    }
};

/// The part of a spine that is nearest to a plane that it is in front of, given the rise of its normal.
Stretch stretch_nearest_plane(float rise, float spine_length) {
    return {rise < -negligible_tilt ? spine_length : 0, rise > negligible_tilt ? 0 : spine_length};
}

/// The least height in a stretch of the line from `low` along `up` that lies over a face. `corner(i)` gives
/// the face's corners, counter-clockwise about `normal`.
template <typename Corner>
std::optional<float> height_over_face(Stretch stretch, vec3 low, vec3 up, vec3 normal, std::size_t corners,
                                      const Corner& corner) {
    vec3 from = corner(corners - 1);
    vec3 last_edge = from - corner(corners - 2);
    for (std::size_t i = 0; i < corners; ++i) {
        const vec3 to = corner(i);
        const vec3 edge = to - from;
        const vec3 outward = glm::cross(edge, normal);
        stretch.clip(glm::dot(outward, low - from), glm::dot(outward, up));
        // Rounding moves the crossing of a needle's two sides far past its tip, so a sharp corner is cut off.
        if (!stretch.empty() && glm::dot(last_edge, edge) < 0) {
            const vec3 backward = glm::cross(outward, normal);
            stretch.clip(glm::dot(backward, low - from), glm::dot(backward, up));
        }
        if (stretch.empty()) {
            return std::nullopt;
        }
        from = to;
        last_edge = edge;
    }
    return stretch.from;
}

/// The lowest nearest point of the line from `low` along `up`, all in the frame of a box. Half the slope of
/// the squared distance is piecewise linear, with a kink wherever the line crosses the plane of a face.
vec3 nearest_to_tilted_box(vec3 low, vec3 up, float length, vec3 half_size) {
    struct Sample {
        float height;
        vec3 point;
        float slope;
    };
    const auto sample = [&](float height, vec3 point) {
        return Sample{height, point, glm::dot(up, point - glm::clamp(point, -half_size, half_size))};
    };

    Sample below = sample(0, low);
    if (below.slope >= 0) {
        return below.point;
    }
    Sample above = sample(length, low + up * length);
    if (above.slope < 0) {
        return above.point;
    }
    for (int i = 0; i < 3; ++i) {
        for (const float plane : {-half_size[i], half_size[i]}) {
            const float height = up[i] != 0 ? (plane - low[i]) / up[i] : unlimited;
            if (height > below.height && height < above.height) {
                vec3 point = low + up * height;
                point[i] = plane;
                const Sample kink = sample(height, point);
                (kink.slope < 0 ? below : above) = kink;
            }
        }
    }
    return above.point + (below.point - above.point) * (above.slope / (above.slope - below.slope));
}

/// From the nearest point of a cylinder to a point, which is given relative to its centre.
vec3 offset_from(const PlacedCylinder& cylinder, vec3 point) {
    const float along = glm::dot(point, cylinder.axis);
    // Taken away twice, as the first time leaves the rounding of a long cylinder's length.
    const vec3 outward = across_axis(point - cylinder.axis * along, cylinder.axis);
    vec3 offset = cylinder.axis * (along - std::clamp(along, -cylinder.half_height, cylinder.half_height));
    if (length_squared(outward) > cylinder.radius * cylinder.radius) {
        offset += outward * (1 - cylinder.radius / glm::length(outward));
    }
    return offset;
}

/// The least height on the spine from which rising brings it no nearer. `low` is relative to the centre.
float height_nearest_cylinder(const PlacedCylinder& cylinder, vec3 low, float length) {
    if (is_upright(cylinder.axis)) {
        return std::clamp(-cylinder.half_height - low.y, 0.0F, length);
    }
    if (std::abs(cylinder.axis.y) <= negligible_tilt) {  // Seen along the axis, a line enters a circle.
        const vec3 outward = across_axis(low, cylinder.axis);
        const float spare = cylinder.radius * cylinder.radius - length_squared(horizontal(outward));
        return std::clamp(-std::sqrt(std::max(spare, 0.0F)) - outward.y, 0.0F, length);
    }
    const auto nears_above = [&](float height) { return offset_from(cylinder, low + y_axis * height).y < 0; };
    if (!nears_above(0)) {
        return 0;
    }
    if (nears_above(length)) {
        return length;
    }
    constexpr int halvings = 22;
    Stretch bracket{0, length};
    for (int i = 0; i < halvings; ++i) {
        const float middle = (bracket.from + bracket.to) / 2;
        (nears_above(middle) ? bracket.from : bracket.to) = middle;
    }
    return bracket.to;
}

/// A spine in a hull's frame.
struct LocalSpine {
    vec3 low;
    vec3 up;
    float length;

    float rise(const Hull::Face& face) const { return glm::dot(face.normal, up); }
    float least_height(const Hull::Face& face) const {
        return face.height_of(low) + std::min(rise(face), 0.0F) * length;
    }
    float greatest_height(const Hull::Face& face) const {
        return face.height_of(low) + std::max(rise(face), 0.0F) * length;
    }
};

/// The least height at which the spine is both nearest to the face's plane and over the face itself.
std::optional<float> nearest_height_over(const LocalSpine& spine, const Hull& hull, const Hull::Face& face) {
    const Stretch stretch = stretch_nearest_plane(spine.rise(face), spine.length);
    const auto corner = [&](std::size_t i) { return hull.vertices()[face.corners[i]]; };
    return height_over_face(stretch, spine.low, spine.up, face.normal, face.corners.size(), corner);
}

/// The least height at which the spine is inside the hull.
std::optional<float> height_inside(const LocalSpine& spine, const Hull& hull) {
    Stretch inside{0, spine.length};
    for (const Hull::Face& face : hull.faces()) {
        inside.clip(face.height_of(spine.low), spine.rise(face));
        if (inside.empty()) {
            return std::nullopt;
        }
    }
    return inside.from;
}

/// The usual case on a mesh, in a fraction of the time: the nearest point of a triangle that is neither large
/// nor thin lies under the spine, whose low end is then its nearest.
[[gnu::always_inline]] inline std::optional<Separation> nearest_from_above(vec3 low,
                                                                           const Triangle& triangle) {
    constexpr float longest_side = 8;
    constexpr float least_sine = 0.1F;
    constexpr float least_rise = 0.01F;
    const vec3 ab = triangle.b - triangle.a;
    const vec3 ac = triangle.c - triangle.a;
    const float longer = std::max(length_squared(ab), length_squared(ac));
    const vec3 across = glm::cross(ab, ac);
    const float area = length_squared(across);
    if (longer > longest_side * longest_side || area <= least_sine * least_sine * longer * longer) {
        return std::nullopt;
    }

    // Each corner's share of the low end's foot on the plane, times `area`.
    const vec3 from_a = low - triangle.a;
    const vec3 turned = glm::cross(across, from_a);
    const float of_b = glm::dot(turned, ac);
    const float of_c = -glm::dot(turned, ab);
    const float of_a = area - of_b - of_c;

    vec3 offset = across * (glm::dot(across, from_a) / area);
    if (std::min({of_a, of_b, of_c}) < 0) {
        const auto from_edge = [](vec3 from_start, vec3 edge) {
            const float fraction = glm::dot(from_start, edge) / length_squared(edge);
            return from_start - edge * std::min(std::max(fraction, 0.0F), 1.0F);
        };
        // The nearest point is on a side that the foot is beyond, and it is beyond one or two.
        const auto from_bc = [&] { return from_edge(from_a - ab, ac - ab); };
        offset = of_c < 0 ? from_edge(from_a, ab) : (of_b < 0 ? from_edge(from_a, ac) : from_bc());
        if ((of_a < 0 ? 1 : 0) + (of_b < 0 ? 1 : 0) + (of_c < 0 ? 1 : 0) > 1) {
            const vec3 other = of_a < 0 ? from_bc() : from_edge(from_a, ac);
            offset = length_squared(other) < length_squared(offset) ? other : offset;
        }
    }
    // Nearer than this, rounding would tilt the normal.
    constexpr float least_distance = 0.1F;
    const float distance = glm::length(offset);
    if (distance < least_distance || offset.y < least_rise * distance) {
        return std::nullopt;
    }
    return Separation{distance, offset / distance, low - offset};
}

}  // namespace

Separation nearest_to_turned(const Spine& spine, const PlacedBox& box) {
    const vec3 low = (spine.low - box.centre) * box.axes;
    vec3 up{box.axes[0].y, box.axes[1].y, box.axes[2].y};
    int level_axes = 0;
    for (int i = 0; i < 3; ++i) {
        if (std::abs(up[i]) <= negligible_tilt) {
            up[i] = 0;
            ++level_axes;
        }
    }
    const float to_underside = -glm::dot(glm::abs(up), box.half_size) - glm::dot(up, low);
    const vec3 local = level_axes == 2 ? low + up * std::clamp(to_underside, 0.0F, spine.length)
                                       : nearest_to_tilted_box(low, up, spine.length, box.half_size);
    const Separation found = separated_by(local - glm::clamp(local, -box.half_size, box.half_size), local);
    const vec3 normal = box.axes * found.normal;
    return {found.distance, normal, spine.at(glm::dot(local - low, up)) - normal * found.distance};
}

Separation nearest(const Spine& spine, const PlacedCapsule& capsule) {
    EdgePoint found;
    found.offer(capsule.from - spine.low, capsule.to - spine.low, spine.length);
    return separated_by(found.offset, spine.low + found.point);
}

Separation nearest(const Spine& spine, const PlacedCylinder& cylinder) {
    const vec3 low = spine.low - cylinder.centre;
    const float height = height_nearest_cylinder(cylinder, low, spine.length);
    const vec3 offset = offset_from(cylinder, low + y_axis * height);
    return separated_by(offset, spine.at(height) - offset);
}

Separation nearest(const Spine& spine, const PlacedHull& solid) {
    const Hull& hull = *solid.hull;
    const mat3 axes = axes_of(solid.pose.rotation);
    const LocalSpine local{(spine.low - solid.pose.position) * axes, y_axis * axes, spine.length};

    // A spine that is in front of a face, and over it, is nearer to it than to anything else.
    bool in_front = false;
    for (const Hull::Face& face : hull.faces()) {
        if (local.least_height(face) <= 0) {
            continue;
        }
        in_front = true;
        if (const std::optional<float> height = nearest_height_over(local, hull, face)) {
            const float distance = face.height_of(local.low) + local.rise(face) * *height;
            const vec3 normal = axes * face.normal;
            return {distance, normal, spine.at(*height) - normal * distance};
        }
    }
    if (const std::optional<float> height = in_front ? std::nullopt : height_inside(local, hull)) {
        return {0, y_axis, spine.at(*height)};
    }

    EdgePoint found;
    for (const Hull::Face& face : hull.faces()) {
        if (local.greatest_height(face) <= 0) {
            continue;
        }
        vec3 from = axes * (hull.vertices()[face.corners.back()] - local.low);
        for (const std::uint32_t corner : face.corners) {
            const vec3 to = axes * (hull.vertices()[corner] - local.low);
            found.offer(from, to, spine.length);
            from = to;
        }
    }
    return separated_by(found.offset, spine.low + found.point);
}

Separation nearest(const Spine& spine, const Triangle& triangle) {
    if (const std::optional<Separation> usual = nearest_from_above(spine.low, triangle)) {
        return *usual;
    }
    const std::array corners{triangle.a, triangle.b, triangle.c};
    const vec3 normal = direction_or(triangle.doubled_area(), vec3{0});
    const float low_height = glm::dot(normal, spine.low - triangle.a);
    const float side = low_height < 0 ? -1 : 1;

    Stretch stretch = stretch_nearest_plane(side * normal.y, spine.length);
    if (side * normal.y < -negligible_tilt) {  // Rising, the spine nears the plane, and may cross it.
        stretch.from = stretch.to = std::min(spine.length, -low_height / normal.y);
    }
    const auto over = height_over_face(stretch, spine.low, y_axis, normal, corners.size(),
                                       [&](std::size_t i) { return corners[i]; });
    if (over && normal != vec3{0}) {
        const float height = low_height + normal.y * *over;
        return {std::abs(height), normal * side, spine.at(*over) - normal * height};
    }

    EdgePoint found;
    vec3 from = corners.back();
    for (const vec3 to : corners) {
        found.offer(from - spine.low, to - spine.low, spine.length);
        from = to;
    }
    return separated_by(found.offset, spine.low + found.point);
}

}  // namespace fulcrum::detail

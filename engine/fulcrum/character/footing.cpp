#include <fulcrum/base/fixed_vector.hpp>
#include <fulcrum/character/footing.hpp>
#include <fulcrum/character/planes.hpp>

#include <array>
#include <cmath>

namespace fulcrum {
namespace {

/// A ledge holds the capsule until its rim is this far round the capsule's foot: about 53 degrees.
constexpr float ledge_normal_y = 0.6F;

/// Below this a contact is on the capsule's side, at any height, and not under its foot.
constexpr float underfoot_normal_y = 0.02F;

/// How far past an edge its top is looked for: little, so that a thin rail has one.
constexpr float rim_width = 0.004F;

/// Where the top and the foot of a rounded or bevelled step are looked for, in radii from the contact.
constexpr std::array<float, 4> step_probes{0.05F, 0.33F, 0.66F, 1};

struct Tread {
    float height = 0;
    vec3 normal = y_axis;
};

/// Treads are found with rays, not from the solid that was hit. So the hidden top of a block in a wall is no
/// tread, and a mesh's riser does not hide one.
std::optional<Tread> tread_at(Nearby& nearby, const Footing& footing, vec3 place, float top, float bottom) {
    const auto hit = nearby.raycast({{place.x, top, place.z}, -y_axis, top - bottom});
    if (!hit || hit->distance <= 0 || !footing.is_walkable(hit->normal)) {
        return std::nullopt;
    }
    return Tread{top - hit->distance, hit->normal};
}

/// The first tread along `spread` from `point` that lies between two heights.
std::optional<Tread> tread_along(Nearby& nearby, const Footing& footing, vec3 point, vec3 spread, float top,
                                 float bottom) {
    for (const float probe : step_probes) {
        if (const auto tread = tread_at(nearby, footing, point + spread * probe, top, bottom)) {
            return tread;
        }
    }
    return std::nullopt;
}

/// The slope of the ledge or step that a steep contact belongs to.
std::optional<vec3> edge_slope(Nearby& nearby, const Footing& footing, float radius, const Touch& touch) {
    const vec3 point = touch.point - nearby.origin();
    const vec3 outward = direction_or(horizontal(touch.normal), x_axis);
    const float rim_rise = rim_width * footing.max_gradient + step_tolerance;
    auto top = tread_at(nearby, footing, point - outward * rim_width, point.y + rim_rise, point.y - rim_rise);
    if (top && touch.normal.y >= ledge_normal_y) {
        return top->normal;
    }

    const float highest = footing.step_height + step_tolerance;
    if (!top) {
        top = tread_along(nearby, footing, point, -outward * radius, point.y + highest, point.y);
    }
    if (top && top->height - highest < point.y &&
        tread_along(nearby, footing, point, outward * radius, point.y, top->height - highest)) {
        return top->normal;
    }
    return std::nullopt;
}

/// The ground made by all that the capsule touches, as at the bottom of a steep valley.
std::optional<Touch> cradle(Nearby& nearby, const Footing& footing, const UprightCapsule& capsule) {
    // Normals this alike are one surface seen across a seam, of which only the nearest is true.
    constexpr float alike = 0.97F;
    constexpr std::size_t most = 8;
    FixedVector<vec3, most> normals;
    FixedVector<float, most> distances;
    std::optional<Touch> flattest;
    nearby.within(capsule, skin + 2 * skin_slack, [&](const Obstacle& obstacle, const Separation& contact) {
        if (!nearby.blocks(obstacle, contact)) {
            return;
        }
        if (!flattest || contact.normal.y > flattest->normal.y) {
            flattest = nearby.touch(obstacle, contact);
        }
        for (std::size_t index = 0; index < normals.size(); ++index) {
            if (glm::dot(normals[index], contact.normal) > alike) {
                if (contact.distance < distances[index]) {
                    normals[index] = contact.normal;
                    distances[index] = contact.distance;
                }
                return;
            }
        }
        normals.try_add(contact.normal);
        distances.try_add(contact.distance);
    });

    const vec3 reaction = direction_or(clip_to_planes(-y_axis, normals) + y_axis, x_axis);
    if (!flattest || !footing.is_walkable(reaction)) {
        return std::nullopt;
    }
    flattest->normal = reaction;
    return flattest;
}

}  // namespace

Footing::Footing(float max_slope, float highest_step) : step_height(highest_step) {
    // A slope built at exactly the limit is walkable, whichever way it was rounded.
    constexpr float rounding = 1e-4F;
    min_normal_y = std::cos(max_slope) - rounding;
    max_gradient = std::sqrt(1 - min_normal_y * min_normal_y) / min_normal_y;
}

std::optional<Touch> Footing::ground_at(Nearby& nearby, const UprightCapsule& capsule,
                                        const CastHit& hit) const {
    Touch ground = hit.touch;
    if (is_walkable(ground.normal)) {
        if (ground.normal != y_axis) {
            // On an edge the contact leans, but the walk goes on along the face.
            const vec3 face = face_normal(hit.obstacle->solid, ground.point - nearby.origin(), y_axis);
            ground.normal = face.y > ground.normal.y ? face : ground.normal;
        }
        return ground;
    }
    if (ground.normal.y > underfoot_normal_y) {
        if (const auto slope = edge_slope(nearby, *this, capsule.radius, ground)) {
            ground.normal = *slope;
            return ground;
        }
    }
    return cradle(nearby, *this, capsule);
}

}  // namespace fulcrum

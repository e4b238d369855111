#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/raycast.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// The stretch of a ray that is inside each of the convex regions that it has been clipped to.
class Passage {
public:
    explicit Passage(const Ray& ray) : entry_{0, -ray.direction}, exit_(ray.length), ray_(ray) {}

    /// To the back of a plane that the origin is `height` in front of.
    void clip_to_plane(vec3 normal, float height) {
        const float slope = glm::dot(normal, ray_.direction);
        if (slope < 0) {
            enter(-height / slope, normal);
        } else if (slope > 0) {
            exit_ = std::min(exit_, -height / slope);
        } else if (height > 0) {
            miss();
        }
    }

    void clip_to_slab(vec3 centre, vec3 axis, float half_width) {
        const float along = glm::dot(ray_.origin - centre, axis);
        clip_to_plane(axis, along - half_width);
        clip_to_plane(-axis, -along - half_width);
    }

    /// To within `radius` of the line through `centre` along `axis`, or of the centre if the axis is zero.
    void clip_to_round(vec3 centre, vec3 axis, float radius) {
        const vec3 start = across_axis(ray_.origin - centre, axis);
        const vec3 heading = across_axis(ray_.direction, axis);
        const float speed_squared = length_squared(heading);
        constexpr float least_speed_squared = 1e-14F;
        if (speed_squared < least_speed_squared) {
            if (length_squared(start) > radius * radius) {
                miss();
            }
            return;
        }
        // Working from the closest approach avoids the quadratic formula's difference of large squares.
        const float closest = -glm::dot(start, heading) / speed_squared;
        const vec3 passing = start + heading * closest;
        const float spare = radius * radius - length_squared(passing);
        if (spare < 0) {
            miss();
            return;
        }
        const float half_chord = std::sqrt(spare / speed_squared);
        enter(closest - half_chord, direction_or(passing - heading * half_chord, -ray_.direction));
        exit_ = std::min(exit_, closest + half_chord);
    }

    std::optional<RayHit> hit() const {
        return entry_.distance <= exit_ ? std::optional{entry_} : std::nullopt;
    }

private:
    void enter(float distance, vec3 normal) {
        if (distance >= entry_.distance) {
            entry_ = {distance, normal};
        }
    }

    void miss() { exit_ = -1; }

    RayHit entry_;
    float exit_;
    Ray ray_;
};

std::optional<RayHit> earlier(const std::optional<RayHit>& a, const std::optional<RayHit>& b) {
    return !a || (b && b->distance < a->distance) ? b : a;
}

std::optional<RayHit> cast(const Ray& ray, const PlacedBox& box) {
    Passage passage{ray};
    for (int i = 0; i < 3; ++i) {
        passage.clip_to_slab(box.centre, box.axes[i], box.half_size[i]);
    }
    return passage.hit();
}

std::optional<RayHit> cast(const Ray& ray, const PlacedCylinder& cylinder) {
    Passage passage{ray};
    passage.clip_to_slab(cylinder.centre, cylinder.axis, cylinder.half_height);
    passage.clip_to_round(cylinder.centre, cylinder.axis, cylinder.radius);
    return passage.hit();
}

std::optional<RayHit> cast(const Ray& ray, const PlacedCapsule& capsule) {
    std::optional<RayHit> first;
    for (const vec3 centre : {capsule.from, capsule.to}) {
        Passage passage{ray};
        passage.clip_to_round(centre, vec3{0}, capsule.radius);
        first = earlier(first, passage.hit());
    }
    const vec3 core = capsule.to - capsule.from;
    const float length = glm::length(core);
    if (length == 0) {
        return first;
    }
    return earlier(first, cast(ray, PlacedCylinder{capsule.from + core / 2.0F, core / length, capsule.radius,
                                                   length / 2}));
}

Ray in_frame(const Ray& ray, const Pose& pose) {
    return {pose.to_local(ray.origin), glm::conjugate(pose.rotation) * ray.direction, ray.length};
}

std::optional<RayHit> in_world(std::optional<RayHit> hit, const Pose& pose) {
    if (hit) {
        hit->normal = pose.rotation * hit->normal;
    }
    return hit;
}

std::optional<RayHit> cast(const Ray& ray, const PlacedHull& solid) {
    const Ray local = in_frame(ray, solid.pose);
    Passage passage{local};
    for (const Hull::Face& face : solid.hull->faces()) {
        passage.clip_to_plane(face.normal, face.height_of(local.origin));
    }
    return in_world(passage.hit(), solid.pose);
}

std::optional<RayHit> cast(const Ray& ray, const Triangle& triangle) {
    // Two triangles get exactly opposite numbers for the edge that they share, so no ray slips between them.
    const auto side_of = [&](vec3 from, vec3 to) {
        const vec3 middle = (from + to) * 0.5F - ray.origin;
        return glm::dot(glm::cross(to - from, middle), ray.direction);
    };
    const auto [least, greatest] = std::minmax(
        {side_of(triangle.a, triangle.b), side_of(triangle.b, triangle.c), side_of(triangle.c, triangle.a)});
    if (least < 0 && greatest > 0) {
        return std::nullopt;
    }
    const vec3 normal = direction_or(triangle.doubled_area(), vec3{0});
    const float slope = glm::dot(normal, ray.direction);
    constexpr float edge_on = 1e-6F;
    if (std::abs(slope) < edge_on) {
        return std::nullopt;
    }
    const float distance = glm::dot(normal, triangle.a - ray.origin) / slope;
    if (distance < 0 || distance > ray.length) {
        return std::nullopt;
    }
    return RayHit{distance, slope < 0 ? normal : -normal};
}

}  // namespace

std::optional<RayHit> raycast(const Ray& ray, const Convex& solid) {
    return std::visit([&](const auto& kind) { return cast(ray, kind); }, solid);
}

std::optional<RayHit> raycast(const Ray& ray, const Shape& shape, const Pose& pose) {
    const auto* mesh = std::get_if<MeshPtr>(&shape);
    if (mesh == nullptr) {
        return raycast(ray, place(shape, pose));
    }
    const Ray local = in_frame(ray, pose);
    std::optional<RayHit> first;
    (*mesh)->query_along(local, [&](const Triangle& triangle) {
        first = earlier(first, cast(local, triangle));
        return first ? first->distance : ray.length;
    });
    return in_world(first, pose);
}

}  // namespace fulcrum

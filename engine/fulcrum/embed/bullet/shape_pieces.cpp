#include <fulcrum/embed/bullet/shape_pieces.hpp>
#include <fulcrum/physics/bullet/convert.hpp>

#include <BulletCollision/CollisionShapes/btBoxShape.h>
#include <BulletCollision/CollisionShapes/btCapsuleShape.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btCylinderShape.h>
#include <BulletCollision/CollisionShapes/btSphereShape.h>
#include <BulletCollision/CollisionShapes/btStaticPlaneShape.h>
#include <LinearMath/btAabbUtil2.h>

#include <optional>

namespace fulcrum::detail {
namespace {

using bullet::from_bt;
using bullet::to_bt;

vec3 axis_of(const btTransform& transform, int axis) {
    return from_bt(transform.getBasis().getColumn(axis));
}

class TriangleCollector : public btTriangleCallback {
public:
    TriangleCollector(const btTransform& transform, std::vector<Convex>& solids)
        : transform_(transform), solids_(solids) {}

    void processTriangle(btVector3* corners, int /*part*/, int /*index*/) override {
        const Triangle triangle{from_bt(transform_ * corners[0]), from_bt(transform_ * corners[1]),
                                from_bt(transform_ * corners[2])};
        if (triangle.doubled_area() != vec3{0}) {
            solids_.emplace_back(triangle);
        }
    }

private:
    const btTransform& transform_;
    std::vector<Convex>& solids_;
};

/// As much of the half space as the region can reach.
PlacedBox slab_under(const btStaticPlaneShape& plane, const btTransform& transform, const Aabb& region) {
    const btVector3 up = transform.getBasis() * plane.getPlaneNormal();
    btVector3 along;
    btVector3 across;
    btPlaneSpace1(up, along, across);

    const vec3 normal = from_bt(up);
    const vec3 on_plane = from_bt(transform * (plane.getPlaneNormal() * plane.getPlaneConstant()));
    const vec3 nearest = on_plane + across_axis(region.centre() - on_plane, normal);
    const float reach = glm::length(region.size());
    return {nearest - normal * reach, vec3{reach}, {from_bt(along), from_bt(across), normal}};
}

/// A polyhedron's corners, or else points all over a round shape.
std::vector<vec3> points_of(const btConvexShape& shape) {
    std::vector<vec3> points;
    if (shape.isPolyhedral()) {
        const auto& polyhedron = static_cast<const btPolyhedralConvexShape&>(shape);
        for (int index = 0; index < polyhedron.getNumVertices(); ++index) {
            btVector3 corner;
            polyhedron.getVertex(index, corner);
            points.push_back(from_bt(corner));
        }
        return points;
    }
    constexpr int meridians = 16;
    constexpr int parallels = 8;
    for (int parallel = 0; parallel <= parallels; ++parallel) {
        const float down = pi * static_cast<float>(parallel) / parallels;
        for (int meridian = 0; meridian < meridians; ++meridian) {
            const float round = 2 * pi * static_cast<float>(meridian) / meridians;
            const vec3 way{std::sin(down) * std::cos(round), std::cos(down),
                           std::sin(down) * std::sin(round)};
            points.push_back(from_bt(shape.localGetSupportingVertex(to_bt(way))));
        }
    }
    return points;
}

std::optional<Convex> convex_of(const btConvexShape& shape, const btTransform& transform,
                                const HullSource& hulls) {
    const vec3 centre = from_bt(transform.getOrigin());
    switch (shape.getShapeType()) {
    case BOX_SHAPE_PROXYTYPE:
        return PlacedBox{centre, from_bt(static_cast<const btBoxShape&>(shape).getHalfExtentsWithMargin()),
                         from_bt(transform.getBasis())};
    case SPHERE_SHAPE_PROXYTYPE:
        return PlacedCapsule{centre, centre,
                             static_cast<float>(static_cast<const btSphereShape&>(shape).getRadius())};
    case CAPSULE_SHAPE_PROXYTYPE: {
        const auto& capsule = static_cast<const btCapsuleShape&>(shape);
        const vec3 reach =
            axis_of(transform, capsule.getUpAxis()) * static_cast<float>(capsule.getHalfHeight());
        return PlacedCapsule{centre - reach, centre + reach, static_cast<float>(capsule.getRadius())};
    }
    case CYLINDER_SHAPE_PROXYTYPE: {
        const auto& cylinder = static_cast<const btCylinderShape&>(shape);
        const int up = cylinder.getUpAxis();
        return PlacedCylinder{centre, axis_of(transform, up), static_cast<float>(cylinder.getRadius()),
                              from_bt(cylinder.getHalfExtentsWithMargin())[up]};
    }
    default:
        if (const Hull* hull = hulls(points_of(shape))) {
            return PlacedHull{hull, from_bt(transform)};
        }
        return std::nullopt;
    }
}

}  // namespace

void add_pieces(const btCollisionShape& shape, const btTransform& transform, const Aabb& region,
                const HullSource& hulls, std::vector<Convex>& solids) {
    if (shape.isConvex()) {
        if (const auto solid = convex_of(static_cast<const btConvexShape&>(shape), transform, hulls)) {
            solids.push_back(*solid);
        }
    } else if (shape.getShapeType() == STATIC_PLANE_PROXYTYPE) {
        solids.emplace_back(slab_under(static_cast<const btStaticPlaneShape&>(shape), transform, region));
    } else if (shape.isConcave()) {
        btVector3 low;
        btVector3 high;
        btTransformAabb(to_bt(region.low), to_bt(region.high), 0, transform.inverse(), low, high);
        TriangleCollector collector{transform, solids};
        static_cast<const btConcaveShape&>(shape).processAllTriangles(&collector, low, high);
    } else if (shape.isCompound()) {
        const auto& compound = static_cast<const btCompoundShape&>(shape);
        for (int index = 0; index < compound.getNumChildShapes(); ++index) {
            const btCollisionShape& child = *compound.getChildShape(index);
            const btTransform placed = transform * compound.getChildTransform(index);
            btVector3 low;
            btVector3 high;
            child.getAabb(placed, low, high);
            if (overlaps({from_bt(low), from_bt(high)}, region)) {
                add_pieces(child, placed, region, hulls, solids);
            }
        }
    }
}

}  // namespace fulcrum::detail

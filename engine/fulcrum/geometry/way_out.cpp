#include <fulcrum/geometry/axes.hpp>
#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/geometry/way_out.hpp>

#include <algorithm>

namespace fulcrum::detail {
namespace {

/// Tries separating axes on a solid and a spine that rises from the origin. Each is measured against the
/// whole solid, so any direction gives a true way out, and the right one gives the shortest.
class AxisSearch {
public:
    AxisSearch(const Convex& solid, float spine_length, Space space)
        : solid_(solid), spine_length_(spine_length), space_(space) {}

    /// How far the spine must go along a unit direction. It may give up once the answer passes `limit`.
    float depth_along(vec3 direction, float limit = unlimited) const {
        const float trailing_end = std::min(direction.y, 0.0F) * spine_length_;
        const auto* placed = std::get_if<PlacedHull>(&solid_);
        if (placed == nullptr) {
            return glm::dot(direction, support(solid_, direction)) - trailing_end;
        }
        const vec3 local = direction * axes_of(placed->pose.rotation);
        const float base = glm::dot(direction, placed->pose.position) - trailing_end;
        float depth = -unlimited;
        for (const vec3 vertex : placed->hull->vertices()) {
            depth = std::max(depth, base + glm::dot(local, vertex));
            if (depth > limit) {
                break;
            }
        }
        return depth;
    }

    void offer(vec3 axis) {
        if (space_ == Space::two_d) {
            axis.z = 0;
        }
        const vec3 direction = direction_or(axis, y_axis);
        const float depth = depth_along(direction, best_.depth);
        if (depth < best_.depth) {
            best_ = {direction, depth};
        }
    }

    void offer_both_ways(vec3 axis) {
        offer(axis);
        offer(-axis);
    }

    /// An edge parts from the side of the spine along the normal to both; in 2D it is a face itself.
    void offer_edge(vec3 edge) {
        offer_both_ways(glm::cross(edge, space_ == Space::two_d ? z_axis : y_axis));
    }

    float spine_length() const { return spine_length_; }
    WayOut best() const { return best_; }

private:
    const Convex& solid_;
    float spine_length_;
    Space space_;
    WayOut best_{y_axis, unlimited};
};

void offer_axes(AxisSearch& search, const PlacedBox& box) {
    for (int i = 0; i < 3; ++i) {
        search.offer_both_ways(box.axes[i]);
        search.offer_edge(box.axes[i]);
    }
}

void offer_axes(AxisSearch& search, const PlacedCapsule& capsule) {
    search.offer_edge(capsule.to - capsule.from);
}

/// From above, a tilted rim is an ellipse, whose nearest point has no closed form. Turns from the cylinder's
/// nearer end toward its nearer side for as long as the way out shortens, and then closes in.
void offer_past_rim(AxisSearch& search, const PlacedCylinder& cylinder) {
    constexpr int steps = 32;
    constexpr int halvings = 14;
    const auto toward_spine = [&](vec3 v) { return glm::dot(v, cylinder.centre) > 0 ? -v : v; };
    const vec3 end = toward_spine(direction_or(horizontal(cylinder.axis), x_axis));
    const vec3 side = toward_spine(glm::cross(end, y_axis));
    const auto heading = [&](float angle) { return end * std::cos(angle) + side * std::sin(angle); };

    float angle = 0;
    float least = search.depth_along(end);
    const auto improves = [&](float turn) {
        const float depth = search.depth_along(heading(angle + turn));
        if (depth >= least) {
            return false;
        }
        angle += turn;
        least = depth;
        return true;
    };
    float step = pi / 2 / steps;
    for (int i = 0; i < steps; ++i) {
        if (!improves(step)) {
            break;
        }
    }
    for (int i = 0; i < halvings; ++i) {
        step /= 2;
        if (!improves(step)) {
            improves(-step);
        }
    }
    search.offer(heading(angle));
}

void offer_axes(AxisSearch& search, const PlacedCylinder& cylinder) {
    search.offer_both_ways(cylinder.axis);
    search.offer_edge(cylinder.axis);
    for (const float height : {0.0F, search.spine_length()}) {
        // The second time takes away the rounding of a long cylinder's length, which would tilt the
        // direction.
        const vec3 outward = across_axis(y_axis * height - cylinder.centre, cylinder.axis);
        search.offer(across_axis(outward, cylinder.axis));
    }
    offer_past_rim(search, cylinder);
}

void offer_axes(AxisSearch& search, const PlacedHull& solid) {
    const mat3 axes = axes_of(solid.pose.rotation);
    for (const Hull::Face& face : solid.hull->faces()) {
        search.offer(axes * face.normal);
    }
    const std::vector<vec3>& vertices = solid.hull->vertices();
    for (const Hull::Edge& edge : solid.hull->edges()) {
        search.offer_edge(axes * (vertices[edge.to] - vertices[edge.from]));
    }
}

void offer_axes(AxisSearch& search, const Triangle& triangle) {
    search.offer_both_ways(triangle.doubled_area());
    search.offer_edge(triangle.b - triangle.a);
    search.offer_edge(triangle.c - triangle.b);
    search.offer_edge(triangle.a - triangle.c);
}

}  // namespace

WayOut way_out(const Spine& spine, Convex solid, Space space, vec3 guess) {
    translate(solid, -spine.low);
    if (auto* capsule = std::get_if<PlacedCapsule>(&solid)) {
        capsule->radius = 0;
    }
    AxisSearch search{solid, spine.length, space};
    search.offer(y_axis);  // First, so that it wins a tie.
    search.offer_both_ways(x_axis);
    std::visit([&](const auto& kind) { offer_axes(search, kind); }, solid);
    search.offer(guess);
    return search.best();
}

}  // namespace fulcrum::detail

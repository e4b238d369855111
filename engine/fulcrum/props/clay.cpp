#include <fulcrum/geometry/hull.hpp>
#include <fulcrum/props/clay.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {

Clay::Clay(DrawList& list, Space space, const Pose& pose, vec3 scale, std::uint32_t seed)
    : list_(list), flat_(space == Space::two_d), pose_(pose), scale_(scale), random_(seed) {}

void Clay::lump(vec3 centre, float radius, float half_height, const Material& material) {
    // What is small needs fewer corners to look round.
    const bool is_small = radius * std::abs(scale_.x) < 0.15F;
    const int corners = flat_ ? (is_small ? 10 : 24) : (is_small ? 8 : 26);
    mass(centre, {radius, half_height}, corners, flat_ ? 0 : 0.07F, material);
}

void Clay::boulder(vec3 centre, float radius, float half_height, const Material& material) {
    mass(centre, {radius, half_height}, flat_ ? 8 : 14, 0.14F, material);
}

void Clay::mass(vec3 centre, vec2 radii, int corners, float roughness, const Material& material) {
    constexpr float golden_angle = 2.39996F;  // Spreads points evenly over a ball.
    const float start = stray(pi);
    std::vector<vec3> points;
    for (int corner = 0; corner < corners; ++corner) {
        const float along = (static_cast<float>(corner) + 0.5F) / static_cast<float>(corners);
        const float angle = start + (flat_ ? 2 * pi * along : golden_angle * static_cast<float>(corner));
        const float y = flat_ ? std::sin(angle) : 1 - 2 * along;
        const float out = flat_ ? 1 : std::sqrt(1 - y * y);
        const vec3 way{out * std::cos(angle), y, out * std::sin(angle)};
        vec3& point = points.emplace_back(centre + way * vec3{radii, radii.x} * (1 + stray(roughness)));
        point.y = centre.y >= 0 ? std::max(point.y, 0.0F) : point.y;
    }
    add_hull(points, material);
}

void Clay::taper(vec3 from, float from_radius, vec3 to, float to_radius, const Material& material,
                 int sides) {
    const int count = flat_ ? 2 : sides;
    const float start = flat_ ? 0 : stray(pi);
    std::vector<vec3> points;
    for (int side = 0; side < count; ++side) {
        const float angle = start + 2 * pi * static_cast<float>(side) / static_cast<float>(count);
        const vec3 out{std::cos(angle), 0, std::sin(angle)};
        points.push_back(from + out * from_radius);
        points.push_back(to + out * to_radius);
    }
    add_hull(points, material);
}

void Clay::slab(std::span<const vec2> outline, float back, float front, const Material& material) {
    std::vector<vec3> points;
    for (const vec2 corner : outline) {
        points.emplace_back(corner, back);
        points.emplace_back(corner, front);
    }
    add_hull(points, material);
}

void Clay::block(vec3 low, vec3 high, const Material& material) {
    slab(std::to_array<vec2>({{low.x, low.y}, {high.x, low.y}, {high.x, high.y}, {low.x, high.y}}), low.z,
         high.z, material);
}

void Clay::add_hull(std::span<const vec3> points, const Material& material) {
    constexpr float card = 0.004F;  // How thick a cut-out is.
    std::vector<vec3> corners;
    for (const vec3 point : points) {
        const vec3 scaled = point * scale_;
        if (flat_) {
            corners.emplace_back(vec2{scaled}, front_);
            corners.emplace_back(vec2{scaled}, front_ + card);
        } else {
            corners.push_back(scaled);
        }
    }
    front_ += card;
    if (const HullPtr hull = Hull::around(corners)) {
        list_.solids.push_back({hull, pose_, material});
    }
}

}  // namespace fulcrum

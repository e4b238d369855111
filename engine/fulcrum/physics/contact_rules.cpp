#include <fulcrum/physics/contact_rules.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// A one-way surface holds what meets it at a slope of up to 60 degrees.
constexpr float least_upward_normal = 0.5F;

/// What has sunk further than this, and than one step explains, came from below or from the side.
constexpr float landing_depth = 0.03F;

bool lets_through(const Identity& body, const Identity& other) {
    return std::ranges::find(body.bases, other.id) != body.bases.end() ||
           std::ranges::find(body.ignored, other.id) != body.ignored.end();
}

}  // namespace

bool may_touch(const Identity& a, const Identity& b) {
    return (a.type == BodyType::dynamic || b.type == BodyType::dynamic) && a.id != b.id &&
           collide(a.filter, b.filter) && !lets_through(a, b) && !lets_through(b, a);
}

float combined_friction(const Surface& a, const Surface& b) {
    return std::sqrt(a.friction * b.friction);
}

bool passes_through(const Surface& first, const Surface& second, const Meeting& touch) {
    const bool landed = touch.pressed || touch.depth <= landing_depth + std::max(touch.closing, 0.0F);
    const bool first_holds = landed && touch.normal.y >= least_upward_normal;
    const bool second_holds = landed && -touch.normal.y >= least_upward_normal;
    if (first.one_way && second.one_way) {
        return !first_holds && !second_holds;
    }
    return (first.one_way && !first_holds) || (second.one_way && !second_holds);
}

}  // namespace fulcrum

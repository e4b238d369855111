#include <fulcrum/props/character_look.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {

float facing_of(quat rotation, Space space) {
    const vec3 ahead = rotation * x_axis;
    if (space == Space::two_d) {
        return ahead.x < 0 ? -pi : 0;
    }
    return std::atan2(-ahead.z, ahead.x);
}

quat shown_facing(float facing, Space space) {
    constexpr float toward_viewer = radians(58);
    const float shown =
        space == Space::two_d ? std::clamp(facing, toward_viewer - pi, -toward_viewer) : facing;
    return glm::angleAxis(shown, y_axis);
}

bool is_climbing(const CharacterState& state) {
    return state.climbing || (state.cling && state.cling->type == Cling::Type::pole);
}

bool is_skipping(const CharacterState& state) {
    constexpr float shortest_flight = 0.1F;  // s
    return state.flight == Flight::free && !state.launched && state.since_ground < shortest_flight;
}

std::vector<FieldFault> capsule_faults(const Fields& fields) {
    if (fields.number("height") < 2 * fields.number("radius")) {
        const bool height_is_written = fields.entity().find("height") != nullptr;
        return {{height_is_written ? "height" : "radius", "the height must be at least twice the radius"}};
    }
    return {};
}

}  // namespace fulcrum

#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/sprite_acts.hpp>

namespace fulcrum {
namespace {

constexpr float least_shown_speed = 0.3F;  // m/s

std::vector<std::string_view> ground_acts(const CharacterState& state, const CharacterTuning& tuning,
                                          bool carrying) {
    const float speed = glm::length(horizontal(state.own_velocity));
    std::vector<std::string_view> acts;
    if (speed < least_shown_speed) {
        acts = {"idle"};
    } else if (speed < tuning.run_speed / 2) {
        acts = {"walk", "run", "idle"};
    } else {
        acts = {"run", "walk", "idle"};
    }
    if (state.crouching || carrying) {
        acts.insert(acts.begin(), state.crouching ? "crouch" : "carry");
        if (speed >= least_shown_speed) {
            acts.insert(acts.begin(), state.crouching ? "crouch_walk" : "carry_walk");
        }
    }
    return acts;
}

}  // namespace

std::vector<std::string_view> acts_of(const CharacterState& state, const CharacterTuning& tuning,
                                      bool carrying) {
    if (is_climbing(state)) {
        return {"climb", "idle"};
    }
    if (state.cling && state.cling->type == Cling::Type::mantle) {
        return {"mantle", "climb", "jump", "idle"};
    }
    if (state.cling) {
        return {"hang", "climb", "idle"};
    }
    if (state.wall_sliding) {
        return {"wall_slide", "hang", "fall", "jump", "idle"};
    }
    if (state.since_dash < tuning.dash_time) {
        return {"dash", "run", "walk", "idle"};
    }
    // It has not landed when it starts.
    if (state.ground || is_skipping(state) || state.own_velocity == vec3{0}) {
        return ground_acts(state, tuning, carrying);
    }
    if (state.own_velocity.y > 0) {
        return {"jump", "fall", "idle"};
    }
    return {"fall", "jump", "idle"};
}

bool rests_in_climb(const CharacterState& state) {
    return is_climbing(state) && glm::length(state.own_velocity) < least_shown_speed;
}

}  // namespace fulcrum

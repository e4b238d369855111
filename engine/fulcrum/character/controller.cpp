#include <fulcrum/character/controller.hpp>
#include <fulcrum/character/step.hpp>

#include <algorithm>

namespace fulcrum {

const StepReport& CharacterController::step(CharacterState& state, const CharacterInput& input,
                                            const CharacterTuning& tuning, const CharacterWorld& world,
                                            float dt) {
    detail::Step{state, input, tuning, world, dt, mover_, report_}.run();
    return report_;
}

CharacterState CharacterController::place(vec3 feet, const CharacterTuning& tuning,
                                          const CharacterWorld& world) {
    CharacterState state{.feet = feet};
    // A designer sets the feet right on the floor, inside the skin, so the search starts above them.
    mover_.begin(world.surroundings, detail::mover_def(state, tuning, world), feet + y_axis * skin, {},
                 vec3{0});
    if (mover_.settle(2 * skin)) {
        if (const auto body = world.surroundings.find_state(mover_.ground()->body)) {
            state.ground = mover_.ground();
            state.ground_pose = body->pose;
            state.since_ground = 0;
        }
    }
    return state;
}

UprightCapsule capsule_of(const CharacterState& state, const CharacterTuning& tuning) {
    const float crouched = std::max(std::min(tuning.crouch_height, tuning.height), 2 * tuning.radius);
    return {state.feet, tuning.radius, state.crouching ? crouched : tuning.height};
}

MoverDef detail::mover_def(const CharacterState& state, const CharacterTuning& tuning,
                           const CharacterWorld& world) {
    return {.radius = tuning.radius,
            .height = capsule_of(state, tuning).height,
            .mass = tuning.mass,
            .step_height = tuning.step_height,
            .max_slope = radians(tuning.max_slope),
            .corner_correction = tuning.corner_correction,
            .filter = world.filter};
}

}  // namespace fulcrum

#include <fulcrum/character/stand_in.hpp>
#include <fulcrum/embed/embedded_character.hpp>
#include <fulcrum/embed/host.hpp>

namespace fulcrum {

EmbeddedCharacter::EmbeddedCharacter(std::unique_ptr<detail::Host> host, vec3 feet,
                                     const CharacterTuning& first_tuning)
    : tuning(first_tuning), host_(std::move(host)) {
    teleport(feet);
}

EmbeddedCharacter::~EmbeddedCharacter() = default;

void EmbeddedCharacter::teleport(vec3 feet) {
    state = {.feet = feet};
    state = controller_.place(feet, tuning, look_round(0));
    report_ = {};
    finish(vec3{0});
}

void EmbeddedCharacter::advance(float dt) {
    // A game that is paused may well step its world by nothing.
    if (!(dt > 0)) {
        return;
    }
    const CharacterWorld world = look_round(dt);
    if (const vec3 blow = host_->blow(); blow != vec3{0}) {
        state.knock(blow);
    }
    report_ = controller_.step(state, input, tuning, world, dt);

    for (const Push& push : report_.pushes) {
        if (void* const body = host_->find_body(push.body)) {
            host_->push(body, push.impulse, push.point);
        }
    }
    finish(stand_in_velocity(state, tuning, world, dt, scratch_));
}

CharacterWorld EmbeddedCharacter::look_round(float dt) {
    host_->begin(capsule_of(state, tuning), dt);
    return {.surroundings = *host_, .gravity = host_->gravity()};
}

void EmbeddedCharacter::finish(vec3 velocity) {
    host_->place({capsule_of(state, tuning), tuning.mass, velocity});
    host_->end();
}

}  // namespace fulcrum

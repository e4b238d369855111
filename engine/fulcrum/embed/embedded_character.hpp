#pragma once

#include <fulcrum/character/controller.hpp>

#include <memory>

namespace fulcrum {

namespace detail {
class Host;
}

/// Our character, in a physics world that a game made for itself. Make a Box2dCharacter or a
/// BulletCharacter. The world is in metres with y up, and must outlive the character.
///
/// The character adds one body to the world, its stand-in: a frictionless capsule of its mass, which loose
/// bodies can hit and rest on, and sensors can see. Any other body may be made or destroyed between steps.
class EmbeddedCharacter {
public:
    EmbeddedCharacter(const EmbeddedCharacter&) = delete;
    EmbeddedCharacter& operator=(const EmbeddedCharacter&) = delete;

    /// Holds until it is changed.
    CharacterInput input;
    /// May be changed between steps.
    CharacterTuning tuning;
    /// Read it to draw the character. Launch it, knock it, or put back a copy to roll back.
    CharacterState state;

    /// What happened in the last step. Its pushes have been applied.
    const StepReport& report() const { return report_; }

    /// Puts it there, at rest.
    void teleport(vec3 feet);

protected:
    EmbeddedCharacter(std::unique_ptr<detail::Host> host, vec3 feet, const CharacterTuning& first_tuning);
    ~EmbeddedCharacter();

    /// After the world's step of that length.
    void advance(float dt);
    detail::Host& host() const { return *host_; }

private:
    CharacterWorld look_round(float dt);
    /// Leaves the stand-in where the character is, with this velocity.
    void finish(vec3 velocity);

    std::unique_ptr<detail::Host> host_;
    CharacterController controller_;
    StepReport report_;
    std::vector<Obstacle> scratch_;
};

}  // namespace fulcrum

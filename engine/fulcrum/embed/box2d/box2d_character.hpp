#pragma once

#include <fulcrum/embed/embedded_character.hpp>

#include <box2d/b2_fixture.h>

#include <functional>

namespace fulcrum {

/// Where a Box2dCharacter starts, how it feels and what it collides with.
struct Box2dCharacterDef {
    vec2 feet{0};
    CharacterTuning tuning;
    /// What is solid to it, by Box2D's own rule. Sensors never are.
    b2Filter filter;
    /// Optional: says which fixtures are one-way floors, ice or belts. With nothing, the character walks
    /// through that fixture. A fixture's own friction is not used, as Box2D's default would be slippery.
    std::function<std::optional<Surface>(b2Fixture&)> surface_of;
};

/// Our character in a game's own b2World. It sees circles, polygons, edges and chains.
class Box2dCharacter : public EmbeddedCharacter {
public:
    explicit Box2dCharacter(b2World& world, const Box2dCharacterDef& def = {});

    /// Call after each b2World::Step, with the same time step.
    void step(float dt) { advance(dt); }

    /// The stand-in, to know it by in a contact listener. Its user data is the game's.
    b2Body& body() const;

    /// The body that a Touch names, such as the ground. Null if it has been destroyed.
    b2Body* body_of(const Touch& touch) const;
};

}  // namespace fulcrum

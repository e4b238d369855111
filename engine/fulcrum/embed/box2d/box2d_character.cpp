#include <fulcrum/embed/box2d/box2d_character.hpp>
#include <fulcrum/embed/box2d/box2d_host.hpp>

namespace fulcrum {

Box2dCharacter::Box2dCharacter(b2World& world, const Box2dCharacterDef& def)
    : EmbeddedCharacter(std::make_unique<detail::Box2dHost>(world, def), {def.feet, 0}, def.tuning) {}

b2Body& Box2dCharacter::body() const {
    return static_cast<detail::Box2dHost&>(host()).stand_in();
}

b2Body* Box2dCharacter::body_of(const Touch& touch) const {
    return static_cast<b2Body*>(host().find_body(touch.body));
}

}  // namespace fulcrum

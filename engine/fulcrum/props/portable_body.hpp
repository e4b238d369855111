#pragma once

#include <fulcrum/props/roles.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

namespace fulcrum {

/// Lets a game's own prop be carried as a crate is. The prop derives from this too, and calls these members
/// from its hooks.
class PortableBody : public Portable {
public:
    /// Gives a kind `portable`, and the fields that tune the carry.
    static void add_fields(KindTable& table);

    std::shared_ptr<Cargo> cargo() const override;
    bool is_carried() const;

protected:
    /// `body` is the entity's own, and is dynamic. Its damping is the kind's `drag` from now on.
    PortableBody(Setup& setup, BodyId body);

    /// Call from Prop::drive.
    void drive_cargo(float dt);
    /// Call from Prop::hash.
    void hash_cargo(Hasher& hasher) const;
    /// Takes it out of its carrier's hands. Call it before teleporting the body.
    void drop();

private:
    std::shared_ptr<Cargo> cargo_;
    bool portable_;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/hand/grip.hpp>

#include <memory>

namespace fulcrum {

class Cargo;

/// A prop that is also this can be taken hold of.
class Grabbable {
public:
    virtual ~Grabbable() = default;

    virtual Grip grip() const = 0;
    /// While this is false it cannot be taken, and a hand that has it lets go.
    virtual bool can_be_held() const { return true; }
};

/// A prop that is also this can be picked up and carried. A game's own derives from PortableBody.
class Portable {
public:
    virtual ~Portable() = default;

    /// Null while it cannot be.
    virtual std::shared_ptr<Cargo> cargo() const = 0;
};

/// A prop that is also this goes back to its start when it touches a hazard.
class Perishable {
public:
    virtual ~Perishable() = default;

    virtual void perish() = 0;
};

}  // namespace fulcrum

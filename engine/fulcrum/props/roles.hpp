#pragma once

#include <fulcrum/hand/grip.hpp>

namespace fulcrum {

/// A prop that is also this can be taken hold of.
class Grabbable {
public:
    virtual ~Grabbable() = default;

    virtual Grip grip() const = 0;
};

/// A prop that is also this goes back to its start when it touches a hazard.
class Perishable {
public:
    virtual ~Perishable() = default;

    virtual void perish() = 0;
};

}  // namespace fulcrum

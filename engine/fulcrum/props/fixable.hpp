#pragma once

#include <fulcrum/sim/hand_cues.hpp>

namespace fulcrum {

/// A prop that is also this, and Grabbable, answers to `fix` while it is held. Once it is fixed it gives a
/// TugGrip.
class Fixable {
public:
    virtual ~Fixable() = default;

    /// Called in each step that it is held loose: looks for where it would be fixed.
    virtual Fixing try_out() = 0;
    /// Called only when it is ready.
    virtual void fix() = 0;
    /// Leaves it loose and on its own.
    virtual void pull_off() = 0;
};

}  // namespace fulcrum

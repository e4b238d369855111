#pragma once

#include <fulcrum/level/level.hpp>

namespace fulcrum::editor {

/// What the field `editing` says. A hidden entity is not drawn or picked. A locked one is drawn, and is not
/// picked, moved or deleted.
struct EditingState {
    bool hidden = false;
    bool locked = false;

    bool can_be_picked() const { return !hidden && !locked; }

    friend bool operator==(EditingState, EditingState) = default;
    /// A child has its parents' states as well as its own.
    friend EditingState operator|(EditingState a, EditingState b) {
        return {a.hidden || b.hidden, a.locked || b.locked};
    }
};

/// Without what it inherits. The entity may have mistakes.
EditingState own_editing_state(const Entity& entity);

}  // namespace fulcrum::editor

#pragma once

#include <fulcrum/view/bindings.hpp>

#include <array>

namespace fulcrum {

class Kinds;

struct BindableAction {
    Action action;
    std::string_view key;  ///< In the settings file, and in signs.
    std::string_view label;

    friend bool operator==(const BindableAction&, const BindableAction&) = default;
};

/// All but the pause, in the order of the Controls screen.
inline constexpr auto bindable_actions = std::to_array<BindableAction>({
    {Action::left, "left", "Left"},
    {Action::right, "right", "Right"},
    {Action::up, "up", "Up, forward"},
    {Action::down, "down", "Down, back"},
    {Action::jump, "jump", "Jump"},
    {Action::crouch, "crouch", "Crouch"},
    {Action::dash, "dash", "Dash"},
    {Action::grab, "grab", "Grab"},
    {Action::carry, "carry", "Carry"},
    {Action::throw_held, "throw", "Throw"},
    {Action::fix, "fix", "Nail a board"},
    {Action::turn_held, "turn_held", "Turn what is held"},
    {Action::switch_working, "lead_or_push", "Lead or push"},
    {Action::orbit, "orbit", "Drag the camera"},
    {Action::turn_left, "turn_left", "Turn left"},
    {Action::turn_right, "turn_right", "Turn right"},
    {Action::switch_view, "view", "Switch view"},
    {Action::skip, "skip", "Next checkpoint"},
    {Action::restart, "restart", "Restart"},
});

/// What can be bound in one game: our actions, and then its own.
struct ActionTable {
    std::vector<BindableAction> actions{bindable_actions.begin(), bindable_actions.end()};
    Bindings defaults = default_bindings();

    friend bool operator==(const ActionTable&, const ActionTable&) = default;
};

/// It borrows the names from `kinds`. A control that the game asks for is taken from whatever had it. Throws
/// ViewError for one that does not exist or cannot be bound.
ActionTable action_table(const Kinds& kinds);

}  // namespace fulcrum

#pragma once

#include <fulcrum/view/bindings.hpp>

#include <array>

namespace fulcrum {

struct BindableAction {
    Action action;
    std::string_view key;  ///< In the settings file, and in signs.
    std::string_view label;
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

}  // namespace fulcrum

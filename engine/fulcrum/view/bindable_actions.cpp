#include <fulcrum/sim/kinds.hpp>
#include <fulcrum/view/bindable_actions.hpp>
#include <fulcrum/view/view_error.hpp>

#include <fmt/core.h>

namespace fulcrum {
namespace {

void give_control(Bindings& bindings, const BindableAction& action, const std::string& name,
                  InputDevice device) {
    if (name.empty()) {
        return;
    }
    const std::optional<Control> control = control_named(name, device);
    if (!control || !can_bind(*control)) {
        throw ViewError(fmt::format("the action {} cannot have the {} \"{}\"", action.key,
                                    device == InputDevice::pad ? "gamepad button" : "key", name));
    }
    std::erase_if(bindings, [&](const ActionBinding& binding) { return binding.control == *control; });
    bindings.push_back({*control, action.action});
}

}  // namespace

ActionTable action_table(const Kinds& kinds) {
    ActionTable table;
    for (std::size_t bit = 0; bit < kinds.actions().size(); ++bit) {
        const GameAction& own = kinds.actions()[bit];
        const BindableAction action{game_action(bit), own.name, own.label.empty() ? own.name : own.label};
        table.actions.push_back(action);
        give_control(table.defaults, action, own.key, InputDevice::keyboard_and_mouse);
        give_control(table.defaults, action, own.pad, InputDevice::pad);
    }
    return table;
}

}  // namespace fulcrum

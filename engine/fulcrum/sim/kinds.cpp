#include <fulcrum/base/text.hpp>
#include <fulcrum/level/names.hpp>
#include <fulcrum/sim/kinds.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

#include <stdexcept>

namespace fulcrum {

void Kinds::add(Kind kind) {
    const KindTable& table = Schema::add(std::move(kind.table));
    hooks_.emplace(&table, Hooks{std::move(kind.figure), std::move(kind.create), std::move(kind.handles)});
}

std::uint32_t Kinds::add_action(GameAction action) {
    const std::size_t colon = action.name.find(':');
    if (colon == std::string::npos || !is_valid_name(action.name.substr(0, colon)) ||
        !is_valid_name(action.name.substr(colon + 1))) {
        throw std::invalid_argument("the action " + action.name + " must be named as game:action is");
    }
    for (const GameAction& other : actions_) {
        if (equal_ignoring_case(other.name, action.name)) {
            throw std::invalid_argument("there is already an action called " + action.name);
        }
    }
    if (actions_.size() == std::numeric_limits<std::uint32_t>::digits) {
        throw std::invalid_argument("there is no room for the action " + action.name +
                                    ": a game may have 32");
    }
    actions_.push_back(std::move(action));
    return 1U << (actions_.size() - 1);
}

Figure Kinds::figure(const Entity& entity, Setting setting) const {
    const KindTable* table = find(entity.kind);
    if (table == nullptr) {
        throw std::invalid_argument("there is no kind called " + entity.kind);
    }
    const Hooks& hooks = hooks_.at(table);
    return hooks.figure ? hooks.figure(Fields{entity, *table, setting}) : Figure{};
}

void Kinds::add_handles(const Fields& fields, Handles& handles) const {
    if (const auto& hook = hooks_.at(&fields.table()).handles) {
        hook(fields, handles);
    }
}

std::unique_ptr<Prop> Kinds::create(Setup& setup) const {
    const Hooks& hooks = hooks_.at(&setup.fields().table());
    return hooks.create ? hooks.create(setup) : nullptr;
}

}  // namespace fulcrum

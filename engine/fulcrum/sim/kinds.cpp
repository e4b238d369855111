#include <fulcrum/sim/kinds.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

#include <stdexcept>

namespace fulcrum {

void Kinds::add(Kind kind) {
    const KindTable& table = Schema::add(std::move(kind.table));
    hooks_.emplace(&table, Hooks{std::move(kind.figure), std::move(kind.create), std::move(kind.handles)});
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

#include <fulcrum/hearing/roster.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/tank.hpp>
#include <fulcrum/sim/audible.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

Stuff stuff_by_look(const Simulation& sim, EntityId entity) {
    if (sim.prop_as<Actor>(entity) != nullptr) {
        return Stuff::soft;
    }
    DrawList look;
    sim.draw_entity(look, entity, 1);
    const auto largest =
        std::ranges::max_element(look.solids, {}, [](const Solid& solid) { return volume(solid.shape); });
    switch (largest == look.solids.end() ? Pattern::plain : largest->material.pattern) {
    case Pattern::terrain:
        return Stuff::earth;
    case Pattern::tiles:
        return Stuff::stone;
    case Pattern::planks:
        return Stuff::wood;
    case Pattern::metal:
    case Pattern::stripes:
        return Stuff::metal;
    case Pattern::ice:
        return Stuff::ice;
    case Pattern::belt:
        return Stuff::soft;
    default:
        return sim.moves(entity) ? Stuff::wood : Stuff::stone;
    }
}

}  // namespace

void SoundRoster::follow(const Simulation& sim) {
    for (std::vector<EntityId>* list : {&movers, &audibles, &tanks, &skies, &soundtracks}) {
        std::erase_if(*list, [&](EntityId entity) { return !sim.contains(entity); });
    }
    // Newcomers are at the end.
    const std::span<const EntityId> all = sim.entities();
    std::size_t known = all.size();
    while (known > 0 && place_of(all[known - 1]).entity != all[known - 1]) {
        --known;
    }
    for (const EntityId entity : all.subspan(known)) {
        enrol(sim, entity);
    }
}

SoundRoster::Known& SoundRoster::place_of(EntityId entity) {
    known_.resize(std::max<std::size_t>(known_.size(), entity.index + 1));
    return known_[entity.index];
}

void SoundRoster::enrol(const Simulation& sim, EntityId entity) {
    place_of(entity) = {entity};
    const auto add_if = [entity](bool belongs, std::vector<EntityId>& list) {
        if (belongs) {
            list.push_back(entity);
        }
    };
    add_if(sim.moves(entity), movers);
    add_if(sim.prop_as<Audible>(entity) != nullptr, audibles);
    add_if(sim.prop_as<Tank>(entity) != nullptr, tanks);
    add_if(sim.kind(entity).name == "sky", skies);
    add_if(sim.kind(entity).name == "soundtrack", soundtracks);
}

Stuff SoundRoster::stuff_of(const Simulation& sim, EntityId entity) {
    if (!sim.contains(entity)) {
        return Stuff::stone;
    }
    const auto* audible = sim.prop_as<Audible>(entity);
    if (const std::optional<Stuff> own = audible != nullptr ? audible->stuff() : std::nullopt) {
        return *own;
    }
    Known& known = place_of(entity);
    if (std::exchange(known.looked_at, &sim.description(entity)) != &sim.description(entity)) {
        known.stuff = stuff_by_look(sim, entity);
    }
    return known.stuff;
}

}  // namespace fulcrum

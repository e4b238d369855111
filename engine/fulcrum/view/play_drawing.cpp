#include <fulcrum/level/world_pose.hpp>
#include <fulcrum/look/playfield.hpp>
#include <fulcrum/sim/costume.hpp>
#include <fulcrum/view/play_drawing.hpp>

namespace fulcrum {
namespace {

std::optional<EntityId> parent_in_play(const Simulation& sim, EntityId entity) {
    return sim.try_find(parent_of(sim.description(entity)));
}

bool is_or_rides_character(const Simulation& sim, EntityId entity) {
    if (sim.kind(entity).category == character_category) {
        return true;
    }
    const std::optional<EntityId> parent = sim.moves(entity) ? parent_in_play(sim, entity) : std::nullopt;
    return parent && is_or_rides_character(sim, *parent);
}

}  // namespace

void draw_play(DrawList& list, const Simulation& sim, const Effects& effects, float blend, EntityId unseen) {
    if (sim.space() == Space::three_d) {
        sim.draw(list, blend, unseen);
        effects.draw(list, sim, blend);
        return;
    }
    DrawList front;
    for (const EntityId entity : sim.entities()) {
        sim.draw_entity(is_or_rides_character(sim, entity) ? front : list, entity, blend);
    }
    effects.draw(front, sim, blend);
    list.append(front, {z_axis * playfield::characters});
}

}  // namespace fulcrum

#include <fulcrum/base/text.hpp>
#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/fixable.hpp>
#include <fulcrum/props/influence.hpp>
#include <fulcrum/props/roles.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/solve/cell.hpp>
#include <fulcrum/solve/errands.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <set>

namespace fulcrum::solving {
namespace {

/// As a haul.
constexpr float last_of_all = 1e4F;

using Effects = std::multimap<EntityId, EntityId>;

/// From each entity to those that it acts on: along its wires, and to what it names, as a valve does its
/// tanks.
Effects effects_in(const Simulation& sim) {
    Effects effects;
    for (const EntityId entity : sim.entities()) {
        const Fields fields{sim.description(entity), sim.kind(entity), sim.setting()};
        for (const Field& field : fields.entity().fields) {
            const FieldSpec* spec = fields.table().find_field(field.name);
            if (spec->type == FieldType::input) {
                if (const auto source = sim.try_find(fields.wire(field.name).entity)) {
                    effects.emplace(*source, entity);
                }
            } else if (spec->type == FieldType::entity && spec->name != "parent") {
                if (const auto named = sim.try_find(fields.text(field.name))) {
                    effects.emplace(entity, *named);
                }
            }
        }
    }
    return effects;
}

/// What bears on the way when it changes: a solid that can move, a hazard, or water, which lifts what floats.
std::set<EntityId> obstacles_in(const Simulation& sim) {
    std::set<EntityId> obstacles;
    std::vector<Obstacle> solids;
    sim.world().gather(everywhere, {}, solids);
    for (const Obstacle& solid : solids) {
        if (solid.type != BodyType::fixed) {
            obstacles.insert({sim.owner(solid.body), sim.tagged(solid.tag)});
        }
    }
    for (const EntityId entity : sim.entities()) {
        if (sim.prop_as<Influential>(entity) != nullptr || sim.kind(entity).name == "tank") {
            obstacles.insert(entity);
        }
    }
    return obstacles;
}

bool can_change_the_way(const std::set<EntityId>& obstacles, const Effects& effects, EntityId source) {
    std::vector<EntityId> reached{source};
    std::set<EntityId> seen{source};
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const auto [first, last] = effects.equal_range(reached[index]);
        for (auto effect = first; effect != last; ++effect) {
            const EntityId next = effect->second;
            if (obstacles.contains(next)) {
                return true;
            }
            if (seen.insert(next).second) {
                reached.push_back(next);
            }
        }
    }
    return false;
}

bool can_be_carried(const Simulation& sim, EntityId entity) {
    const auto* portable = sim.prop_as<Portable>(entity);
    return portable != nullptr && portable->cargo() != nullptr;
}

void add_deliveries(std::vector<Errand>& errands, const Simulation& sim, EntityId sensor) {
    constexpr std::size_t most_crates = 6;
    std::vector<EntityId> crates;
    std::ranges::copy_if(sim.entities(), std::back_inserter(crates),
                         [&](EntityId entity) { return can_be_carried(sim, entity); });
    const auto distance = [&](EntityId crate) {
        return glm::distance(sim.pose(crate).position, sim.pose(sensor).position);
    };
    std::ranges::stable_sort(crates, {}, distance);
    crates.resize(std::min(crates.size(), most_crates));
    // A trigger is mostly meant for the player.
    const int doubt = sim.kind(sensor).name == "plate" ? 0 : 3;
    for (const EntityId crate : crates) {
        errands.push_back({Errand::Type::deliver, sensor, crate, true,
                           "carry " + backticked(sim.name(crate)) + " to " + backticked(sim.name(sensor)),
                           distance(crate), doubt});
    }
}

void add_workings(std::vector<Errand>& errands, const std::string& name, EntityId entity,
                  const AxisGrip& grip, bool is_wired) {
    if (grip.limits && grip.limits->low == grip.limits->high) {
        if (is_wired) {
            errands.push_back({Errand::Type::press, entity, {}, true, "press " + name});
        }
        return;
    }
    const std::string verb = grip.type == JointType::hinge ? "turn " : "slide ";
    errands.push_back({Errand::Type::raise, entity, {}, is_wired, verb + name + " to its upper limit"});
    errands.push_back({Errand::Type::lower, entity, {}, is_wired, verb + name + " to its lower limit"});
}

/// What wears off may have to be done again, after something else.
void add_repeats(std::vector<Errand>& errands, const Simulation& sim) {
    const auto is_timed = [&](EntityId entity) {
        return sim.kind(entity).name == "button" &&
               Fields{sim.description(entity), sim.kind(entity), sim.setting()}.text("mode") == "timed";
    };
    const std::size_t count = errands.size();
    for (std::size_t index = 0; index < count; ++index) {
        if (errands[index].type == Errand::Type::visit || is_timed(errands[index].entity)) {
            Errand again = errands[index];
            again.repeats = index;
            again.doubt = 1;
            errands.push_back(std::move(again));
        }
    }
}

/// Empty if a player cannot take it out of the level.
std::string way_to_take(const Simulation& sim, EntityId entity) {
    const auto* influential = sim.prop_as<Influential>(entity);
    const std::optional<Influence> influence =
        influential != nullptr ? influential->influence() : std::nullopt;
    if (!influence) {
        return "";
    }
    if (const Foe* foe = std::get_if<Foe>(&*influence)) {
        return foe->stompable ? "stomp" : "";
    }
    return std::holds_alternative<Prize>(*influence) ? "collect" : "";
}

}  // namespace

std::vector<Errand> errands_of(const Simulation& sim) {
    const Effects effects = effects_in(sim);
    const std::set<EntityId> obstacles = obstacles_in(sim);
    std::vector<Errand> errands;
    for (const EntityId entity : sim.entities()) {
        const std::string name = backticked(sim.name(entity));
        const std::string& kind = sim.kind(entity).name;
        const bool is_wired = can_change_the_way(obstacles, effects, entity);
        if (const auto* grabbable = sim.prop_as<Grabbable>(entity)) {
            if (const Grip grip = grabbable->grip(); std::holds_alternative<AxisGrip>(grip)) {
                add_workings(errands, name, entity, std::get<AxisGrip>(grip), is_wired);
            }
        } else if (is_wired && (kind == "plate" || kind == "trigger")) {
            add_deliveries(errands, sim, entity);
            // A visit wears off, so whatever lasts is tried first.
            errands.push_back({Errand::Type::visit,
                               entity,
                               {},
                               true,
                               (kind == "plate" ? "step on " : "enter ") + name,
                               last_of_all});
        } else if (const std::string verb = is_wired ? way_to_take(sim, entity) : ""; !verb.empty()) {
            errands.push_back({Errand::Type::collect, entity, {}, true, fmt::format("{} {}", verb, name)});
        }
    }
    add_repeats(errands, sim);
    return errands;
}

std::vector<std::string> untried_in(const Simulation& sim) {
    const auto any = [&](const auto& holds) { return std::ranges::any_of(sim.entities(), holds); };
    std::vector<std::string> untried;
    if (any([&](EntityId entity) { return can_be_carried(sim, entity); })) {
        untried.emplace_back("stacking, throwing or dragging things, or loading them on a vehicle");
    }
    if (any([&](EntityId entity) { return sim.prop_as<Fixable>(entity) != nullptr; })) {
        untried.emplace_back("building with boards");
    }
    const std::vector<Errand> errands = errands_of(sim);
    if (std::ranges::any_of(errands,
                            [](const Errand& errand) { return errand.type == Errand::Type::raise; })) {
        untried.emplace_back("leaving a mechanism partway, or steering with one");
    }
    if (sim.players().size() > 1) {
        untried.emplace_back("moving any player but the first");
    }
    untried.emplace_back("dying on purpose");
    return untried;
}

}  // namespace fulcrum::solving

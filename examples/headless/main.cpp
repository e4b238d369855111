// A level stepped with no window: it reads signals and events, and spawns and removes an entity as it runs.

#include <fulcrum/level/level_file.hpp>
#include <fulcrum/props/builtin_kinds.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <iomanip>
#include <iostream>

namespace {

std::ostream& log(const fulcrum::Simulation& sim) {
    return std::cout << std::fixed << std::setprecision(2) << sim.time() << " s  ";
}

fulcrum::EntityId drop_weight(fulcrum::Simulation& sim) {
    const fulcrum::vec3 above_plate = sim.pose(sim.find("plate")).position + fulcrum::y_axis * 2.0F;
    fulcrum::Entity weight{.name = "weight", .kind = "crate"};
    weight.set("at", fulcrum::to_value(above_plate, sim.space()));
    weight.set("mass", 40);
    return sim.spawn(weight);
}

void play(fulcrum::Simulation& sim) {
    // Names are looked up once. Code then holds checked handles.
    const fulcrum::EntityId hero = sim.find("hero");
    const fulcrum::SignalId reached = sim.signal("exit.reached");
    const fulcrum::SignalId opening = sim.signal("gate.travel");
    fulcrum::EntityId weight;

    sim.set_input(hero, {.move = {1, 0}});
    while (sim.time() < 8) {
        sim.step();
        for (const fulcrum::Event& event : sim.events()) {
            log(sim) << sim.name(event.entity) << ": " << event.name << '\n';
        }

        if (sim.tick() == sim.rate()) {
            log(sim) << "The gate is in the way, so drop a weight on the plate.\n";
            weight = drop_weight(sim);
        }
        if (sim.contains(weight) && sim.pose(hero).position.x > 6) {
            log(sim) << "The hero is through, so take the weight away.\n";
            sim.remove(weight);
        }
        if (sim.is_on(reached)) {
            sim.set_input(hero, {});
        }
    }
    log(sim) << (sim.value(opening) < 0.01 ? "The gate has shut.\n" : "The gate is still open.\n");
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: headless yard.yaml\n";
        return 2;
    }
    try {
        const fulcrum::Kinds kinds = fulcrum::builtin_kinds();
        fulcrum::Simulation sim{fulcrum::load_level(argv[1], kinds), kinds, {.rate = 60}};
        play(sim);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 2;
    }
}

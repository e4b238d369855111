#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/run/input_table.hpp>
#include <fulcrum/run/recorder.hpp>

#include <cmath>

namespace fulcrum {
namespace {

/// 0 and -0 are equal, and yet may not play alike.
bool is_bit_for_bit(const Input& a, const Input& b) {
    const auto signs = [](const Input& input) {
        unsigned bits = 0;
        for (const vec3 v : {vec3{input.move, 0}, input.aim, input.look, input.turn, input.push}) {
            for (const float number : {v.x, v.y, v.z}) {
                bits = 2 * bits + (std::signbit(number) ? 1 : 0);
            }
        }
        return bits;
    };
    return a == b && signs(a) == signs(b);
}

}  // namespace

Recorder::Recorder(std::filesystem::path level) : run_{.level = std::move(level)} {}

void Recorder::record(const Simulation& sim) {
    if (run_.duration == 0) {
        run_.variables = starting_variables(sim.setting());
    }
    run_.rate = sim.rate();
    run_.duration = run_.time_at(sim.tick() + 1);
    for (const EntityId player : sim.players()) {
        const std::string& name = sim.name(player);
        if (first_player_.empty()) {
            first_player_ = name;
        }
        InputRow row{.time = run_.time_at(sim.tick()), .player = name == first_player_ ? "" : name};
        Input& held = held_[name];
        if (is_bit_for_bit(sim.input(player), held)) {
            continue;  // Most steps are such, and the rest of this costs as much as one.
        }
        for (const InputSpec& spec : input_table) {
            Value value = spec.get(sim.input(player), sim.space());
            // Compared as text, since 0 and -0 are equal and yet may not play alike.
            if (to_yaml(value) != to_yaml(spec.get(held, sim.space()))) {
                row.changes.push_back({std::string(spec.name), std::move(value)});
            }
        }
        const std::vector<GameAction>& actions = sim.kinds().actions();
        for (std::size_t index = 0; index < actions.size(); ++index) {
            const std::uint32_t bit = 1U << index;
            if (const std::uint32_t down = sim.input(player).actions & bit; down != (held.actions & bit)) {
                row.changes.push_back({actions[index].name, down != 0});
            }
        }
        held = sim.input(player);
        if (!row.changes.empty()) {
            run_.inputs.push_back(std::move(row));
        }
    }
}

void Recorder::record(const Simulation& sim, FieldChange change) {
    run_.rate = sim.rate();
    change.time = run_.time_at(sim.tick());
    run_.changes.push_back(std::move(change));
}

Input without_noise(const Input& input) {
    constexpr float parts = 1000;
    Input calm = input;
    // Adding 0 turns -0 into 0.
    calm.move = glm::trunc(input.move * parts) / parts + 0.0F;
    const auto rounded = [](vec3 v) { return glm::round(v * parts) / parts + 0.0F; };
    calm.aim = input.grab || input.throwing ? rounded(input.aim) : vec3{0};
    calm.look = rounded(input.look);
    calm.turn = rounded(input.turn);
    calm.push = rounded(input.push);
    return calm;
}

}  // namespace fulcrum

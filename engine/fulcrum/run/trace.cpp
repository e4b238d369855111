#include <fulcrum/level/yaml_text.hpp>
#include <fulcrum/run/trace.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// JSON has no way to write a number that is not finite.
std::string json(double number) {
    return std::isfinite(number) ? number_text(number) : "null";
}

std::string json(float number) {
    return json(std::get<double>(Value(number).data));
}

std::string json(vec3 vector) {
    return fmt::format("[{}, {}, {}]", json(vector.x), json(vector.y), json(vector.z));
}

std::string json(quat turn) {
    return fmt::format("[{}, {}, {}, {}]", json(turn.x), json(turn.y), json(turn.z), json(turn.w));
}

struct OutputWriter {
    const Simulation& sim;

    std::string operator()(std::monostate /*none*/) const { return "null"; }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(double number) const { return json(number); }
    std::string operator()(vec3 point) const { return json(point); }
    std::string operator()(const std::vector<vec3>& points) const {
        std::string list;
        for (const vec3 point : points) {
            list += (list.empty() ? "" : ", ") + json(point);
        }
        return "[" + list + "]";
    }
    std::string operator()(EntityId entity) const {
        return sim.contains(entity) ? quoted_text(sim.name(entity)) : "null";
    }
};

std::string state_of(EntityId entity, const Simulation& sim) {
    const Pose pose = sim.pose(entity);
    std::string state =
        fmt::format(R"({{"at": {}, "velocity": {})", json(pose.position), json(sim.velocity(entity)));
    const auto players = sim.players();
    if (std::find(players.begin(), players.end(), entity) == players.end()) {
        state += R"(, "orientation": )" + json(pose.rotation);
    }
    const std::vector<OutputSpec>& outputs = sim.kind(entity).outputs;
    for (std::size_t row = 0; row < outputs.size(); ++row) {
        state += fmt::format(", {}: {}", quoted_text(outputs[row].name),
                             std::visit(OutputWriter{sim}, sim.output(entity, row)));
    }
    return state + '}';
}

}  // namespace

std::string trace_line(const Simulation& sim) {
    std::string line = fmt::format(R"({{"tick": {}, "time": {}, "hash": "{:016x}", "entities": {{)",
                                   sim.tick(), json(sim.time()), sim.hash());
    const char* separator = "";
    for (const EntityId entity : sim.entities()) {
        if (sim.moves(entity) || !sim.kind(entity).outputs.empty()) {
            line += fmt::format("{}{}: {}", separator, quoted_text(sim.name(entity)), state_of(entity, sim));
            separator = ", ";
        }
    }
    return line + "}}\n";
}

}  // namespace fulcrum

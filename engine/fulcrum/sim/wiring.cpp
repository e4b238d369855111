#include <fulcrum/sim/costume.hpp>
#include <fulcrum/sim/wiring.hpp>

#include <algorithm>
#include <set>

namespace fulcrum::detail {

std::optional<SignalId> find_signal(const Scene& scene, std::string_view entity, std::string_view output) {
    const auto named = scene.by_name.find(entity);
    if (named == scene.by_name.end()) {
        return std::nullopt;
    }
    const KindTable& table = *scene.at(named->second).table;
    const OutputSpec* spec = table.find_output(output);
    if (spec == nullptr || !spec->is_signal()) {
        return std::nullopt;
    }
    return SignalId{named->second, static_cast<std::uint32_t>(spec - table.outputs.data())};
}

void connect(const Scene& scene, Record& record) {
    for (Feed& feed : record.inputs) {
        feed.signal = find_signal(scene, feed.wire.entity, feed.wire.output);
    }
}

std::vector<Record*> wire_order(const Scene& scene) {
    std::vector<Record*> wired = scene.active;
    std::erase_if(wired, [](const Record* record) { return record->inputs.empty(); });
    // Where a loop is entered decides which of its wires is late, and art must have no say in that.
    std::ranges::sort(wired, {}, [](const Record* record) {
        return std::pair<bool, std::string_view>{record->table->category == art_category,
                                                 record->entity->name};
    });

    // Depth first, with a stack of our own: a chain of logic may be as long as the level.
    struct Visit {
        Record* record;
        std::size_t next_input;
    };
    std::vector<Record*> order;
    std::set<const Record*> unvisited(wired.begin(), wired.end());
    std::vector<Visit> path;
    for (Record* root : wired) {
        if (unvisited.erase(root) > 0) {
            path.push_back({root, 0});
        }
        while (!path.empty()) {
            Visit& visit = path.back();
            if (visit.next_input == visit.record->inputs.size()) {
                order.push_back(visit.record);
                path.pop_back();
                continue;
            }
            const std::optional<SignalId>& signal = visit.record->inputs[visit.next_input++].signal;
            Record* source =
                signal && scene.records.contains(signal->entity) ? &scene.at(signal->entity) : nullptr;
            if (unvisited.erase(source) > 0) {
                path.push_back({source, 0});
            }
        }
    }
    return order;
}

}  // namespace fulcrum::detail

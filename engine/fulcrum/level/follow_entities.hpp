#pragma once

#include <fulcrum/level/level.hpp>

#include <algorithm>
#include <unordered_map>

namespace fulcrum {

/// Keeps a row for each entity as a level is edited. An entity never changes, so its row is made only once,
/// and then moved to wherever the entity goes. `entity_of` gives a row's entity, which the row must keep
/// alive.
template <typename Row, typename EntityOf, typename Make>
void follow_entities(std::vector<Row>& rows, const std::vector<std::shared_ptr<const Entity>>& entities,
                     const EntityOf& entity_of, const Make& make) {
    // An edit leaves most of both ends alone.
    const std::size_t shorter = std::min(rows.size(), entities.size());
    std::size_t tail = 0;
    while (tail < shorter &&
           entity_of(rows[rows.size() - 1 - tail]) == entities[entities.size() - 1 - tail].get()) {
        ++tail;
    }
    const std::size_t old_end = rows.size() - tail;
    const std::size_t new_end = entities.size() - tail;

    std::unordered_map<const Entity*, Row> displaced;
    std::vector<std::size_t> vacant;
    for (std::size_t row = 0; row < std::max(old_end, new_end); ++row) {
        const Entity* was = row < old_end ? entity_of(rows[row]) : nullptr;
        const Entity* is = row < new_end ? entities[row].get() : nullptr;
        if (was != is && was != nullptr) {
            displaced.emplace(was, std::move(rows[row]));
        }
        if (was != is && is != nullptr) {
            vacant.push_back(row);
        }
    }

    const auto at = [&rows](std::size_t row) { return rows.begin() + static_cast<std::ptrdiff_t>(row); };
    if (new_end > old_end) {
        rows.resize(entities.size());
        std::move_backward(at(old_end), at(old_end + tail), rows.end());
    } else {
        rows.erase(at(new_end), at(old_end));
    }
    for (const std::size_t row : vacant) {
        auto known = displaced.extract(entities[row].get());
        rows[row] = known ? std::move(known.mapped()) : make(row);
    }
}

}  // namespace fulcrum

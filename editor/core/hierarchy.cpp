#include <editor/core/hierarchy.hpp>
#include <editor/core/references.hpp>

#include <unordered_map>

namespace fulcrum::editor {

std::vector<HierarchyRow> hierarchy_of(const Level& level) {
    const std::size_t count = level.entities.size();
    std::unordered_map<std::string_view, std::size_t> index_by_name;
    for (std::size_t index = 0; index < count; ++index) {
        index_by_name.try_emplace(level.entities[index]->name, index);
    }
    std::vector<std::size_t> roots;
    std::vector<std::vector<std::size_t>> children(count);
    for (std::size_t index = 0; index < count; ++index) {
        const auto parent = index_by_name.find(parent_of(*level.entities[index]));
        (parent == index_by_name.end() ? roots : children[parent->second]).push_back(index);
    }

    std::vector<HierarchyRow> rows;
    std::vector<bool> listed(count);
    std::vector<HierarchyRow> waiting;
    const auto list_from = [&](std::size_t root) {
        waiting.push_back({root, 0});
        while (!waiting.empty()) {
            const HierarchyRow row = waiting.back();
            waiting.pop_back();
            if (listed[row.entity]) {
                continue;
            }
            listed[row.entity] = true;
            rows.push_back(row);
            const std::vector<std::size_t>& below = children[row.entity];
            for (std::size_t left = below.size(); left > 0; --left) {
                waiting.push_back({below[left - 1], row.depth + 1});
            }
        }
    };
    for (const std::size_t root : roots) {
        list_from(root);
    }
    // No root leads to a loop.
    for (std::size_t index = 0; index < count; ++index) {
        list_from(index);
    }
    return rows;
}

}  // namespace fulcrum::editor

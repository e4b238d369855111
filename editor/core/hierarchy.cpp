#include <editor/core/hierarchy.hpp>
#include <editor/core/references.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/validate.hpp>

#include <algorithm>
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

std::vector<const StageItem*> ancestors_of(const Stage& stage, const StageItem& item) {
    std::vector<const StageItem*> found;
    for (const StageItem* child = &item; found.size() < max_parent_depth; child = found.back()) {
        const std::string_view name = parent_of(*child->look->entity);
        const StageItem* parent = name.empty() ? nullptr : stage.find(name);
        if (parent == nullptr || parent == &item || std::ranges::count(found, parent) > 0) {
            break;
        }
        found.push_back(parent);
    }
    return found;
}

Selection topmost(const Stage& stage, const Selection& names) {
    const auto is_named = [&](const StageItem* it) { return names.contains(it->name()); };
    Selection tops;
    for (const std::string& name : names) {
        const StageItem* item = stage.find(name);
        if (item != nullptr && std::ranges::none_of(ancestors_of(stage, *item), is_named)) {
            tops.insert(name);
        }
    }
    return tops;
}

Selection own_entities(const Stage& stage, Selection names) {
    std::erase_if(names,
                  [&](const std::string& name) { return is_member(name) || stage.find(name) == nullptr; });
    return names;
}

}  // namespace fulcrum::editor

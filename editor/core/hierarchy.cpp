#include <editor/core/hierarchy.hpp>
#include <editor/core/references.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/validate.hpp>

#include <algorithm>

namespace fulcrum::editor {

std::vector<HierarchyRow> hierarchy_of(const Stage& stage) {
    const std::size_t count = stage.items().size();
    std::vector<std::size_t> roots;
    std::vector<std::vector<std::size_t>> children(count);
    for (std::size_t index = 0; index < count; ++index) {
        const std::string_view name = parent_of(*stage.items()[index].look->entity);
        const StageItem* parent = name.empty() ? nullptr : stage.find(name);
        (parent == nullptr ? roots : children[parent - stage.items().data()]).push_back(index);
    }

    std::vector<HierarchyRow> rows;
    std::vector<bool> listed(count);
    std::vector<HierarchyRow> waiting;
    const auto list_from = [&](std::size_t root) {
        waiting.push_back({root, 0});
        while (!waiting.empty()) {
            const HierarchyRow row = waiting.back();
            waiting.pop_back();
            if (listed[row.item]) {
                continue;
            }
            listed[row.item] = true;
            rows.push_back(row);
            const std::vector<std::size_t>& below = children[row.item];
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

#include <editor/core/clicking.hpp>
#include <editor/core/grouping.hpp>
#include <editor/core/hierarchy.hpp>
#include <fulcrum/level/member_names.hpp>
#include <fulcrum/level/validate.hpp>

namespace fulcrum::editor {
namespace {

/// Whether a click on the part means the whole. What was only hung on an instance is no part of it.
bool is_whole_of(const StageItem& whole, const StageItem& part) {
    return equal_ignoring_case(whole.look->entity->kind, group_kind) ||
           is_member_of(part.name(), whole.name());
}

/// Asked of every item in each frame, so it makes no list.
template <typename Test>
bool has_ancestor(const Stage& stage, const StageItem& item, const Test& test) {
    const StageItem* above = &item;
    for (int depth = 0; above->parent && depth < max_parent_depth; ++depth) {
        above = &stage.items()[*above->parent];
        if (above != &item && test(*above)) {
            return true;
        }
    }
    return false;
}

}  // namespace

Wholes::Wholes(const Stage& stage, const Selection& selection) : stage_(stage) {
    for (const std::string& name : selection) {
        if (const StageItem* item = stage.find(name)) {
            for (const StageItem* ancestor : ancestors_of(stage, *item)) {
                entered_.insert(ancestor->name());
            }
        }
    }
}

std::vector<const StageItem*> Wholes::nest_of(const StageItem& item) const {
    std::vector<const StageItem*> nest{&item};
    for (const StageItem* ancestor : ancestors_of(stage_, item)) {
        if (is_whole_of(*ancestor, item) && !entered_.contains(ancestor->name())) {
            nest.insert(nest.begin(), ancestor);
        }
    }
    return nest;
}

const std::string& Wholes::of(const StageItem& item) const {
    return nest_of(item).front()->name();
}

const std::string& Wholes::inside(const StageItem& item) const {
    const std::vector<const StageItem*> nest = nest_of(item);
    return nest[nest.size() > 1 ? 1 : 0]->name();
}

bool is_selected_part(const Stage& stage, const Selection& selection, const StageItem& item) {
    return selection.contains(item.name()) || has_ancestor(stage, item, [&](const StageItem& ancestor) {
               return selection.contains(ancestor.name()) && is_whole_of(ancestor, item);
           });
}

std::vector<StageItem> movable_items(const Stage& stage, const Selection& selection) {
    std::vector<StageItem> items;
    const auto is_selected = [&](const StageItem& it) { return selection.contains(it.name()); };
    for (const std::string& name : selection) {
        const StageItem* item = stage.find(name);
        if (item != nullptr && item->editing.can_be_picked() && !has_ancestor(stage, *item, is_selected)) {
            items.push_back(*item);
        }
    }
    return items;
}

Selection with_carried(const Stage& stage, const std::vector<StageItem>& items) {
    const Selection tops = item_names(items);
    Selection all = tops;
    for (const StageItem& item : stage.items()) {
        if (has_ancestor(stage, item, [&](const StageItem& it) { return tops.contains(it.name()); })) {
            all.insert(item.name());
        }
    }
    return all;
}

Selection item_names(const std::vector<StageItem>& items) {
    Selection names;
    for (const StageItem& item : items) {
        names.insert(item.name());
    }
    return names;
}

}  // namespace fulcrum::editor

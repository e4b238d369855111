#include <editor/core/field_edits.hpp>
#include <editor/core/hiding.hpp>
#include <editor/core/hierarchy.hpp>
#include <editor/core/labels.hpp>

namespace fulcrum::editor {
namespace {

Value editing_value(EditingState state) {
    Value::List words;
    if (state.hidden) {
        words.emplace_back("hidden");
    }
    if (state.locked) {
        words.emplace_back("locked");
    }
    return words;
}

const char* editing_verb(EditingFlag flag, bool on) {
    if (flag == &EditingState::hidden) {
        return on ? "Hide" : "Show";
    }
    return on ? "Lock" : "Unlock";
}

}  // namespace

Selection unlocked(const Stage& stage, Selection names) {
    std::erase_if(names, [&](const std::string& name) {
        const StageItem* item = stage.find(name);
        return item != nullptr && item->editing.locked;
    });
    return names;
}

Change set_editing(const Workspace& workspace, const Selection& names, EditingFlag flag, bool on) {
    std::vector<FieldEdit> edits;
    for (const std::string& name : names) {
        const StageItem* item = workspace.stage().find(name);
        EditingState state = item != nullptr ? own_editing_state(*item->look->entity) : EditingState{};
        if (item != nullptr && state.*flag != on) {
            state.*flag = on;
            const Entity* original = workspace.stage().inherited(name);
            const bool is_default =
                state == (original != nullptr ? own_editing_state(*original) : EditingState{});
            edits.push_back(
                {name, "editing", is_default ? std::nullopt : std::optional(editing_value(state))});
        }
    }
    return {label_for(editing_verb(flag, on), names), with_edits(workspace.document.level(), edits)};
}

Selection flagged(const Stage& stage, EditingFlag flag) {
    Selection names;
    for (const StageItem& item : stage.items()) {
        if (own_editing_state(*item.look->entity).*flag) {
            names.insert(item.name());
        }
    }
    return names;
}

Removable removable(const Workspace& workspace, const Selection& names) {
    const Stage& stage = workspace.stage();
    Removable result{unlocked(stage, names)};
    for (const std::string& name : flagged(stage, &EditingState::locked)) {
        for (const StageItem* above : ancestors_of(stage, *stage.find(name))) {
            result.names.erase(above->name());
        }
    }
    if (result.names.size() < names.size()) {
        result.excuse = "What is locked, or holds something locked, stays. Unlock it first.";
    }
    const Selection own = own_entities(stage, result.names);
    if (own.empty() && !result.names.empty()) {
        result.excuse = "A prefab's member stays with its instance.";
    }
    result.names = own;
    return result;
}

}  // namespace fulcrum::editor

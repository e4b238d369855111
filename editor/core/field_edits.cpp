#include <editor/core/edits.hpp>
#include <editor/core/field_edits.hpp>

#include <map>

namespace fulcrum::editor {

Level with_edits(Level level, const std::vector<FieldEdit>& edits) {
    std::map<std::string_view, std::vector<const FieldEdit*>> waiting;
    for (const FieldEdit& edit : edits) {
        waiting[edit.entity].push_back(&edit);
    }
    for (auto& slot : level.entities) {
        const auto found = waiting.find(slot->name);
        if (found == waiting.end()) {
            continue;
        }
        Entity entity = *slot;
        for (const FieldEdit* edit : found->second) {
            if (edit->value) {
                entity.set(edit->field, *edit->value);
            } else {
                entity.unset(edit->field);
            }
        }
        waiting.erase(found);
        slot = std::make_shared<const Entity>(std::move(entity));
    }
    // The rest are members of prefabs, whose edits become overrides.
    for (const auto& [name, own] : waiting) {
        for (const FieldEdit* edit : own) {
            level = edit->value ? set_field(level, name, edit->field, *edit->value).level
                                : reset_field(level, name, edit->field).level;
        }
    }
    return level;
}

}  // namespace fulcrum::editor

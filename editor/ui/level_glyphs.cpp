#include <editor/core/document.hpp>
#include <editor/ui/imgui_host.hpp>
#include <editor/ui/level_glyphs.hpp>

#include <utility>

namespace fulcrum::editor {
namespace {

void want_glyphs_of(const Value& value) {
    if (const auto* words = value.get_if<std::string>()) {
        want_glyphs(*words);
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            want_glyphs_of(item);
        }
    } else if (const auto* entries = value.get_if<Value::Map>()) {
        for (const auto& [key, item] : *entries) {
            want_glyphs(key);
            want_glyphs_of(item);
        }
    }
}

}  // namespace

void LevelGlyphs::follow(const Document& document) {
    if (std::exchange(revision_, document.committed_revision()) == document.committed_revision()) {
        return;
    }
    const Level& level = document.committed();
    want_glyphs(level.name);
    seen_.resize(level.entities.size());
    for (std::size_t index = 0; index < seen_.size(); ++index) {
        if (seen_[index] == level.entities[index]) {
            continue;
        }
        seen_[index] = level.entities[index];
        want_glyphs(seen_[index]->name);
        want_glyphs(seen_[index]->kind);
        for (const Field& field : seen_[index]->fields) {
            want_glyphs(field.name);
            want_glyphs_of(field.value);
        }
    }
}

}  // namespace fulcrum::editor

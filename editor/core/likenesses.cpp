#include <editor/core/likenesses.hpp>
#include <fulcrum/base/hasher.hpp>

#include <algorithm>

namespace fulcrum::editor {
namespace {

/// Whether what the field holds can show in a figure, which is drawn in the entity's own frame.
bool can_show(const Field& field, const KindTable& table) {
    if (field.name == "at" || field.name == "parent") {
        return false;
    }
    const FieldSpec* spec =
        field.value.get_if<std::string>() != nullptr ? table.find_field(field.name) : nullptr;
    return spec == nullptr || spec->type != FieldType::input;
}

void add_to_hash(Hasher& hasher, const Value& value) {
    if (const auto* number = value.get_if<double>()) {
        hasher.add(*number);
    } else if (const auto* text = value.get_if<std::string>()) {
        hasher.add(std::hash<std::string>{}(*text));
    } else if (const auto* items = value.get_if<Value::List>()) {
        for (const Value& item : *items) {
            add_to_hash(hasher, item);
        }
    } else if (const auto* entries = value.get_if<Value::Map>()) {
        for (const auto& [key, item] : *entries) {
            add_to_hash(hasher, item);
        }
    }
}

std::uint64_t likeness_hash(const Entity& entity, const KindTable& table) {
    Hasher hasher;
    add_to_hash(hasher, entity.kind);
    for (const Field& field : entity.fields) {
        if (can_show(field, table)) {
            add_to_hash(hasher, field.value);
        }
    }
    return hasher.value();
}

bool look_alike(const Entity& a, const Entity& b, const KindTable& table) {
    return a.kind == b.kind &&
           std::ranges::equal(a.fields, b.fields, [&](const Field& one, const Field& other) {
               return one.name == other.name &&
                      (one.value == other.value || (!can_show(one, table) && !can_show(other, table)));
           });
}

}  // namespace

std::shared_ptr<const Appearance> Likenesses::appearance(const std::shared_ptr<const Entity>& entity) {
    const KindTable* table = kinds_.find(entity->kind);
    if (table == nullptr) {
        return std::make_shared<const Appearance>(own_appearance(entity, kinds_, setting_));
    }
    const std::uint64_t hash = likeness_hash(*entity, *table);
    const auto [first, last] = originals_.equal_range(hash);
    const auto alike = std::find_if(
        first, last, [&](const auto& known) { return look_alike(*known.second->entity, *entity, *table); });
    const Appearance* original = alike != last ? alike->second.get() : nullptr;
    auto look = std::make_shared<const Appearance>(own_appearance(entity, kinds_, setting_, original));

    // A label may be the entity's name.
    const bool has_labels = !look->body().labels.empty() || !look->guides().labels.empty();
    if (original == nullptr && !has_labels) {
        originals_.emplace(hash, look);
    }
    return look;
}

}  // namespace fulcrum::editor

#include <fulcrum/base/text.hpp>
#include <fulcrum/level/level.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

auto field_named(std::string_view name) {
    return [name](const Field& field) { return equal_ignoring_case(field.name, name); };
}

auto entity_named(std::string_view name) {
    return [name](const std::shared_ptr<const Entity>& entity) { return entity->name == name; };
}

}  // namespace

const Value* Entity::find(std::string_view field) const {
    const auto found = std::find_if(fields.begin(), fields.end(), field_named(field));
    return found == fields.end() ? nullptr : &found->value;
}

void Entity::set(std::string_view field, Value value) {
    const auto found = std::find_if(fields.begin(), fields.end(), field_named(field));
    if (found == fields.end()) {
        fields.push_back({std::string(field), std::move(value)});
        return;
    }
    found->value = std::move(value);
    // A file may have held the field twice; setting it settles which was meant.
    fields.erase(std::remove_if(found + 1, fields.end(), field_named(found->name)), fields.end());
}

void Entity::unset(std::string_view field) {
    const std::string copy(field);  // The view may be of the name that is about to go.
    std::erase_if(fields, field_named(copy));
}

bool operator==(const Entity& a, const Entity& b) {
    const auto same = [](const Field& x, const Field& y) { return x.name == y.name && x.value == y.value; };
    return a.name == b.name && a.kind == b.kind &&
           std::is_permutation(a.fields.begin(), a.fields.end(), b.fields.begin(), b.fields.end(), same);
}

const Entity* Level::find(std::string_view entity) const {
    const auto found = std::find_if(entities.begin(), entities.end(), entity_named(entity));
    return found == entities.end() ? nullptr : found->get();
}

void Level::put(Entity entity) {
    auto shared = std::make_shared<const Entity>(std::move(entity));
    const auto found = std::find_if(entities.begin(), entities.end(), entity_named(shared->name));
    if (found == entities.end()) {
        entities.push_back(std::move(shared));
    } else {
        *found = std::move(shared);
    }
}

bool operator==(const Level& a, const Level& b) {
    const auto same = [](const auto& x, const auto& y) { return x == y || *x == *y; };
    return a.name == b.name && a.space == b.space && a.gravity == b.gravity &&
           std::equal(a.entities.begin(), a.entities.end(), b.entities.begin(), b.entities.end(), same);
}

}  // namespace fulcrum

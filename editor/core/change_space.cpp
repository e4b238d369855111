#include <editor/core/change_space.hpp>
#include <fulcrum/level/fields.hpp>

#include <cmath>

namespace fulcrum::editor {
namespace {

Value::List* list_in(Value& value) {
    return std::get_if<Value::List>(&value.data);
}

void convert_vector(Value& value, const Value& z, Space space) {
    Value::List* numbers = list_in(value);
    if (numbers != nullptr && space == Space::two_d && numbers->size() == 3) {
        numbers->pop_back();
    } else if (numbers != nullptr && space == Space::three_d && numbers->size() == 2) {
        numbers->push_back(z);
    }
}

void convert_rotation(Value& value, Space space) {
    const Value::List* angles = list_in(value);
    if (space == Space::two_d && angles != nullptr && angles->size() == 3) {
        value = Value(angles->back());
    } else if (space == Space::three_d && value.get_if<double>() != nullptr) {
        value = Value::List{0, 0, value};
    }
}

void convert_value(Value& value, const FieldSpec& spec, Space space) {
    const bool has_points =
        spec.type == FieldType::points || (spec.type == FieldType::outline && space == Space::two_d);
    if (spec.type == FieldType::vector) {
        convert_vector(value, to_vector(spec.fallback).z, space);
    } else if (spec.type == FieldType::rotation) {
        convert_rotation(value, space);
    } else if (has_points && list_in(value) != nullptr) {
        for (Value& point : *list_in(value)) {
            convert_vector(point, 0, space);
        }
    }
}

/// A box that is turned side on shows its depth as its width.
void face_front(Entity& entity) {
    const Value* rotation = entity.find("rotation");
    const Value* written = entity.find("size");
    Value size = written != nullptr ? *written : Value{};
    Value::List* sides = list_in(size);
    if (rotation == nullptr || sides == nullptr || sides->size() != 3) {
        return;
    }
    const vec3 width = to_rotation(*rotation) * x_axis;
    if (std::abs(width.z) > glm::length(vec2{width})) {
        std::swap(sides->front(), sides->back());
        entity.set("size", std::move(size));
    }
}

}  // namespace

Entity in_space(Entity entity, const Schema& schema, Space space) {
    if (space == Space::two_d) {
        face_front(entity);
    }
    const KindTable* table = schema.find(entity.kind);
    for (Field& field : entity.fields) {
        if (field.name == "at") {
            convert_vector(field.value, 0, space);
        } else if (field.name == "rotation") {
            convert_rotation(field.value, space);
        } else if (const FieldSpec* spec = table != nullptr ? table->find_field(field.name) : nullptr) {
            convert_value(field.value, *spec, space);
        }
    }
    return entity;
}

}  // namespace fulcrum::editor

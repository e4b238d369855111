#include <fulcrum/level/check_value.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/run/input_table.hpp>

#include <cmath>

namespace fulcrum {
namespace {

/// Far beyond any level, and small enough to square in a float.
constexpr double max_input = 1e6;

bool has_size(const Value& value, std::size_t size) {
    const auto* items = value.get_if<Value::List>();
    return items != nullptr && items->size() == size;
}

}  // namespace

std::optional<std::string> InputSpec::fault(const Value& value, Space space) const {
    FieldSpec spec{.name = std::string(name), .type = FieldType::vector, .min = -max_input, .max = max_input};
    if (std::holds_alternative<bool Input::*>(member)) {
        spec.type = FieldType::flag;
        return value_fault(value, spec, space);
    }
    if (is_turn && !has_size(value, 3)) {
        if (value.get_if<Value::List>() != nullptr) {
            return "`" + spec.name + "` must be one number in 2D, or [x, y, z] in 3D";
        }
        spec.type = FieldType::number;
        return value_fault(value, spec, space);
    }
    if (has_size(value, 2)) {
        return value_fault(value, spec, std::holds_alternative<vec2 Input::*>(member) ? Space::two_d : space);
    }
    if (std::holds_alternative<vec2 Input::*>(member)) {
        return "`" + spec.name + "` must be two numbers: [x, y] in 2D, or [x, z] in 3D";
    }
    if (!has_size(value, 3)) {
        return "`" + spec.name + "` must be a point: [x, y] in 2D, or [x, y, z] in 3D";
    }
    return value_fault(value, spec, Space::three_d);
}

void InputSpec::set(Input& input, const Value& value) const {
    if (const auto* button = std::get_if<bool Input::*>(&member)) {
        input.** button = std::get<bool>(value.data);
    } else if (const auto* stick = std::get_if<vec2 Input::*>(&member)) {
        input.** stick = vec2(to_vector(value));
    } else if (const auto* about_z = value.get_if<double>()) {
        input.*std::get<vec3 Input::*>(member) = {0, 0, *about_z};
    } else {
        input.*std::get<vec3 Input::*>(member) = to_vector(value);
    }
}

Value InputSpec::get(const Input& input, Space space) const {
    if (const auto* button = std::get_if<bool Input::*>(&member)) {
        return input.**button;
    }
    if (const auto* stick = std::get_if<vec2 Input::*>(&member)) {
        return Value::List{(input.**stick).x, (input.**stick).y};
    }
    const vec3 point = input.*std::get<vec3 Input::*>(member);
    if (is_turn && space == Space::two_d && point.x == 0 && point.y == 0) {
        return point.z;
    }
    if (!is_turn && space == Space::two_d && point.z == 0 && !std::signbit(point.z)) {
        return Value::List{point.x, point.y};
    }
    return Value::List{point.x, point.y, point.z};
}

}  // namespace fulcrum

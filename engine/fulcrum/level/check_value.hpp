#pragma once

#include <fulcrum/geometry/math.hpp>
#include <fulcrum/level/schema.hpp>

#include <optional>
#include <string>

namespace fulcrum {

/// Why a value does not suit a field, in a sentence that names the field; nothing if it does.
std::optional<std::string> value_fault(const Value& value, const FieldSpec& spec, Space space);

/// A field's default, as a file in this space would write it.
Value default_value(const FieldSpec& spec, Space space);

/// A default or a preset's value, which has three numbers to a vector, as a file in this space would write
/// it.
Value in_space(const Value& value, FieldType type, Space space);

}  // namespace fulcrum

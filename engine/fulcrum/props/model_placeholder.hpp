#pragma once

#include <fulcrum/level/fields.hpp>
#include <fulcrum/look/draw_list.hpp>

// A model that is only there to be seen does not stop a level from being played.

namespace fulcrum {

inline constexpr Color placeholder_color = Color::hex(0xeb3cdc);

/// A warning, if the file that `model` names cannot be used.
std::optional<FieldFault> unusable_model(const Fields& fields);

/// A chequered card that stands on the origin, under the reason.
DrawList model_placeholder(const Fields& fields, const FieldFault& fault);

}  // namespace fulcrum

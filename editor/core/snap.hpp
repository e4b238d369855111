#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum::editor {

struct Snap {
    bool enabled = true;
    float step = 0.5F;  ///< In metres.

    /// Without the grid, a gesture still gives whole centimetres.
    float effective_step() const { return enabled ? step : 0.01F; }

    vec3 operator()(vec3 point) const { return glm::round(point / effective_step()) * effective_step(); }
};

}  // namespace fulcrum::editor

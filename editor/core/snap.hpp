#pragma once

#include <fulcrum/geometry/math.hpp>

namespace fulcrum::editor {

struct Snap {
    bool enabled = true;
    float step = 0.5F;        ///< In metres.
    float angle_step = 15;    ///< In degrees.
    bool local_axes = false;  ///< Gizmos follow the entity's axes, and not the world's.
    bool inverted = false;    ///< For as long as Ctrl is held.

    bool is_on() const { return enabled != inverted; }

    /// Without the grid, a gesture still gives whole centimetres.
    float effective_step() const { return is_on() ? step : 0.01F; }

    float operator()(float length) const { return std::round(length / effective_step()) * effective_step(); }
    vec3 operator()(vec3 point) const { return glm::round(point / effective_step()) * effective_step(); }

    /// In degrees: whole ones without the snap.
    float angle(float turn) const {
        const float notch = is_on() ? angle_step : 1;
        return std::round(turn / notch) * notch;
    }

    /// Of a scaling: tenths, or hundredths without the snap, and never nothing.
    float factor(float wanted) const {
        const float notch = is_on() ? 0.1F : 0.01F;
        return glm::max(std::round(wanted / notch), 1.0F) * notch;
    }
};

}  // namespace fulcrum::editor

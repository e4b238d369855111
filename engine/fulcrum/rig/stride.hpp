#pragma once

#include <fulcrum/rig/model.hpp>

namespace fulcrum {

/// How far the ground goes by under a clip's planted feet in one cycle, with any travel of its root taken
/// out. The length is 0 if the model has no legs, or the clip takes no steps.
Stride measure_stride(const Model& model, const Clip& clip);

}  // namespace fulcrum

#pragma once

#include <fulcrum/audio/waveform.hpp>

/// Sounds that are made of many small happenings.
namespace fulcrum::textures {

// These three loop with no seam.

/// A dry hinge, which sticks and slips.
Waveform creak();
/// Something heavy on a rail.
Waveform rumble();
/// A stream that falls into a pool.
Waveform water();

Waveform splash();

}  // namespace fulcrum::textures

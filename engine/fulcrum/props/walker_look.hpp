#pragma once

#include <fulcrum/look/draw_list.hpp>

namespace fulcrum {

/// A round little beast with a scowl, which stands at the origin and faces +x.
struct WalkerLook {
    float radius = 0.35F;
    float height = 0.8F;
    Color color;
    bool fierce = true;   ///< It has brows and fangs.
    bool spiked = false;  ///< Which warns that it cannot be stomped.

    /// In mid-stride, after so many metres.
    DrawList walking(float distance) const;
    /// Flat, with its eyes popping. It shrinks away as `left` goes from 1 to 0.
    DrawList squashed(float left) const;
};

}  // namespace fulcrum

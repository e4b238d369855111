#pragma once

#include <fulcrum/level/schema.hpp>
#include <fulcrum/look/draw_list.hpp>

namespace fulcrum {

/// A loudspeaker that shows only while editing. With a fault it shows in play too, under the fault's words.
Figure loudspeaker_figure(const std::vector<FieldFault>& faults);

}  // namespace fulcrum

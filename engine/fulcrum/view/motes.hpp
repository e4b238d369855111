#pragma once

#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/view/flat_list.hpp>

namespace fulcrum {

/// Paints a mote whose place and radius are in the list's own units, which are about pixels.
void add_mote(FlatList& list, const Mote& mote);

}  // namespace fulcrum

#pragma once

#include <fulcrum/geometry/math.hpp>

#include <string>

namespace fulcrum::bench {

/// The text of a level with this many entities, on a square grid. Of each ten, six are blocks and one is a
/// crate; the others are a lever, a gate that is wired to it, and a lamp that rides on the gate. The first is
/// a player.
std::string big_level_text(Space space, int entities);

/// The name of a crate in the middle of the file.
std::string middle_crate(int entities);

}  // namespace fulcrum::bench

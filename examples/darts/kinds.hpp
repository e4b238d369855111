#pragma once

#include <fulcrum/sim/kinds.hpp>

namespace darts {

/// Fulcrum's kinds, with this game's three and its button.
fulcrum::Kinds kinds();

}  // namespace darts

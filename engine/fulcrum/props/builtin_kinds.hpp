#pragma once

#include <fulcrum/sim/kinds.hpp>

namespace fulcrum {

/// The kinds that come with Fulcrum.
Kinds builtin_kinds();

}  // namespace fulcrum

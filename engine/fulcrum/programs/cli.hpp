#pragma once

#include <fulcrum/sim/kinds.hpp>

#include <iosfwd>

namespace fulcrum {

/// The `fulcrum` program, for a game's own kinds. Returns the exit status: 0 for success, 1 when an
/// expectation fails, and 2 for a file or a command line that cannot be used.
int run_cli(int argc, char** argv, const Kinds& kinds);

/// The same, with results and messages going to these streams.
int run_cli(int argc, const char* const* argv, const Kinds& kinds, std::ostream& out, std::ostream& err);

}  // namespace fulcrum

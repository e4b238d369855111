#pragma once

namespace fulcrum {

class Kinds;

/// The whole of `fulcrum-game`, for a game with kinds of its own to call from `main`. Returns the exit
/// status: 0, or 2 for a command line, a file or a display that cannot be used.
int run_game(int argc, char** argv, const Kinds& kinds);

}  // namespace fulcrum

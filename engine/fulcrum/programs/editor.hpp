#pragma once

namespace fulcrum {

class Kinds;

/// The whole editor, for these kinds. Returns the program's exit status: 2 if the command line, the level or
/// the display cannot be used, and 128 plus the signal if one stopped it.
int run_editor(int argc, char** argv, const Kinds& kinds);

}  // namespace fulcrum

#pragma once

#include <optional>
#include <ostream>

namespace fulcrum {

/// The columns of the terminal that a stream writes to. Nothing if it goes to a file, a pipe or a CI log,
/// where a line cannot be redrawn.
std::optional<int> console_width(const std::ostream& stream);

}  // namespace fulcrum

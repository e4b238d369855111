#pragma once

#include <optional>
#include <ostream>

namespace fulcrum {

/// The columns of the terminal that a stream writes to. Nothing if it goes to a file, a pipe or a CI log,
/// where a line cannot be redrawn.
std::optional<int> console_width(const std::ostream& stream);

/// For its lifetime, drops all that the process writes to standard error, libraries included.
class MutedErrors {
public:
    MutedErrors();
    MutedErrors(const MutedErrors&) = delete;
    MutedErrors& operator=(const MutedErrors&) = delete;
    ~MutedErrors();

private:
    int standard_error_;
};

}  // namespace fulcrum

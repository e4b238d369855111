#pragma once

#include <stdexcept>

namespace fulcrum {

/// The machine lacks what a windowed program needs: a display, OpenGL 3.3 or a font. `what()` is fit to show
/// to a user, after which our programs exit with status 2.
class ViewError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace fulcrum

#pragma once

#include <memory>

namespace fulcrum {

/// Throws ViewError unless there is a display that offers OpenGL. SFML would abort instead.
///
/// Keep the connection that it returns. An X server whose last client leaves starts again, and turns others
/// away while it does.
[[nodiscard]] std::shared_ptr<void> require_display();

}  // namespace fulcrum

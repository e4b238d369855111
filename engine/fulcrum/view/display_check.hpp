#pragma once

namespace fulcrum {

/// Throws ViewError unless there is a display that offers OpenGL. SFML would abort instead.
void require_display();

}  // namespace fulcrum

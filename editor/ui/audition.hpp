#pragma once

#include <editor/ui/app.hpp>

namespace fulcrum::editor {

/// A square button that plays the sound that a field names, and stops it. `written` is a path from the
/// level's folder; if that is empty it plays our own sound of the field's name. It is reported as
/// `hear/FIELD`.
void audition_button(App& app, const std::string& field, const std::string& written);

/// Between frames: ends what is being heard once it is over, or its button is no longer shown.
void follow_audition(App& app);

}  // namespace fulcrum::editor

#pragma once

#include <fulcrum/level/schema.hpp>

namespace fulcrum::editor {

/// The kind's own glyph, or else that of its category. `kind` is null if it is unknown.
const char* icon_of(const KindTable* kind);

}  // namespace fulcrum::editor

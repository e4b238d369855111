#pragma once

#include <fulcrum/level/level.hpp>

#include <optional>

namespace fulcrum::editor {

struct FieldEdit {
    std::string entity;
    std::string field;
    std::optional<Value> value;  ///< With none, the field is reset.
};

/// As `set_field` and `reset_field` would leave it, but with one pass over the level for them all.
Level with_edits(Level level, const std::vector<FieldEdit>& edits);

}  // namespace fulcrum::editor

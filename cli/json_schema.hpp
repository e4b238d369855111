#pragma once

#include <fulcrum/sim/kinds.hpp>

#include <string>

namespace fulcrum::cli {

enum class SchemaOf : std::uint8_t { level, project, run };

/// A JSON Schema (draft 7) of a file, with these kinds. It is for completion and help in a text editor, so it
/// knows keys only in lower case, and leaves to `check` what depends on the space or on other entities.
std::string json_schema(SchemaOf file, const Kinds& kinds);

}  // namespace fulcrum::cli

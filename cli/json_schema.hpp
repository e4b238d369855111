#pragma once

#include <fulcrum/level/schema.hpp>

#include <string>

namespace fulcrum::cli {

/// A JSON Schema (draft 7) of a level with these kinds. It is for completion and help in a text editor, so it
/// knows keys only in lower case, and leaves to `check` what depends on the space or on other entities.
std::string json_schema(const Schema& schema);

}  // namespace fulcrum::cli

#pragma once

#include <fulcrum/level/level.hpp>

namespace fulcrum {

/// What `validate` cannot see: the mistakes that saving would keep outside the entities, such as an unknown
/// key.
std::vector<Diagnostic> mistakes_outside_entities(const Level& level);

/// The level with a text that lacks the top-level keys that are unknown or repeated.
Level without_unknown_keys(const Level& level);

}  // namespace fulcrum

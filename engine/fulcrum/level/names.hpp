#pragma once

#include <fulcrum/level/level.hpp>

#include <string>
#include <string_view>

namespace fulcrum {

/// The most bytes in the name of an entity or a layer.
inline constexpr std::size_t max_name_size = 200;

/// Each guess at a misspelt name reads every name, so a file full of them gets only a few.
inline constexpr int max_name_guesses = 10;

/// A letter of any script or `_`, then any of those, digits and `-`.
bool is_valid_name(std::string_view name);

/// A valid name, or several with `/` between them, as a prefab's member has.
bool is_valid_entity_name(std::string_view name);

/// A valid name that no entity has: `stem` itself, or else `crate2`, `crate3` and so on. A number at the end
/// of the stem is counted on from, and characters that a name cannot hold become `_`.
std::string free_name(const Level& level, std::string_view stem);

}  // namespace fulcrum

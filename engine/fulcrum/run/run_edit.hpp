#pragma once

// Changes to a run's file that leave the rest of it as it was written, comments included. Each takes and
// returns the file's bytes, and throws FileError if they are no sound run, or cannot take the change.

#include <fulcrum/run/run.hpp>

namespace fulcrum {

/// Puts an expectation in the place of the one at `row`, or after the last if there is none there. The run
/// is lengthened if it would end before the expectation's time.
std::string with_expectation(std::string_view bytes, const std::filesystem::path& file, std::size_t row,
                             const Expectation& expectation);

std::string without_expectation(std::string_view bytes, const std::filesystem::path& file, std::size_t row);

/// Whether a signal, an input or a `set` names the entity, or a member of it.
bool names_entity(const Run& run, std::string_view entity);

/// Gives the entity its new name in each of those places.
std::string with_entity_renamed(std::string_view bytes, const std::filesystem::path& file,
                                std::string_view from, std::string_view to);

}  // namespace fulcrum

#pragma once

#include <fulcrum/sim/scene.hpp>

namespace fulcrum::detail {

/// The entity that a wire comes from, or those that a field names.
std::vector<std::string> names_in(const Field& field, const KindTable& table);

/// The entities that name this one in a field other than `parent` or an input, each with that field.
std::vector<std::pair<EntityId, std::string>> dependents_of(const Scene& scene, const Record& record);

/// Builds the entity with its changed field in a world of its own, beside only what it is tied to. Throws
/// FileError for whatever would go wrong in the scene, which could not be put back once it was half changed.
void dry_run(const Scene& scene, const Record& record, const Entity& changed, std::string_view field);

}  // namespace fulcrum::detail

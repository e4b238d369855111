#pragma once

#include <editor/core/selection.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

#include <functional>
#include <optional>

namespace fulcrum::editor {

/// One entity naming another: as its parent, in a wire, or in a field of its kind's own.
struct Reference {
    std::string field;
    std::string target;
    std::string output;  ///< Empty unless it is a wire.
};

/// The entity may have mistakes. Of one whose kind is unknown, only `parent` can be told to be a reference.
std::vector<Reference> references(const Entity& entity, const Schema& schema);

/// What a reference to a name should become: the same name, another, or nothing.
using Retarget = std::function<std::optional<std::string>(const std::string& name)>;

/// A field that loses its target goes back to its default; a list loses only that item.
Entity retargeted(Entity entity, const Schema& schema, const Retarget& retarget);

/// Empty if it has none.
std::string_view parent_of(const Entity& entity);

/// These entities, their children, and theirs.
Selection with_descendants(const Level& level, Selection names);

/// Every `entity.output` that an input could be wired to, in the level's order.
std::vector<std::string> signals_of(const Level& level, const Schema& schema);

/// What one of those signals means.
std::string signal_help(const Level& level, const Schema& schema, std::string_view signal);

}  // namespace fulcrum::editor

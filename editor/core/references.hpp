#pragma once

#include <editor/core/selection.hpp>
#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>
#include <fulcrum/level/world_pose.hpp>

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

/// A field that loses its target goes back to its default; a list loses only that item. An instance's
/// overrides are retargeted too. A member goes as its instance does, and `retarget` is asked only of that.
Entity retargeted(Entity entity, const Schema& schema, const Retarget& retarget);

/// The same, but `retarget` is asked of a member's whole name.
Entity retargeted_exactly(Entity entity, const Schema& schema, const Retarget& retarget);

/// Swaps in `retargeted` for each entity that it changes.
void retarget_all(Level& level, const Schema& schema, const Retarget& retarget);

/// Those of an instance's overrides. Each field is named `member.field`.
std::vector<Reference> override_references(const Entity& entity, const Schema& schema);

/// These entities, their children, and theirs. What rides on a member is a child of the instance too.
Selection with_descendants(const Level& level, Selection names);

/// Every `entity.output` that an input could be wired to, in the level's order, members included.
std::vector<std::string> signals_of(const Level& level, const Schema& schema);

/// What one of those signals means.
std::string signal_help(const Level& level, const Schema& schema, std::string_view signal);

}  // namespace fulcrum::editor

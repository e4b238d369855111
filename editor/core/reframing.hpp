#pragma once

#include <editor/core/stage.hpp>

namespace fulcrum::editor {

/// Writes `at`, and `rotation` if it is turned or had one.
void set_local_pose(Entity& entity, const Pose& pose, Space space);

/// Rewrites what is given in one parent's frame so that it means the same in another's: the place, and any
/// slide or path. What need not change stays as it was written.
void reframe(Entity& entity, const Pose& from, const Pose& to, const Schema& schema, Space space);

/// The frame that the places of this entity's children are given in. The world's, if there is no such entity.
Pose frame_of_children(const Stage& stage, std::string_view parent);

/// An empty name frees it. Nothing else is rewritten.
void write_parent(Entity& entity, std::string_view parent);

}  // namespace fulcrum::editor

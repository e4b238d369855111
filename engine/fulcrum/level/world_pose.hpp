#pragma once

#include <fulcrum/level/level.hpp>

namespace fulcrum {

/// The name that its `parent` gives. Empty if it has none, or that is not a name.
std::string_view parent_of(const Entity& entity);

/// An entity's `at` and `rotation`. It may be of any kind and have mistakes: a bad value counts as zero.
Pose local_pose(const Entity& entity, Space space);

/// The frame that an entity's `at` is given in. The chain of parents ends where one is missing or it loops.
/// Each parent costs one search of the level.
Pose parent_pose(const Level& level, const Entity& entity);

/// Where an entity is in the world, through its parents.
Pose world_pose(const Level& level, const Entity& entity);

}  // namespace fulcrum

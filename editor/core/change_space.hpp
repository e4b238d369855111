#pragma once

#include <fulcrum/level/level.hpp>
#include <fulcrum/level/schema.hpp>

namespace fulcrum::editor {

/// The entity as a level of this space would write it, going by the form of each value. In 3D a vector gains
/// its default's z and an angle is about z. 2D keeps what is seen from the front.
Entity in_space(Entity entity, const Schema& schema, Space space);

}  // namespace fulcrum::editor

#pragma once

#include <editor/core/workspace.hpp>

namespace fulcrum::editor {

/// An entity of this kind, on the grid and resting on a surface. In 3D that is the one that the ray meets, or
/// else the ground plane. In 2D it is the one just below the pointer, and with none the entity is in the air.
std::optional<Entity> resting_entity(const Workspace& workspace, const KindTable& kind, const Ray& ray);

/// The box between the two rays: upright in 2D, and standing on the first one's surface in 3D. Along an axis
/// that the drag does not span it has the kind's default size. The kind must have a `size`.
std::optional<Entity> drawn_entity(const Workspace& workspace, const KindTable& kind, const Ray& from,
                                   const Ray& to);

}  // namespace fulcrum::editor

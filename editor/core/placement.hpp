#pragma once

#include <editor/core/workspace.hpp>

namespace fulcrum::editor {

/// An entity of this kind that has these fields, on the grid and resting on a surface. In 3D that is the one
/// that the ray meets, or else the grid's plane. In 2D it is the one just below the pointer, and with none
/// the entity is in the air. A kind that is fixed to walls is turned to face out of one.
std::optional<Entity> resting_entity(const Workspace& workspace, const KindTable& kind, const Ray& ray,
                                     const std::vector<Field>& fields = {});

/// A box as it is being drawn.
struct DrawnBox {
    vec3 start{0};
    vec3 span{0};  ///< To the opposite corner. Where it is 0, the kind's default size is used.
    int axis = 1;  ///< That it stands along.
    bool faces_back = false;
};

/// From the surface that the ray meets.
std::optional<DrawnBox> start_box(const Workspace& workspace, const Ray& ray);
/// Takes its far corner to the ray: upright in 2D, and over its surface in 3D.
void stretch_footprint(const Workspace& workspace, const Ray& ray, DrawnBox& box);
/// The kind must have a `size`.
Entity drawn_entity(const Workspace& workspace, const KindTable& kind, const DrawnBox& box,
                    const std::vector<Field>& fields);

/// For drawing on, in its x and y: at a point of the grid, with z out of the surface that the ray meets.
std::optional<Pose> drawing_plane(const Workspace& workspace, const Ray& ray);

}  // namespace fulcrum::editor

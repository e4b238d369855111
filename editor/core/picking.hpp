#pragma once

#include <editor/core/edit_camera.hpp>
#include <editor/core/stage.hpp>

namespace fulcrum::editor {

struct Pick {
    const StageItem* item = nullptr;  ///< Good until the stage is next updated.
    vec3 point{0};
    vec3 normal = y_axis;
};

/// The entity that a click along the ray means: the nearest, except that a guide or something translucent
/// gives way to a smaller thing seen through it. A solid that the ray starts inside is passed through, and so
/// is what is hidden or locked.
std::optional<Pick> pick_entity(const Stage& stage, const Ray& ray);

/// That one first, and then each that a click would mean if those before it were gone.
std::vector<Pick> pick_all(const Stage& stage, const Ray& ray);

/// The ray that a click on a pixel means. It is the pixel's own, unless that narrowly misses something which
/// looks too thin to hit, and then it is aimed at that.
Ray forgiving_ray(const Stage& stage, const EditCamera& camera, vec2 pixel);

/// The nearest surface that something could rest on: no guide, and nothing translucent or hidden.
std::optional<Pick> pick_surface(const Stage& stage, const Ray& ray, const Selection& ignored = {});

/// Likewise, of one item.
std::optional<Pick> surface_of(const StageItem& item, const Ray& ray);

/// Where the ray meets a plane, if it does so within its length.
std::optional<vec3> meet_plane(const Ray& ray, vec3 point, vec3 normal);

/// How far along a line the point nearest to the ray lies. None if they are all but parallel.
std::optional<float> along_line(const Ray& ray, vec3 origin, vec3 direction);

}  // namespace fulcrum::editor

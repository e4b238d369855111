#pragma once

#include <fulcrum/look/sprite.hpp>
#include <fulcrum/view/renderer.hpp>

#include <span>

// Where sprites go in a picture. It needs no window.

namespace fulcrum {

/// A batch's plane, measured from the camera.
struct SpritePlane {
    const PosedSprites* posed = nullptr;
    vec3 origin{0};
    vec3 across = x_axis;  ///< One of its units along its x.
    vec3 up = y_axis;

    vec3 at(vec2 place) const { return origin + across * place.x + up * place.y; }
    Aabb bounds(vec2 low, vec2 high) const;
};

/// In 2D with any pixel art, the scene with its camera on the grid of the screen's pixels. Otherwise as it
/// is.
Scene with_whole_pixels(Scene scene, std::span<const PosedSprites> sprites, const PixelRect& rect);

/// In the order of drawing, with parallax, whole pixels and turning to the viewer applied.
std::vector<SpritePlane> lay_out_sprites(std::span<const PosedSprites> sprites, const Scene& scene,
                                         const PixelRect& rect);

/// A quad, and how many times its face fits across it and down it.
struct RepeatedQuad {
    SpriteQuad quad;
    vec2 repeats{1};
};

/// Drawn out by whole repeats, along the axes on which its batch is endless, to cover all that can be seen.
RepeatedQuad drawn_out(const SpriteQuad& quad, const SpritePlane& plane, const Scene& scene, float aspect);

}  // namespace fulcrum

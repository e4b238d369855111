#pragma once

#include <fulcrum/look/sky.hpp>
#include <fulcrum/view/frustum.hpp>
#include <fulcrum/view/sprite_atlas.hpp>
#include <fulcrum/view/sprite_layout.hpp>

namespace fulcrum {

/// Draws a scene's sprites and tiles, with one call for each run that shares a texture. Call `prepare`, then
/// the passes, one on each side of the translucent solids.
class SpritePainter {
public:
    void prepare(std::span<const PosedSprites> sprites, const Scene& scene, const Sky& sky,
                 const PixelRect& rect);

    /// In 2D, those of an order below 0. In 3D, all of them.
    void draw_behind();
    void draw_in_front();

    /// Each quad counts as a solid.
    RenderCounts counts() const { return counts_; }

private:
    enum class Pass { depth, color };

    /// As the vertex shader reads it.
    struct Instance {
        std::array<vec3, 4> corners;  ///< Of its face: the top left and right, then the bottom's.
        vec4 box{0};                  ///< The cutout's corner and size, in texels.
        vec2 repeats{1};
        float crisp = 1;
        float last_level = 0;
        vec4 tint{1};  ///< Premultiplied.
    };

    struct Run {
        GLuint texture = 0;
        std::size_t first = 0;
        std::size_t count = 0;
    };

    void add(const SpritePlane& plane, const Frustum& seen, std::vector<Run>& runs);
    void add_quad(const SpritePlane& plane, const RepeatedQuad& repeated, std::vector<Run>& runs);
    void draw(std::span<const Run> runs, Pass pass);

    Scene scene_;
    float aspect_ = 1;
    mat4 to_clip_{1};
    vec4 fog_{0};  ///< Its colour, and the distance at which it takes half.
    RenderCounts counts_;

    std::vector<Instance> instances_;
    std::vector<Run> behind_;
    std::vector<Run> in_front_;
    std::vector<const AtlasPlace*> places_;  ///< Of the faces of the batch that is being added, once known.

    SpriteAtlas atlas_;
    gl::Object vertex_array_{gl::Type::vertex_array};
    gl::Object buffer_{gl::Type::buffer};
    std::map<std::pair<Space, Pass>, std::unique_ptr<gl::Program>> programs_;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/look/draw_list.hpp>
#include <fulcrum/view/camera.hpp>
#include <fulcrum/view/overlay.hpp>

#include <memory>
#include <string_view>

namespace fulcrum {

/// How a DrawList is to be shown.
struct Scene {
    Space space = Space::three_d;
    Camera camera;
    double time = 0;  ///< Moves what scrolls.
    /// How far from the camera the subject is. Shadows and fog reach further when it is further.
    float focus = 8;
};

enum class Quality {
    fast,  ///< The default where the processor does the drawing.
    fine,  ///< In 3D, multisampled, with softer shadows.
};

/// What the last scene cost.
struct RenderCounts {
    int solids = 0;  ///< Those in sight.
    int draw_calls = 0;
};

/// Draws both spaces. The Window must outlive it. Each call sets the OpenGL state that it needs, touches no
/// pixel outside its viewport, and leaves the window's framebuffer bound.
class Renderer {
public:
    /// Throws ViewError if a font is missing.
    Renderer();
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Fills the viewport with the sky, and the list in front of it.
    void draw(const DrawList& list, const Scene& scene, const Viewport& viewport);
    void draw(const Overlay& overlay, const Viewport& viewport);
    void clear(Color color, const Viewport& viewport);

    /// The size in pixels of a Caption.
    vec2 measure(std::string_view text, float height);

    void set_quality(Quality quality);
    RenderCounts counts() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace fulcrum

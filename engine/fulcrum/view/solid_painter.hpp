#pragma once

#include <fulcrum/view/frustum.hpp>
#include <fulcrum/view/mesh_cache.hpp>
#include <fulcrum/view/skin_painter.hpp>

#include <tuple>

namespace fulcrum {

/// Draws a scene's solids, as few instanced batches, and its skins among them. Call `prepare`, then the
/// passes.
class SolidPainter {
public:
    /// Culls and sorts the solids, and in 3D draws their shadows, which changes the bound framebuffer.
    void prepare(const DrawList& list, const Scene& scene, const PixelRect& rect, Quality quality);

    /// What hides all that is behind it, nearest first.
    void draw_opaque();
    /// The rest, farthest first.
    void draw_blended();

    RenderCounts counts() const;

private:
    /// As the vertex shader reads it.
    struct Instance {
        vec3 place{0};
        float travel = 0;
        vec4 rotation{0};
        vec3 scale{1};
        float middle = 0;
        Color color;
    };

    struct Item {
        const GpuMesh* mesh = nullptr;
        Pattern pattern = Pattern::plain;
        float depth = 0;
        Instance instance;
    };

    void add(std::span<const Solid> solids, const Frustum& seen, const Frustum& sunlit);
    void draw_shadows();
    void use_program(Pattern pattern);
    void draw(std::span<const Item> items, bool shaded);

    Lighting lighting_;
    RenderCounts counts_;

    std::vector<Item> opaque_;
    std::vector<Item> blended_;
    std::vector<Item> casters_;
    std::vector<Instance> instances_;

    SkinPainter skins_;
    MeshCache meshes_;
    gl::Object instance_buffer_{gl::Type::buffer};
    gl::Object shadow_map_{gl::Type::texture};
    gl::Object shadow_framebuffer_{gl::Type::framebuffer};
    int shadow_map_size_ = 0;
    std::unique_ptr<gl::Program> depth_program_;
    std::map<std::tuple<Pattern, Space, Quality>, std::unique_ptr<gl::Program>> programs_;
};

}  // namespace fulcrum

#pragma once

#include <fulcrum/view/frustum.hpp>
#include <fulcrum/view/mesh_cache.hpp>
#include <fulcrum/view/skin_painter.hpp>

#include <optional>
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
    enum class Pass { shadow, depth, color };

    /// As the vertex shader reads it.
    struct Instance {
        vec3 place{0};
        float travel = 0;
        vec4 rotation{0};
        vec3 scale{1};
        float middle = 0;
        Color color;
        vec2 origin{0};
        float joins = 0;
        float chunk = 0;
    };

    struct Item {
        const GpuMesh* mesh = nullptr;
        Pattern pattern = Pattern::plain;
        float depth = 0;
        Instance instance;
    };

    /// Once, or once for each of its chunks.
    static void enlist(std::vector<Item>& items, Item item, std::span<const std::uint32_t> chunks);
    void add(std::span<const Solid> solids, const Frustum& seen, const Frustum& sunlit);
    void draw_shadows();
    void add_outline(Item item, const Solid& solid, std::span<const std::uint32_t> chunks);
    void sort_blended();
    void draw_occluders();
    void use_program(const Item& item, Pass pass);
    void draw(std::span<const Item> items, Pass pass);

    Lighting lighting_;
    PixelRect rect_;
    RenderCounts counts_;

    std::vector<Item> opaque_;
    std::vector<Item> blended_;
    std::vector<Item> occluders_;  ///< Those of the opaque that are large in the picture.
    std::vector<Item> casters_;
    std::vector<Item> outlines_;
    std::vector<Instance> instances_;

    SkinPainter skins_;
    MeshCache meshes_;
    gl::Object instance_buffer_{gl::Type::buffer};
    gl::Object shadow_map_{gl::Type::texture};
    gl::Object shadow_framebuffer_{gl::Type::framebuffer};
    int shadow_map_size_ = 0;
    std::string defines_;
    /// By pattern, whether it is pooled, and defines.
    std::map<std::tuple<std::optional<Pattern>, bool, std::string>, std::unique_ptr<gl::Program>> programs_;
};

}  // namespace fulcrum

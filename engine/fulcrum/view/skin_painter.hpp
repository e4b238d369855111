#pragma once

#include <fulcrum/view/lighting.hpp>
#include <fulcrum/view/skin_cache.hpp>

#include <map>
#include <optional>
#include <span>
#include <tuple>
#include <vector>

namespace fulcrum {

/// Draws a scene's skins, bending them on the graphics card. Call `prepare`, then the passes. The skins must
/// last until those are done.
class SkinPainter {
public:
    /// `pixel` is the size of one in metres, in a 2D scene.
    void prepare(std::span<const PosedSkin> skins, const Lighting& lighting, float pixel);

    /// Into the bound shadow map.
    void draw_shadows();
    void draw_opaque();
    /// For 2D, where solids have outlines too.
    void draw_outlines();

    /// How far back the farthest translucent skin is that has not been drawn; and drawing that one.
    std::optional<float> next_blended_depth() const;
    void draw_next_blended();

    RenderCounts counts() const { return counts_; }

private:
    enum class Pass { shadow, outline, opaque, depth, blended };

    struct Item {
        const PosedSkin* posed = nullptr;
        const GpuSkin* gpu = nullptr;
        float depth = 0;
    };

    /// Whether it is shaded, textured and cut out; its influences; and the defines of its lighting.
    using ProgramKey = std::tuple<bool, bool, bool, int, std::string>;

    void load_joints(const Item& item);
    void draw(const Item& item, Pass pass);
    void draw_patch(const Item& item, const SkinPatch& patch, Pass pass);
    const gl::Program& use_program(const ProgramKey& key, Pass pass);

    Lighting lighting_;
    std::string defines_;
    float pixel_ = 0;
    RenderCounts counts_;

    std::vector<Item> casters_;
    std::vector<Item> opaque_;
    std::vector<Item> blended_;  ///< The farthest last.
    std::vector<vec4> rows_;

    SkinCache cache_;
    gl::Object joint_buffer_{gl::Type::buffer};
    gl::Object joint_texture_{gl::Type::texture};
    std::map<ProgramKey, std::unique_ptr<gl::Program>> programs_;
};

}  // namespace fulcrum

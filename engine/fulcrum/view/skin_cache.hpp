#pragma once

#include <fulcrum/look/skin.hpp>
#include <fulcrum/view/gl.hpp>

#include <map>

namespace fulcrum {

/// A skin on the graphics card.
struct GpuSkin {
    explicit GpuSkin(const Skin& skin);

    gl::Object vertex_array{gl::Type::vertex_array};
    gl::Object vertices{gl::Type::buffer};
    gl::Object indices{gl::Type::buffer};
    std::map<const Picture*, std::unique_ptr<gl::Object>> textures;
    int influences = 1;  ///< The most joints that any vertex follows.
};

/// Keeps each skin on the card for as long as it lives.
class SkinCache {
public:
    const GpuSkin& fit(const std::shared_ptr<const Skin>& skin);

    /// Call before a frame's fitting, as a new skin may have a dead one's address.
    void forget_dead_skins();

private:
    struct Entry {
        std::weak_ptr<const Skin> source;
        std::unique_ptr<GpuSkin> gpu;
    };

    std::map<const Skin*, Entry> entries_;
};

/// The picture is lit and blended in sRGB.
vec4 to_srgb(vec4 linear);

}  // namespace fulcrum

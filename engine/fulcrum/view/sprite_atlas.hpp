#pragma once

#include <fulcrum/look/sprite.hpp>
#include <fulcrum/view/gl.hpp>

#include <deque>
#include <map>

namespace fulcrum {

/// Where a cutout is on the graphics card.
struct AtlasPlace {
    GLuint texture = 0;
    ivec2 corner{0};
    ivec2 size{1};
    int last_level = 0;  ///< Of its mipmaps.
};

/// Copies cutouts into shared textures as they are first seen, so that those of many images make one draw
/// call. Each is premultiplied, and has mipmaps of its own that no neighbour shows in.
class SpriteAtlas {
public:
    /// It is good until `tidy`. Changes the bound texture.
    const AtlasPlace& place_of(const Cutout& cutout);

    /// Call before each frame. Starts afresh if a picture has died, or much has gathered.
    void tidy();

private:
    /// Filled in shelves, from the top.
    struct Page {
        Page(ivec2 extent, int levels_after_first);

        /// Nothing if it is full.
        std::optional<ivec2> take(ivec2 room);

        gl::Object texture{gl::Type::texture};
        ivec2 size;
        ivec2 next{0};
        int shelf_bottom = 0;
    };

    using Key = std::tuple<const Picture*, std::array<int, 4>, std::optional<std::uint32_t>>;

    AtlasPlace add(const Cutout& cutout);

    std::deque<Page> shared_pages_;
    std::deque<Page> own_pages_;
    std::map<Key, AtlasPlace> places_;
    std::map<const Picture*, std::weak_ptr<const Picture>> sources_;
    std::size_t texels_ = 0;
    std::optional<std::size_t> most_texels_;  ///< Set once a frame has shown how many are needed.
};

}  // namespace fulcrum

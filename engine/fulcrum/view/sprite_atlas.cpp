#include <fulcrum/view/sprite_atlas.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

constexpr int shared_page_side = 2048;
/// Anything larger has a texture to itself.
constexpr int largest_shared_cutout = 512;
constexpr int last_shared_level = 4;
constexpr int last_own_level = 6;

using Texel = std::array<std::uint8_t, 4>;

/// Premultiplied, with its last row and column drawn out to fill the room.
std::vector<Texel> texels_of(const Cutout& cutout, ivec2 room) {
    std::vector<Texel> texels;
    texels.reserve(static_cast<std::size_t>(room.x) * room.y);
    for (int y = 0; y < room.y; ++y) {
        for (int x = 0; x < room.x; ++x) {
            Texel texel = cutout.at(glm::min({x, y}, cutout.size - 1));
            for (int channel = 0; channel < 3; ++channel) {
                texel[channel] = static_cast<std::uint8_t>((texel[channel] * texel[3] + 127) / 255);
            }
            texels.push_back(texel);
        }
    }
    return texels;
}

/// Both sides are even.
std::vector<Texel> halved(const std::vector<Texel>& texels, ivec2 size) {
    std::vector<Texel> half;
    half.reserve(texels.size() / 4);
    for (int y = 0; y < size.y; y += 2) {
        const Texel* upper = &texels[static_cast<std::size_t>(y) * size.x];
        const Texel* lower = upper + size.x;
        for (int x = 0; x < size.x; x += 2) {
            Texel& mean = half.emplace_back();
            for (int channel = 0; channel < 4; ++channel) {
                const int sum =
                    upper[x][channel] + upper[x + 1][channel] + lower[x][channel] + lower[x + 1][channel];
                mean[channel] = static_cast<std::uint8_t>((sum + 2) / 4);
            }
        }
    }
    return half;
}

}  // namespace

SpriteAtlas::Page::Page(ivec2 extent, int levels_after_first) : size(extent) {
    gl::allocate_texture(texture, size, GL_RGBA8, GL_RGBA);
    for (int level = 1; level <= levels_after_first; ++level) {
        glTexImage2D(GL_TEXTURE_2D, level, GL_RGBA8, size.x >> level, size.y >> level, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    }
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, levels_after_first);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

std::optional<ivec2> SpriteAtlas::Page::take(ivec2 room) {
    const ivec2 corner = next.x + room.x <= size.x ? next : ivec2{0, shelf_bottom};
    if (corner.y + room.y > size.y) {
        return std::nullopt;
    }
    next = corner + ivec2{room.x, 0};
    shelf_bottom = std::max(shelf_bottom, corner.y + room.y);
    return corner;
}

const AtlasPlace& SpriteAtlas::place_of(const Cutout& cutout) {
    const Key key{
        cutout.picture.get(), {cutout.corner.x, cutout.corner.y, cutout.size.x, cutout.size.y}, cutout.key};
    const auto [entry, is_new] = places_.try_emplace(key);
    if (is_new) {
        entry->second = add(cutout);
        sources_.emplace(cutout.picture.get(), cutout.picture);
    }
    return entry->second;
}

AtlasPlace SpriteAtlas::add(const Cutout& cutout) {
    const bool shares = std::max(cutout.size.x, cutout.size.y) <= largest_shared_cutout;
    AtlasPlace place{.size = cutout.size, .last_level = shares ? last_shared_level : last_own_level};
    // A whole number of texels even at the last level.
    const int block = 1 << place.last_level;
    const ivec2 room = (cutout.size + block - 1) / block * block;
    if (shares) {
        std::optional<ivec2> corner = shared_pages_.empty() ? std::nullopt : shared_pages_.back().take(room);
        if (!corner) {
            corner = shared_pages_.emplace_back(ivec2{shared_page_side}, place.last_level).take(room);
        }
        place.corner = corner.value();
        place.texture = shared_pages_.back().texture;
    } else {
        place.texture = own_pages_.emplace_back(room, place.last_level).texture;
    }

    std::vector<Texel> texels = texels_of(cutout, room);
    texels_ += texels.size();
    glBindTexture(GL_TEXTURE_2D, place.texture);
    for (int level = 0; level <= place.last_level; ++level) {
        const ivec2 corner = place.corner >> level;
        const ivec2 size = room >> level;
        glTexSubImage2D(GL_TEXTURE_2D, level, corner.x, corner.y, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE,
                        texels.data());
        if (level < place.last_level) {
            texels = halved(texels, size);
        }
    }
    return place;
}

void SpriteAtlas::tidy() {
    // Dragging a region's edge in the editor leaves a cutout behind in every frame.
    constexpr std::size_t always_kept = std::size_t{64} << 20U;
    if (!most_texels_) {
        most_texels_ = std::max(always_kept, 2 * texels_);
    }
    const auto has_died = [](const auto& source) { return source.second.expired(); };
    if (texels_ > *most_texels_ || std::ranges::any_of(sources_, has_died)) {
        shared_pages_.clear();
        own_pages_.clear();
        places_.clear();
        sources_.clear();
        texels_ = 0;
        most_texels_.reset();
    }
}

}  // namespace fulcrum

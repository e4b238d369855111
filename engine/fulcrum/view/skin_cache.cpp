#include <fulcrum/view/skin_cache.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// As the vertex shader reads it.
struct GpuSkinVertex {
    vec3 position{0};
    vec3 normal{0};
    vec2 uv{0};
    vec4 color{1};
    vec4 joints{0};
    vec4 weights{0};
    vec3 outward{0};
};

/// Vertices in one place must swell the same way, or an outline would crack at every sharp edge.
void share_outward_directions(std::vector<GpuSkinVertex>& records) {
    const auto key = [](const GpuSkinVertex& record) {
        return std::array{record.position.x, record.position.y, record.position.z};
    };
    std::map<std::array<float, 3>, vec3> sums;
    for (const GpuSkinVertex& record : records) {
        sums.try_emplace(key(record), 0).first->second += record.normal;
    }
    for (GpuSkinVertex& record : records) {
        record.outward = direction_or(sums.at(key(record)), record.normal);
    }
}

std::unique_ptr<gl::Object> texture_of(const Picture& picture) {
    auto texture = std::make_unique<gl::Object>(gl::Type::texture);
    glBindTexture(GL_TEXTURE_2D, *texture);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture.width, picture.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                 picture.pixels.data());
    // Many models take flat colours from the cells of a palette, which smaller levels would run together.
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL,
                    std::max(static_cast<int>(std::log2(std::max(picture.width, picture.height))) - 6, 0));
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

}  // namespace

vec4 to_srgb(vec4 linear) {
    const auto encoded = [](float level) {
        return level <= 0.0031308F ? 12.92F * level : 1.055F * std::pow(level, 1 / 2.4F) - 0.055F;
    };
    return {encoded(linear.r), encoded(linear.g), encoded(linear.b), linear.a};
}

GpuSkin::GpuSkin(const Skin& skin) {
    std::vector<GpuSkinVertex> records;
    records.reserve(skin.vertices.size());
    for (const SkinVertex& vertex : skin.vertices) {
        const auto& [a, b, c, d] = vertex.joints;
        records.push_back({vertex.position, vertex.normal, vertex.uv, to_srgb(vertex.color), vec4{a, b, c, d},
                           vertex.weights});
        while (influences < 4 && vertex.weights[influences] > 0) {
            ++influences;
        }
    }
    share_outward_directions(records);
    glBindVertexArray(vertex_array);
    gl::upload<GpuSkinVertex>(vertices, records, GL_STATIC_DRAW);
    gl::point_attributes(0, {3, 3, 2, 4, 4, 4, 3});
    gl::upload<std::uint32_t>(indices, skin.indices, GL_STATIC_DRAW);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);

    for (const SkinPatch& patch : skin.patches) {
        if (const Picture* picture = patch.finish.picture.get();
            picture != nullptr && !textures.contains(picture)) {
            textures[picture] = texture_of(*picture);
        }
    }
}

const GpuSkin& SkinCache::fit(const std::shared_ptr<const Skin>& skin) {
    Entry& entry = entries_[skin.get()];
    if (!entry.gpu) {
        entry = {skin, std::make_unique<GpuSkin>(*skin)};
    }
    return *entry.gpu;
}

void SkinCache::forget_dead_skins() {
    std::erase_if(entries_, [](const auto& item) { return item.second.source.expired(); });
}

}  // namespace fulcrum

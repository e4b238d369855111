#pragma once

#include <fulcrum/rig/gltf_file.hpp>

#include <glm/mat3x2.hpp>

#include <map>

namespace fulcrum::detail {

/// A material, and which of a mesh's texture coordinates it takes, and how.
struct GltfFinish {
    Finish finish;
    int uv_set = 0;
    glm::mat3x2 uv_transform{1};
};

/// Reads materials, and decodes each picture that they use once.
class GltfFinishes {
public:
    explicit GltfFinishes(GltfFile& file) : file_(file) {}

    /// -1 is the default material.
    GltfFinish finish(int material);

private:
    void add_texture(GltfFinish& made, const tinygltf::TextureInfo& use);
    std::shared_ptr<const Picture> picture(int image);
    Picture decode(std::span<const unsigned char> bytes);

    GltfFile& file_;
    std::map<int, std::shared_ptr<const Picture>> pictures_;
    std::size_t pixels_ = 0;
};

}  // namespace fulcrum::detail

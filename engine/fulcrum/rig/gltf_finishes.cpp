#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/gltf_finishes.hpp>
#include <fulcrum/rig/picture_file.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum::detail {
namespace {

Picture placeholder_picture() {
    constexpr int side = 8;
    Picture picture{side, side};
    for (int pixel = 0; pixel < side * side; ++pixel) {
        const std::uint8_t green = (pixel + pixel / side) % 2 == 0 ? 60 : 200;
        picture.pixels.insert(picture.pixels.end(), {235, green, 220, 255});
    }
    return picture;
}

Wrap wrap_of(int mode) {
    if (mode == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) {
        return Wrap::clamp;
    }
    return mode == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT ? Wrap::mirror : Wrap::repeat;
}

/// KHR_texture_transform: scaled, then turned counter-clockwise as the picture is seen, then moved.
void add_uv_transform(GltfFinish& made, const tinygltf::Value& transform) {
    const auto number = [](const tinygltf::Value& value) {
        return static_cast<float>(value.GetNumberAsDouble());
    };
    const auto pair = [&](const char* name, float usual) {
        return transform.Has(name)
                   ? vec2{number(transform.Get(name).Get(0)), number(transform.Get(name).Get(1))}
                   : vec2{usual};
    };
    const float angle = transform.Has("rotation") ? number(transform.Get("rotation")) : 0;
    const vec2 scale = pair("scale", 1);
    made.uv_transform = {vec2{std::cos(angle), -std::sin(angle)} * scale.x,
                         vec2{std::sin(angle), std::cos(angle)} * scale.y, pair("offset", 0)};
    if (transform.Has("texCoord")) {
        made.uv_set = transform.Get("texCoord").GetNumberAsInt();
    }
}

}  // namespace

GltfFinish GltfFinishes::finish(int material) {
    GltfFinish made;
    if (material < 0) {
        return made;
    }
    const tinygltf::Material& found = gltf_item(file_.content().materials, material, "material");
    const tinygltf::PbrMetallicRoughness& surface = found.pbrMetallicRoughness;
    Finish& finish = made.finish;
    for (std::size_t channel = 0; channel < surface.baseColorFactor.size(); ++channel) {
        finish.color[static_cast<int>(channel)] =
            std::clamp(static_cast<float>(surface.baseColorFactor[channel]), 0.0F, 1.0F);
    }
    if (found.alphaMode != "OPAQUE") {
        finish.coverage = found.alphaMode == "MASK" ? Coverage::cut_out : Coverage::blended;
    }
    finish.cutoff = static_cast<float>(found.alphaCutoff);
    finish.double_sided = found.doubleSided;
    finish.unlit = found.extensions.contains("KHR_materials_unlit");
    const auto smoothness = static_cast<float>(1 - std::clamp(surface.roughnessFactor, 0.0, 1.0));
    finish.gloss = smoothness * smoothness;
    finish.tinted = lower_case(found.name).starts_with("accent");
    if (surface.baseColorTexture.index >= 0) {
        add_texture(made, surface.baseColorTexture);
    }
    return made;
}

void GltfFinishes::add_texture(GltfFinish& made, const tinygltf::TextureInfo& use) {
    const tinygltf::Texture& texture = gltf_item(file_.content().textures, use.index, "texture");
    made.finish.picture = picture(texture.source);
    if (texture.sampler >= 0) {
        const tinygltf::Sampler& sampler = gltf_item(file_.content().samplers, texture.sampler, "sampler");
        made.finish.wrap = {wrap_of(sampler.wrapS), wrap_of(sampler.wrapT)};
        made.finish.pixelated = sampler.magFilter == TINYGLTF_TEXTURE_FILTER_NEAREST;
    }
    made.uv_set = use.texCoord;
    if (const auto transform = use.extensions.find("KHR_texture_transform");
        transform != use.extensions.end() && transform->second.IsObject()) {
        add_uv_transform(made, transform->second);
    }
}

std::shared_ptr<const Picture> GltfFinishes::picture(int image) {
    std::shared_ptr<const Picture>& known = pictures_[image];
    if (known) {
        return known;
    }
    const tinygltf::Image none;
    const tinygltf::Image& found = image < 0 ? none : gltf_item(file_.content().images, image, "image");
    std::span<const unsigned char> bytes =
        found.bufferView >= 0 ? file_.view_bytes(found.bufferView) : std::span<const unsigned char>{};
    const bool is_file = !found.uri.empty() && !found.uri.starts_with("data:");
    std::string name;  // A file that cannot be fetched is named by that fault.
    try {
        const std::string fetched = found.uri.empty() ? std::string{} : file_.fetch(found.uri);
        if (!found.uri.empty()) {
            bytes = {reinterpret_cast<const unsigned char*>(fetched.data()), fetched.size()};
        }
        name = (is_file ? backticked(found.uri) : fmt::format("image {}", image)) + ": ";
        known = std::make_shared<const Picture>(decode(bytes));
    } catch (const GltfFault& fault) {
        file_.warn(
            fmt::format("a texture is missing, and a chequer stands in for it: {}{}", name, fault.cause));
        known = std::make_shared<const Picture>(placeholder_picture());
    }
    return known;
}

Picture GltfFinishes::decode(std::span<const unsigned char> bytes) {
    const std::optional<glm::ivec2> size = size_of_picture(bytes);
    if (!size) {
        throw GltfFault{"it is not a PNG or a JPEG"};
    }
    if (std::max(size->x, size->y) > model_limits::picture_side) {
        throw GltfFault{fmt::format("it is over {} pixels across", model_limits::picture_side)};
    }
    pixels_ += static_cast<std::size_t>(size->x) * static_cast<std::size_t>(size->y);
    if (pixels_ > model_limits::pixels) {
        throw GltfFault{fmt::format("it takes the model over {} pixels", model_limits::pixels)};
    }
    std::optional<Picture> picture = decode_picture(bytes);
    if (!picture) {
        throw GltfFault{"it is damaged"};
    }
    return std::move(*picture);
}

}  // namespace fulcrum::detail

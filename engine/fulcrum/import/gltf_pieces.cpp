#include <fulcrum/base/text.hpp>
#include <fulcrum/import/gltf_pieces.hpp>

#include <glm/gtc/matrix_inverse.hpp>

#include <algorithm>
#include <bit>

namespace fulcrum::importing {
namespace {

using detail::gltf_item;
using detail::GltfFault;

bool has_triangles(const tinygltf::Primitive& primitive) {
    return primitive.mode >= TINYGLTF_MODE_TRIANGLES && primitive.attributes.contains("POSITION");
}

template <typename Number>
void append_bytes(std::string& bytes, Number number) {
    const auto raw = std::bit_cast<std::array<char, sizeof(Number)>>(number);
    bytes.append(raw.begin(), raw.end());
}

std::string glb_of(const nlohmann::json& json, const std::string& binary) {
    std::string text = json.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    constexpr std::size_t headers = 28;
    std::string bytes = "glTF";
    for (const std::size_t word : {std::size_t{2}, headers + text.size() + binary.size(), text.size()}) {
        append_bytes(bytes, static_cast<std::uint32_t>(word));
    }
    bytes += "JSON" + text;
    append_bytes(bytes, static_cast<std::uint32_t>(binary.size()));
    return bytes + std::string("BIN\0", 4) + binary;
}

}  // namespace

/// One file, as it is put together. Transforms go into the vertices, as a node cannot hold a shear.
class GltfPieces::Piece {
public:
    explicit Piece(GltfPieces& pieces) : pieces_(pieces), content_(pieces.file_.content()) {}

    void add(const MeshUse& use) {
        // A mirror is left to the node, so that the triangles need not be turned inside out.
        const bool mirrors = glm::determinant(mat3{use.transform}) < 0;
        mat4 unmirror{1};
        unmirror[0][0] = mirrors ? -1 : 1;
        nlohmann::json primitives;
        for (const tinygltf::Primitive& primitive : gltf_item(content_.meshes, use.mesh, "mesh").primitives) {
            if (has_triangles(primitive)) {
                primitives.push_back(copy(primitive, unmirror * use.transform));
            }
        }
        if (!primitives.empty()) {
            json_["scenes"][0]["nodes"].push_back(json_["nodes"].size());
            json_["nodes"].push_back({{"mesh", json_["meshes"].size()}, {"scale", {unmirror[0][0], 1, 1}}});
            json_["meshes"].push_back({{"primitives", std::move(primitives)}});
        }
    }

    std::string bytes() {
        json_["asset"] = {{"version", "2.0"}, {"generator", "fulcrum import"}};
        json_["buffers"][0]["byteLength"] = binary_.size();
        return glb_of(json_, binary_);
    }

private:
    nlohmann::json copy(const tinygltf::Primitive& primitive, const mat4& transform) {
        nlohmann::json made{{"mode", primitive.mode}};
        const mat3 for_normals = glm::inverseTranspose(mat3{transform});
        for (const auto& [name, accessor] : primitive.attributes) {
            if (name == "indices") {
                made["indices"] = add_accessor(pieces_.read(accessor, name), 1);
            } else if (name == "COLOR_0" || name.starts_with("TEXCOORD_")) {
                made["attributes"][name] =
                    add_accessor(pieces_.read(accessor, name), name == "COLOR_0" ? 4 : 2);
            } else if (name == "POSITION" || name == "NORMAL") {
                std::vector<vec4> values = pieces_.read(accessor, name);
                for (vec4& value : values) {
                    value = name == "POSITION" ? transform * vec4{vec3{value}, 1}
                                               : vec4{direction_or(for_normals * vec3{value}, y_axis), 0};
                }
                made["attributes"][name] = add_accessor(values, 3);
            }
        }
        if (primitive.material >= 0) {
            made["material"] = material(primitive.material);
        }
        return made;
    }

    /// Single numbers are indices, and the rest are floats.
    std::size_t add_accessor(const std::vector<vec4>& values, int width) {
        const std::size_t start = binary_.size();
        pieces_.bytes_ += values.size() * static_cast<std::size_t>(width) * sizeof(float);
        if (pieces_.bytes_ > import_limits::bytes) {
            throw GltfFault{fmt::format("its meshes come to over {} MiB", import_limits::bytes / mebibyte)};
        }
        Aabb range{vec3{unlimited}, vec3{-unlimited}};
        for (const vec4& value : values) {
            range = merged(range, {vec3{value}, vec3{value}});
            if (width == 1) {
                append_bytes(binary_, static_cast<std::uint32_t>(std::clamp(value.x, 0.0F, 1e9F)));
            }
            for (int axis = 0; axis < width && width > 1; ++axis) {
                append_bytes(binary_, value[axis]);
            }
        }
        nlohmann::json accessor{{"bufferView", json_["bufferViews"].size()},
                                {"count", values.size()},
                                {"componentType", width == 1 ? TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT
                                                             : TINYGLTF_COMPONENT_TYPE_FLOAT},
                                {"type", width == 1 ? "SCALAR" : fmt::format("VEC{}", width)}};
        if (width == 3) {
            accessor["min"] = {range.low.x, range.low.y, range.low.z};
            accessor["max"] = {range.high.x, range.high.y, range.high.z};
        }
        json_["bufferViews"].push_back(
            {{"buffer", 0}, {"byteOffset", start}, {"byteLength", binary_.size() - start}});
        json_["accessors"].push_back(std::move(accessor));
        return json_["accessors"].size() - 1;
    }

    std::size_t material(int index) {
        const auto [place, is_new] = materials_.try_emplace(index, materials_.size());
        if (!is_new) {
            return place->second;
        }
        const int texture =
            gltf_item(content_.materials, index, "material").pbrMetallicRoughness.baseColorTexture.index;
        nlohmann::json made = pieces_.json_["materials"][static_cast<std::size_t>(index)];
        if (texture >= 0) {
            const tinygltf::Texture& source = gltf_item(content_.textures, texture, "texture");
            const std::string file = source.source >= 0 ? pieces_.texture_file(source.source) : "";
            if (file.empty()) {
                made["pbrMetallicRoughness"].erase("baseColorTexture");
            } else {
                made["pbrMetallicRoughness"]["baseColorTexture"]["index"] = add_texture(file, source.sampler);
            }
        }
        for (const char* extension : {"KHR_materials_unlit", "KHR_texture_transform"}) {
            if (made.dump().find(extension) != std::string::npos && extensions_.insert(extension).second) {
                json_["extensionsUsed"].push_back(extension);
            }
        }
        json_["materials"].push_back(std::move(made));
        return place->second;
    }

    std::size_t add_texture(const std::string& file, int sampler) {
        nlohmann::json texture{{"source", json_["images"].size()}};
        json_["images"].push_back({{"uri", file}});
        if (sampler >= 0) {
            gltf_item(content_.samplers, sampler, "sampler");
            texture["sampler"] = json_["samplers"].size();
            json_["samplers"].push_back(pieces_.json_["samplers"][static_cast<std::size_t>(sampler)]);
        }
        json_["textures"].push_back(std::move(texture));
        return json_["textures"].size() - 1;
    }

    GltfPieces& pieces_;
    const tinygltf::Model& content_;
    nlohmann::json json_;
    std::string binary_;
    std::map<int, std::size_t> materials_;
    std::set<std::string> extensions_;
};

const std::vector<vec4>& GltfPieces::read(int accessor, const std::string& attribute) {
    const auto [place, is_new] = accessors_.try_emplace({accessor, attribute});
    if (is_new && attribute == "indices") {
        place->second = file_.read(accessor, {TINYGLTF_TYPE_SCALAR}, attribute);
    } else if (is_new && attribute == "COLOR_0") {
        place->second = file_.read(accessor, {TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4}, attribute);
    } else if (is_new) {
        const int type = attribute.starts_with("TEXCOORD_") ? TINYGLTF_TYPE_VEC2 : TINYGLTF_TYPE_VEC3;
        place->second = file_.read(accessor, {type}, attribute);
    }
    return place->second;
}

const std::string& GltfPieces::texture_file(int image) {
    const auto [place, is_new] = textures_.try_emplace(image);
    if (!is_new) {
        return place->second;
    }
    const tinygltf::Image& source = gltf_item(file_.content().images, image, "image");
    const bool is_a_file = !source.uri.empty() && !source.uri.starts_with("data:");
    const std::string name =
        is_a_file ? std::filesystem::path(source.uri).filename().string() : fmt::format("texture{}", image);
    try {
        const std::span<const unsigned char> view =
            source.uri.empty() ? file_.view_bytes(source.bufferView) : std::span<const unsigned char>{};
        const MapImage& picture = job_.pictures.embed(
            name, source.uri.empty() ? std::string(view.begin(), view.end()) : file_.fetch(source.uri),
            origin_);
        if (picture.is_usable()) {
            place->second = std::filesystem::path(job_.store.put(picture)).filename().string();
        }
    } catch (const GltfFault& fault) {
        job_.report.warnings.push_back(
            origin_.warning(fmt::format("the image {} cannot be used: {}", backticked(name), fault.cause)));
    }
    return place->second;
}

std::optional<Aabb> GltfPieces::bounds(std::span<const MeshUse> uses) {
    std::optional<Aabb> box;
    for (const MeshUse& use : uses) {
        for (const tinygltf::Primitive& primitive :
             gltf_item(file_.content().meshes, use.mesh, "mesh").primitives) {
            if (!has_triangles(primitive)) {
                job_.report.left_out.add("points and lines", 0);
                continue;
            }
            for (const vec4& vertex : read(primitive.attributes.at("POSITION"), "POSITION")) {
                const vec3 point{use.transform * vec4{vec3{vertex}, 1}};
                if (!(glm::length(point) < import_limits::coordinate)) {
                    throw GltfFault{fmt::format("mesh {} reaches over {} m from its node", use.mesh,
                                                import_limits::coordinate)};
                }
                box = merged(box.value_or(Aabb{point, point}), {point, point});
            }
        }
    }
    return box;
}

std::string GltfPieces::write(std::span<const MeshUse> uses) {
    std::string key;
    for (const MeshUse& use : uses) {
        append_bytes(key, use.mesh);
        for (int index = 0; index < 16; ++index) {
            append_bytes(key, use.transform[index / 4][index % 4]);
        }
    }
    std::string& path = written_[key];
    if (path.empty()) {
        Piece piece(*this);
        for (const MeshUse& use : uses) {
            piece.add(use);
        }
        const std::string& name = gltf_item(file_.content().meshes, uses.front().mesh, "mesh").name;
        path = job_.store.put(safe_file_name(name.empty() ? "mesh" : name) + ".glb", piece.bytes());
    }
    return path;
}

}  // namespace fulcrum::importing

#include "gltf_draft.hpp"

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/rig/gltf.hpp>

#include <stb_image_write.h>

#include <fstream>
#include <map>

namespace fulcrum::test {
namespace {

std::string word_bytes(std::size_t number) {
    const auto word = static_cast<std::uint32_t>(number);
    return {reinterpret_cast<const char*>(&word), sizeof word};
}

}  // namespace

GltfDraft::GltfDraft()
    : json_(Json::parse(R"({"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "nodes": [{"mesh": 0}],
                            "meshes": [{"primitives": [{}]}]})")) {
    const int corners = accessor("VEC3", {0, 0, 0, 1, 0, 0, 0, 1, 0});
    attribute("POSITION") = corners;
}

int GltfDraft::view(std::string_view bytes) {
    json_["bufferViews"].push_back(
        {{"buffer", 0}, {"byteOffset", buffer_.size()}, {"byteLength", bytes.size()}});
    buffer_ += bytes;
    buffer_.resize((buffer_.size() + 3) / 4 * 4);
    json_["buffers"][0]["byteLength"] = buffer_.size();
    return static_cast<int>(json_["bufferViews"].size()) - 1;
}

int GltfDraft::describe(int view, const std::string& type, int component, std::size_t numbers,
                        bool normalized) {
    const std::map<std::string, std::size_t> widths{
        {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    json_["accessors"].push_back({{"bufferView", view},
                                  {"type", type},
                                  {"componentType", component},
                                  {"count", numbers / widths.at(type)},
                                  {"normalized", normalized}});
    return static_cast<int>(json_["accessors"].size()) - 1;
}

void GltfDraft::shape(const std::vector<vec3>& points, const std::vector<Mesh::Corners>& triangles) {
    std::vector<float> numbers;
    for (const vec3 point : points) {
        numbers.insert(numbers.end(), {point.x, point.y, point.z});
    }
    std::vector<std::uint32_t> indices;
    for (const Mesh::Corners& corners : triangles) {
        indices.insert(indices.end(), corners.begin(), corners.end());
    }
    attribute("POSITION") = accessor("VEC3", numbers);
    primitive()["indices"] = accessor<std::uint32_t>("SCALAR", indices);
}

void GltfDraft::animate(const std::string& name, int node, const std::string& path,
                        const std::string& interpolation, const std::vector<float>& times,
                        const std::vector<float>& values) {
    Json clip{{"name", name}};
    clip["samplers"][0] = {{"input", accessor("SCALAR", times)},
                           {"output", accessor(path == "rotation" ? "VEC4" : "VEC3", values)},
                           {"interpolation", interpolation}};
    clip["channels"][0] = {{"sampler", 0}, {"target", {{"node", node}, {"path", path}}}};
    json_["animations"].push_back(clip);
}

std::string GltfDraft::glb() const {
    std::string text = json_.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const std::string chunks = word_bytes(text.size()) + "JSON" + text + word_bytes(buffer_.size()) +
                               std::string{"BIN\0", 4} + buffer_;
    return "glTF" + word_bytes(2) + word_bytes(12 + chunks.size()) + chunks;
}

std::string GltfDraft::gltf(const std::string& uri) const {
    Json copy = json_;
    copy["buffers"][0]["uri"] = uri;
    return copy.dump();
}

ModelShelf::ModelShelf() {
    std::filesystem::create_directories(folder() / "models");
}

void ModelShelf::put(const std::string& name, std::string_view bytes) const {
    std::filesystem::remove(folder() / name);
    std::ofstream{folder() / name, std::ios::binary} << bytes;
}

Model ModelShelf::load(std::string_view bytes) const {
    put("models/thing.glb", bytes);
    const Assets assets{folder(), folder()};
    return load_gltf(assets.resolve("models/thing.glb"), assets);
}

std::string ModelShelf::refusal(std::string_view bytes) const {
    try {
        load(bytes);
    } catch (const FileError& error) {
        CHECK(error.diagnostics().front().file.ends_with("thing.glb"));
        return error.diagnostics().front().cause;
    }
    return "accepted";
}

BoxSoup& BoxSoup::add(const Aabb& box, quat turn) {
    const auto first = static_cast<std::uint32_t>(points.size());
    for (const unsigned corner : {0, 1, 2, 3, 4, 5, 6, 7}) {
        const vec3 side{corner & 1U, (corner >> 1U) & 1U, corner >> 2U};
        points.push_back(box.centre() + turn * ((side - 0.5F) * box.size()));
    }
    using Quad = std::array<std::uint32_t, 4>;
    for (const auto& [a, b, c, d] : {Quad{0, 2, 3, 1}, Quad{4, 5, 7, 6}, Quad{0, 1, 5, 4}, Quad{2, 6, 7, 3},
                                     Quad{0, 4, 6, 2}, Quad{1, 3, 7, 5}}) {
        triangles.push_back({first + a, first + b, first + c});
        triangles.push_back({first + a, first + c, first + d});
    }
    return *this;
}

std::vector<vec3> points_of(const Model& model, const Clip* clip, float time) {
    LocalPose pose = model.skeleton.rest_pose();
    if (clip != nullptr) {
        clip->apply(time, pose);
    }
    return posed_points(model.posed_skin(model.skeleton.to_model(pose)));
}

std::string two_pixel_png() {
    const std::array<std::uint8_t, 8> pixels{255, 0, 0, 255, 0, 0, 255, 128};
    std::string png;
    const auto append = [](void* to, void* bytes, int size) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes),
                                              static_cast<std::size_t>(size));
    };
    stbi_write_png_to_func(append, &png, 2, 1, 4, pixels.data(), 0);
    return png;
}

}  // namespace fulcrum::test

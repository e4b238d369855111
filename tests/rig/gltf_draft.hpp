#pragma once

#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/rig/model.hpp>
#include <support/check.hpp>
#include <support/folders.hpp>

#include <nlohmann/json.hpp>

#include <string>
#include <type_traits>
#include <vector>

namespace fulcrum::test {

using Json = nlohmann::json;

/// A glTF file in the making. It starts with one node, whose mesh is the triangle (0, 0, 0), (1, 0, 0),
/// (0, 1, 0).
class GltfDraft {
public:
    GltfDraft();

    Json& operator[](const char* key) { return json_[key]; }
    Json& primitive() { return json_["meshes"][0]["primitives"][0]; }
    Json& attribute(const char* name) { return primitive()["attributes"][name]; }

    /// Each returns the index of what it adds.
    int view(std::string_view bytes);
    template <typename Number = float>
    int accessor(const std::string& type, const std::vector<std::type_identity_t<Number>>& numbers,
                 bool normalized = false) {
        const std::string_view bytes{reinterpret_cast<const char*>(numbers.data()),
                                     numbers.size() * sizeof(Number)};
        const int whole =
            5120 + 2 * static_cast<int>(sizeof(Number) - 1) + (std::is_signed_v<Number> ? 0 : 1);
        const int component = sizeof(Number) < 4 ? whole : std::is_integral_v<Number> ? 5125 : 5126;
        return describe(view(bytes), type, component, numbers.size(), normalized);
    }

    /// Gives the mesh these triangles instead.
    void shape(const std::vector<vec3>& points, const std::vector<Mesh::Corners>& triangles);
    /// Adds a clip of one channel.
    void animate(const std::string& name, int node, const std::string& path, const std::string& interpolation,
                 const std::vector<float>& times, const std::vector<float>& values);

    std::string glb() const;
    /// With its buffer at this URI.
    std::string gltf(const std::string& uri) const;
    const std::string& buffer() const { return buffer_; }

private:
    int describe(int view, const std::string& type, int component, std::size_t numbers, bool normalized);

    Json json_;
    std::string buffer_;
};

/// A folder of assets, inside another that they must not reach.
class ModelShelf {
public:
    ModelShelf();

    std::filesystem::path folder() const { return scratch_.path() / "project"; }
    void put(const std::string& name, std::string_view bytes) const;

    Model load(const GltfDraft& draft) const { return load(draft.glb()); }
    Model load(std::string_view bytes) const;
    /// The message with which it is refused, or "accepted".
    std::string refusal(const GltfDraft& draft) const { return refusal(draft.glb()); }
    std::string refusal(std::string_view bytes) const;

private:
    ScratchFolder scratch_;
};

/// The triangles of boxes.
struct BoxSoup {
    std::vector<vec3> points;
    std::vector<Mesh::Corners> triangles;

    BoxSoup& add(const Aabb& box, quat turn = no_rotation);
};

/// The vertices, with a clip applied if there is one.
std::vector<vec3> points_of(const Model& model, const Clip* clip = nullptr, float time = 0);

/// A PNG of two pixels: red, and half-transparent blue.
std::string two_pixel_png();

}  // namespace fulcrum::test

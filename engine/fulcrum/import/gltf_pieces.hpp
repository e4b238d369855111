#pragma once

#include <fulcrum/import/draft.hpp>
#include <fulcrum/rig/gltf_file.hpp>

#include <nlohmann/json.hpp>

namespace fulcrum::importing {

/// A mesh of a scene, and what takes its vertices into a piece's frame.
struct MeshUse {
    int mesh = 0;
    mat4 transform{1};
};

/// Cuts a scene into .glb files that entities can each use. They share their textures, and pieces that are
/// alike share a file. It all throws GltfFault or FileError.
class GltfPieces {
public:
    /// `json` is the file's, as `parse_gltf_json` leaves it.
    GltfPieces(detail::GltfFile& file, nlohmann::json json, const Job& job, const Origin& origin)
        : file_(file), json_(std::move(json)), job_(job), origin_(origin) {}

    /// Nothing if they have no triangles.
    std::optional<Aabb> bounds(std::span<const MeshUse> uses);

    /// Its path from the level's folder.
    std::string write(std::span<const MeshUse> uses);

private:
    class Piece;

    const std::vector<vec4>& read(int accessor, const std::string& attribute);
    const std::string& texture_file(int image);

    detail::GltfFile& file_;
    nlohmann::json json_;
    const Job& job_;
    Origin origin_;
    std::map<std::pair<int, std::string>, std::vector<vec4>> accessors_;
    std::map<int, std::string> textures_;
    std::map<std::string, std::string> written_;
    std::size_t bytes_ = 0;
};

}  // namespace fulcrum::importing

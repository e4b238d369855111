#pragma once

#include <fulcrum/rig/gltf_file.hpp>

namespace fulcrum::detail {

/// Which of a file's nodes became which bones.
struct GltfNodes {
    std::vector<BoneIndex> bone_of_node;
    std::vector<int> shown;  ///< The nodes of the scene.
};

/// Gives an empty skeleton a bone for each node.
GltfNodes read_gltf_nodes(const tinygltf::Model& content, Skeleton& skeleton);

/// Gives a model, which has its skeleton, its skin and bindings.
void read_gltf_meshes(GltfFile& file, const GltfNodes& nodes, Model& model);

}  // namespace fulcrum::detail

#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/gltf_finishes.hpp>
#include <fulcrum/rig/gltf_meshes.hpp>

#include <glm/matrix.hpp>

#include <algorithm>
#include <numeric>

namespace fulcrum::detail {
namespace {

/// A run of the model's bindings.
struct JointRun {
    std::size_t first = 0;
    std::size_t count = 0;
};

struct Influence {
    float weight = 0;
    std::uint16_t joint = 0;
};

void check_limit(std::size_t count, std::size_t limit, std::string_view what) {
    if (count > limit) {
        throw GltfFault{fmt::format("the model has over {} {}", limit, what)};
    }
}

/// Three corners to a triangle, from any mode that has triangles.
std::vector<std::uint32_t> triangle_list(const std::vector<std::uint32_t>& corners, int mode) {
    std::vector<std::uint32_t> list;
    for (std::size_t at = 0; at + 2 < corners.size(); at += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            list.insert(list.end(), {corners[at + 1], corners[at + 2], corners[0]});
        } else {
            const std::size_t odd = mode == TINYGLTF_MODE_TRIANGLE_STRIP ? at % 2 : 0;
            list.insert(list.end(), {corners[at], corners[at + 1 + odd], corners[at + 2 - odd]});
        }
    }
    return list;
}

/// Gives each triangle corners of its own, with its own normal.
void make_faceted(std::vector<SkinVertex>& vertices, std::vector<std::uint32_t>& indices) {
    std::vector<SkinVertex> corners;
    corners.reserve(indices.size());
    for (std::size_t first = 0; first < indices.size(); first += 3) {
        const vec3 origin = vertices[indices[first]].position;
        const vec3 area = glm::cross(vertices[indices[first + 1]].position - origin,
                                     vertices[indices[first + 2]].position - origin);
        for (std::size_t corner = first; corner < first + 3; ++corner) {
            corners.emplace_back(vertices[indices[corner]]).normal = direction_or(area, y_axis);
        }
    }
    vertices = std::move(corners);
    std::iota(indices.begin(), indices.end(), 0);
}

/// Puts an influence among a vertex's four, if it is stronger than one of them.
void add_influence(SkinVertex& vertex, Influence influence) {
    for (int slot = 0; slot < 4; ++slot) {
        if (influence.weight > vertex.weights[slot]) {
            std::swap(influence.weight, vertex.weights[slot]);
            std::swap(influence.joint, vertex.joints[slot]);
        }
    }
}

class MeshReader {
public:
    MeshReader(GltfFile& file, const GltfNodes& nodes, Model& model)
        : file_(file), nodes_(nodes), model_(model), finishes_(file),
          rest_(model.skeleton.to_model(model.skeleton.rest_pose())) {}

    void add_node(int index) {
        const tinygltf::Node& node = gltf_item(file_.content().nodes, index, "node");
        if (node.mesh < 0) {
            return;
        }
        const tinygltf::Mesh& mesh = gltf_item(file_.content().meshes, node.mesh, "mesh");
        const BoneIndex bone = nodes_.bone_of_node[static_cast<std::size_t>(index)];
        std::optional<JointRun> rigid;
        try {
            for (const tinygltf::Primitive& primitive : mesh.primitives) {
                const bool skinned = node.skin >= 0 && primitive.attributes.contains("JOINTS_0");
                if (!skinned && !rigid) {
                    rigid = JointRun{model_.bindings.size(), 1};
                    model_.bindings.push_back({bone});
                }
                const JointRun joints = skinned ? joints_of(node.skin) : *rigid;
                check_limit(model_.bindings.size(), model_limits::joints, "joints");
                add_primitive(primitive, node.weights.empty() ? mesh.weights : node.weights, joints, skinned);
            }
        } catch (const GltfFault& fault) {
            const std::string name = mesh.name.empty() ? std::to_string(node.mesh) : backticked(mesh.name);
            throw GltfFault{fmt::format("in mesh {}: {}", name, fault.cause)};
        }
    }

    Skin finish() && {
        if (skin_.indices.empty()) {
            throw GltfFault{"its scene has no triangles; a file of animations alone cannot be used"};
        }
        skin_.measure_joints(model_.bindings.size());
        return std::move(skin_);
    }

private:
    JointRun joints_of(int index) {
        if (const auto known = skins_.find(index); known != skins_.end()) {
            return known->second;
        }
        const tinygltf::Skin& skin = gltf_item(file_.content().skins, index, "skin");
        const bool has_matrices = skin.inverseBindMatrices >= 0;
        const std::vector<vec4> columns =
            has_matrices ? file_.read(skin.inverseBindMatrices, {TINYGLTF_TYPE_MAT4}, "inverse bind matrices")
                         : std::vector<vec4>{};
        if (skin.joints.empty() || (has_matrices && columns.size() < 4 * skin.joints.size())) {
            throw GltfFault{fmt::format("skin {} has {} joints and {} inverse bind matrices", index,
                                        skin.joints.size(), columns.size() / 4)};
        }
        const JointRun run{model_.bindings.size(), skin.joints.size()};
        for (std::size_t joint = 0; joint < run.count; ++joint) {
            Binding binding{gltf_item(nodes_.bone_of_node, skin.joints[joint], "node")};
            for (int column = 0; has_matrices && column < 4; ++column) {
                binding.inverse_bind[column] = vec4{vec3{columns[4 * joint + column]}, column == 3 ? 1 : 0};
            }
            model_.bindings.push_back(binding);
        }
        return skins_[index] = run;
    }

    /// Empty if there is none.
    std::vector<vec4> attribute(const std::map<std::string, int>& attributes, const std::string& name,
                                std::initializer_list<int> types, std::size_t count) {
        const auto found = attributes.find(name);
        if (found == attributes.end()) {
            return {};
        }
        std::vector<vec4> values = file_.read(found->second, types, name);
        if (values.size() != count) {
            throw GltfFault{fmt::format("{} has {} elements for {} vertices", name, values.size(), count)};
        }
        return values;
    }

    std::vector<SkinVertex> read_vertices(const tinygltf::Primitive& primitive,
                                          const std::vector<double>& morphs, const GltfFinish& finish) {
        const auto& attributes = primitive.attributes;
        const std::vector<vec4> positions =
            file_.read(attributes.at("POSITION"), {TINYGLTF_TYPE_VEC3}, "POSITION");
        const std::size_t count = positions.size();
        check_limit(skin_.vertices.size() + count, model_limits::vertices, "vertices");
        const auto normals = attribute(attributes, "NORMAL", {TINYGLTF_TYPE_VEC3}, count);
        const auto uvs =
            attribute(attributes, fmt::format("TEXCOORD_{}", finish.uv_set), {TINYGLTF_TYPE_VEC2}, count);
        const auto colors = attribute(attributes, "COLOR_0", {TINYGLTF_TYPE_VEC3, TINYGLTF_TYPE_VEC4}, count);

        std::vector<SkinVertex> vertices(count);
        for (std::size_t index = 0; index < count; ++index) {
            vertices[index] = {.position = vec3{positions[index]},
                               .normal =
                                   normals.empty() ? y_axis : direction_or(vec3{normals[index]}, y_axis),
                               .uv = uvs.empty() ? vec2{0} : finish.uv_transform * vec3{vec2{uvs[index]}, 1},
                               .color = colors.empty() ? vec4{1} : glm::clamp(colors[index], 0.0F, 1.0F)};
        }
        for (std::size_t target = 0; target < std::min(morphs.size(), primitive.targets.size()); ++target) {
            const auto weight = static_cast<float>(morphs[target]);
            const auto shifts =
                weight != 0 ? attribute(primitive.targets[target], "POSITION", {TINYGLTF_TYPE_VEC3}, count)
                            : std::vector<vec4>{};
            for (std::size_t index = 0; index < shifts.size(); ++index) {
                vertices[index].position += vec3{shifts[index]} * weight;
            }
        }
        return vertices;
    }

    /// The strongest four, from however many sets there are.
    void read_influences(const tinygltf::Primitive& primitive, JointRun run,
                         std::vector<SkinVertex>& vertices) {
        for (int set = 0; primitive.attributes.contains(fmt::format("JOINTS_{}", set)); ++set) {
            const auto read_set = [&](std::string_view name) {
                return attribute(primitive.attributes, fmt::format("{}_{}", name, set), {TINYGLTF_TYPE_VEC4},
                                 vertices.size());
            };
            const std::vector<vec4> joints = read_set("JOINTS");
            const std::vector<vec4> weights = read_set("WEIGHTS");
            if (weights.size() != joints.size()) {
                throw GltfFault{fmt::format("it has JOINTS_{0} but no WEIGHTS_{0}", set)};
            }
            for (std::size_t index = 0; index < 4 * vertices.size(); ++index) {
                const float joint = joints[index / 4][static_cast<int>(index % 4)];
                const float weight = std::min(weights[index / 4][static_cast<int>(index % 4)], 1e6F);
                if (weight <= 0) {
                    continue;
                }
                if (joint < 0 || joint >= static_cast<float>(run.count)) {
                    throw GltfFault{
                        fmt::format("the index of joint {} is out of range: there are {}", joint, run.count)};
                }
                add_influence(
                    vertices[index / 4],
                    {weight, static_cast<std::uint16_t>(run.first + static_cast<std::size_t>(joint))});
            }
        }
    }

    void bind(const tinygltf::Primitive& primitive, JointRun run, bool skinned,
              std::vector<SkinVertex>& vertices) {
        for (SkinVertex& vertex : vertices) {
            vertex.joints.fill(static_cast<std::uint16_t>(run.first));
            vertex.weights = vec4{0};
        }
        if (skinned) {
            read_influences(primitive, run, vertices);
        }
        for (SkinVertex& vertex : vertices) {
            const float total = glm::dot(vertex.weights, vec4{1});
            vertex.weights = total > 0 ? vertex.weights / total : vec4{1, 0, 0, 0};
        }
    }

    std::vector<std::uint32_t> read_corners(const tinygltf::Primitive& primitive, std::size_t count) {
        std::vector<std::uint32_t> corners;
        const auto indices = primitive.attributes.find("indices");
        if (indices == primitive.attributes.end()) {
            corners.resize(count);
            std::iota(corners.begin(), corners.end(), 0);
            return corners;
        }
        for (const vec4& index : file_.read(indices->second, {TINYGLTF_TYPE_SCALAR}, "indices")) {
            if (index.x < 0 || index.x >= static_cast<float>(count)) {
                throw GltfFault{
                    fmt::format("the index of vertex {} is out of range: there are {}", index.x, count)};
            }
            corners.push_back(static_cast<std::uint32_t>(index.x));
        }
        return corners;
    }

    void add_primitive(const tinygltf::Primitive& primitive, const std::vector<double>& morphs,
                       JointRun joints, bool skinned) {
        if (primitive.mode > TINYGLTF_MODE_TRIANGLE_FAN) {
            throw GltfFault{fmt::format("{} is not a primitive's mode", primitive.mode)};
        }
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
            file_.warn("its points and lines are not drawn");
            return;
        }
        const GltfFinish finish = finishes_.finish(primitive.material);
        std::vector<SkinVertex> vertices = read_vertices(primitive, morphs, finish);
        bind(primitive, joints, skinned, vertices);
        std::vector<std::uint32_t> indices =
            triangle_list(read_corners(primitive, vertices.size()), primitive.mode);
        check_limit((skin_.indices.size() + indices.size()) / 3, model_limits::triangles, "triangles");
        if (indices.empty()) {
            return;
        }
        if (!primitive.attributes.contains("NORMAL")) {
            make_faceted(vertices, indices);
            check_limit(skin_.vertices.size() + vertices.size(), model_limits::vertices, "vertices");
        }

        // A mirrored part winds the other way round.
        const Binding& binding = model_.bindings[vertices.front().joints[0]];
        if (glm::determinant(glm::dmat4{rest_[binding.bone] * binding.inverse_bind}) < 0) {
            std::ranges::reverse(indices);
        }
        if (skin_.patches.empty() || last_material_ != primitive.material) {
            skin_.patches.push_back({static_cast<std::uint32_t>(skin_.indices.size()), 0, finish.finish});
            last_material_ = primitive.material;
        }
        skin_.patches.back().count += static_cast<std::uint32_t>(indices.size());
        for (const std::uint32_t index : indices) {
            skin_.indices.push_back(static_cast<std::uint32_t>(skin_.vertices.size()) + index);
        }
        skin_.vertices.insert(skin_.vertices.end(), vertices.begin(), vertices.end());
    }

    GltfFile& file_;
    const GltfNodes& nodes_;
    Model& model_;
    GltfFinishes finishes_;
    ModelPose rest_;
    Skin skin_;
    std::map<int, JointRun> skins_;
    int last_material_ = -1;
};

}  // namespace

void read_gltf_meshes(GltfFile& file, const GltfNodes& nodes, Model& model) {
    MeshReader reader{file, nodes, model};
    for (const int node : nodes.shown) {
        reader.add_node(node);
    }
    model.skin = std::make_shared<const Skin>(std::move(reader).finish());
}

}  // namespace fulcrum::detail

#include <fulcrum/base/text.hpp>
#include <fulcrum/import/footing.hpp>
#include <fulcrum/import/gltf_level.hpp>
#include <fulcrum/import/gltf_pieces.hpp>
#include <fulcrum/level/fields.hpp>
#include <fulcrum/rig/gltf_json.hpp>
#include <fulcrum/rig/gltf_meshes.hpp>
#include <fulcrum/rig/name_words.hpp>

#include <algorithm>

namespace fulcrum::importing {
namespace {

/// Noise in the last digits would keep copies of a mesh from sharing a file.
mat4 without_noise(mat4 matrix) {
    const float size =
        std::max({glm::length(matrix[0]), glm::length(matrix[1]), glm::length(matrix[2]), 1e-12F});
    const float step = std::exp2(std::floor(std::log2(size)) - 14);
    for (int column = 0; column < 3; ++column) {
        matrix[column] = glm::round(matrix[column] / step) * step + 0.0F;
    }
    matrix[3] = glm::round(matrix[3] * 8192.0F) / 8192.0F + 0.0F;
    return matrix;
}

Value::Map pose_fields(const Pose& pose) {
    Value::Map fields{{"at", rounded(pose.position)}};
    const vec3 angles = degrees_from_rotation(pose.rotation);
    const Value rotation = Value::List{rounded(angles.x, 3), rounded(angles.y, 3), rounded(angles.z, 3)};
    if (rotation != rounded(vec3{0})) {
        fields.emplace_back("rotation", rotation);
    }
    return fields;
}

class SceneBuilder {
public:
    /// `tree` is the file's JSON, which alone has the extras and the lines.
    SceneBuilder(Draft& draft, detail::GltfFile& file, const Tree& tree, GltfPieces& pieces,
                 double units_per_metre)
        : draft_(draft), content_(file.content()), tree_(tree), pieces_(pieces),
          nodes_(detail::read_gltf_nodes(content_, skeleton_)),
          frames_(skeleton_.to_model(
              skeleton_.rest_pose(),
              to_matrix(Transform{.scale = vec3{static_cast<float>(1 / units_per_metre)}}))) {}

    void build() {
        std::set<int> tops(nodes_.shown.begin(), nodes_.shown.end());
        for (const int node : nodes_.shown) {
            for (const int child : node_at(node).children) {
                tops.erase(child);
            }
        }
        // A chain of thousands of nodes is too deep to recurse into.
        std::vector<std::pair<int, Role>> waiting;
        std::for_each(tops.rbegin(), tops.rend(), [&](int top) { waiting.emplace_back(top, Role{}); });
        while (!waiting.empty()) {
            const auto [node, inherited] = std::move(waiting.back());
            waiting.pop_back();
            if (const std::optional<Role> passed_on = add_node(node, inherited)) {
                const std::vector<int>& children = node_at(node).children;
                std::for_each(children.rbegin(), children.rend(),
                              [&](int child) { waiting.emplace_back(child, *passed_on); });
            }
        }
        list_the_rest();
        draft_.drop_invalid();
        stand_characters(draft_, {.region = region_.value_or(Aabb{}), .stride = 0.5F});
    }

private:
    const tinygltf::Node& node_at(int index) const {
        return detail::gltf_item(content_.nodes, index, "node");
    }
    const mat4& frame_at(int node) const {
        return frames_[nodes_.bone_of_node[static_cast<std::size_t>(node)]];
    }
    const Tree& written_at(int node) const { return tree_.items_of("nodes")[static_cast<std::size_t>(node)]; }

    Labels labels_of(int node) const {
        Labels labels{.what = "node", .name = node_at(node).name, .origin = written_at(node).origin};
        if (const Tree* extras = written_at(node).find("extras");
            extras != nullptr && extras->is<Tree::Members>()) {
            labels.properties = *extras->value().get_if<Value::Map>();
        }
        return labels;
    }

    /// Returns the role that its children have by default, or nothing if they are dealt with.
    std::optional<Role> add_node(int node, const Role& inherited) {
        const Labels labels = labels_of(node);
        Role role = draft_.job.mapping.find(labels);
        role = role ? role : guess_role(labels);
        // "Rock" under "Background" is still scenery.
        if (!role || (inherited && !role.is_asked && !role.is_specific() && !guess_by_properties(labels))) {
            role = inherited ? inherited : role;
        }
        const bool has_mesh = node_at(node).mesh >= 0;
        const bool is_prop = !role.kind().empty() && !role.is_ground();
        // "Coins" holds coins, but "Coin" is made of its parts.
        const std::vector<std::string> words = NameWords(labels.name).words();
        const bool is_plural = !words.empty() && words.back().ends_with('s');
        if (!has_mesh && is_prop && is_plural && !node_at(node).children.empty()) {
            return role;
        }
        if (role.name == role::skip || is_prop) {
            draft_.note_guess(role);
            if (is_prop) {
                add_prop(node, labels, role);
            }
            return std::nullopt;
        }
        if (has_mesh) {
            add_mesh(node, labels, role ? role : Role{std::string(role::solid), "a mesh with no other role"});
        } else if (node_at(node).children.empty()) {
            note_empty(node, labels);
        } else {
            draft_.fields_for({}, {&labels});
        }
        return role;
    }

    void note_empty(int node, const Labels& labels) {
        const Tree* extensions = written_at(node).find("extensions");
        if (extensions != nullptr && extensions->is<Tree::Members>() &&
            extensions->find("KHR_lights_punctual") != nullptr) {
            draft_.job.report.left_out.add("the light " + backticked(labels.name));
        } else if (written_at(node).find("camera") != nullptr) {
            draft_.job.report.left_out.add("the camera " + backticked(labels.name));
        } else {
            draft_.job.report.left_out.add(subject_of(labels) + ", which has no mesh and no role");
        }
    }

    Pose pose_of(int node) const {
        const Pose pose = frame_of(frame_at(node));
        const bool is_turned = std::abs(glm::length(pose.rotation) - 1) < 1e-3F;
        return {pose.position, is_turned ? pose.rotation : no_rotation};
    }

    /// The node's mesh, and with `whole` those under it, in the frame of a pose.
    std::vector<MeshUse> meshes_of(int top, const Pose& pose, bool whole) const {
        std::vector<MeshUse> uses;
        for (std::vector<int> waiting{top}; !waiting.empty();) {
            const int node = waiting.back();
            waiting.pop_back();
            if (node_at(node).mesh >= 0) {
                uses.push_back(
                    {node_at(node).mesh, without_noise(to_matrix(inverse(pose)) * frame_at(node))});
            }
            if (whole) {
                waiting.insert(waiting.end(), node_at(node).children.begin(), node_at(node).children.end());
            }
        }
        return uses;
    }

    static std::string name_of(const Labels& labels, const Role& role) {
        return labels.name.empty() ? role.name : labels.name;
    }

    void add_mesh(int node, const Labels& labels, const Role& role) {
        const Pose pose = pose_of(node);
        const std::vector<MeshUse> uses = meshes_of(node, pose, false);
        const std::optional<Aabb> box = pieces_.bounds(uses);
        if (!box) {
            draft_.job.report.left_out.add(subject_of(labels) + ", which has no triangles");
            return;
        }
        draft_.note_guess(role);
        Value::Map fields = pose_fields(pose);
        if (role.is_ground()) {
            append(fields, {{"shape", "mesh"}, {"file", pieces_.write(uses)}});
            for (int corner = 0; corner < 8; ++corner) {
                const vec3 point = pose.to_world(
                    glm::mix(box->low, box->high, vec3{corner & 1, (corner >> 1) & 1, corner >> 2}));
                region_ = merged(region_.value_or(Aabb{point, point}), {point, point});
            }
        } else {
            fields.emplace_back("model", pieces_.write(uses));
        }
        if (role.name == role::one_way) {
            fields.emplace_back("one_way", true);
        }
        if (role.is_ground() && NameWords(labels.name).has_any({"colonly", "collider", "invisible"})) {
            fields.emplace_back("visible", false);
        }
        append(fields, draft_.fields_for(role, {&labels}));
        draft_.add(name_of(labels, role), role.is_ground() ? "block" : "model", fields);
    }

    void add_prop(int node, const Labels& labels, const Role& role) {
        const KindTable& table = *draft_.job.kinds.find(role.kind());
        Pose pose = pose_of(node);
        const std::vector<MeshUse> uses = meshes_of(node, pose, true);
        const std::optional<Aabb> box = pieces_.bounds(uses);
        const bool is_character = role.name == "player" || role.name == "walker";
        const bool is_mesh = box && table.find_field("triangles") != nullptr;
        const FieldSpec* size = table.find_field("size");
        const bool has_size = size != nullptr && size->type == FieldType::vector;
        // What stays as it is keeps its meshes, and what comes and goes takes our look.
        const bool keeps_look = box && !is_mesh &&
                                (role.name == "goal" || role.name == "hazard" || role.name == "ladder" ||
                                 role.name == "checkpoint" || role.name == "bounce_pad");
        Value::Map more;
        if (is_mesh) {
            more = {{"shape", "mesh"}, {"file", pieces_.write(uses)}};
        } else if (is_character) {
            pose = {pose.to_world(box ? vec3{box->centre().x, box->low.y, box->centre().z} : vec3{0})};
        } else if (box && has_size) {
            pose.position = pose.to_world(box->centre());
            more = {{"size", rounded(glm::max(box->size(), 0.1F))}};
        } else if (has_size && role.name != "coin") {
            pose.position.y += to_vector(size->fallback).y / 2;  // It stands on its node.
        }
        Value::Map fields = pose_fields(pose);
        append(fields, more);
        if (keeps_look) {
            fields.emplace_back("visible", false);
        } else if (box && !is_mesh) {
            draft_.job.report.left_out.add(
                fmt::format("the mesh of a {}, which has our own look", role.name));
        }
        append(fields, draft_.fields_for(role, {&labels}));
        const std::string name =
            draft_.add(role.name == "player" ? "hero" : name_of(labels, role), role.kind(), fields);
        if (keeps_look) {
            draft_.add(name + "_look", "model",
                       {{"parent", name}, {"at", rounded(-box->centre())}, {"model", pieces_.write(uses)}});
        }
    }

    void list_the_rest() {
        Remarks& left_out = draft_.job.report.left_out;
        for (const tinygltf::Animation& animation : content_.animations) {
            left_out.add("the animation " + backticked(animation.name));
        }
        if (!content_.skins.empty()) {
            left_out.add("a skin: its meshes are taken as they were modelled", content_.skins.size());
        }
        if (const std::size_t unseen = content_.nodes.size() - nodes_.shown.size(); unseen > 0) {
            left_out.add("a node that is not in the default scene", unseen);
        }
        for (const tinygltf::Mesh& mesh : content_.meshes) {
            if (!mesh.primitives.empty() && !mesh.primitives.front().targets.empty()) {
                left_out.add("the morph targets of mesh " + backticked(mesh.name));
            }
        }
        for (const Tree& material : tree_.items_of("materials")) {
            for (const char* texture : {"normalTexture", "occlusionTexture", "emissiveTexture"}) {
                if (material.find(texture) != nullptr) {
                    left_out.add(fmt::format("a material's `{}`", texture));
                }
            }
        }
    }

    Draft& draft_;
    const tinygltf::Model& content_;
    const Tree& tree_;
    GltfPieces& pieces_;
    Skeleton skeleton_;
    detail::GltfNodes nodes_;
    ModelPose frames_;
    std::optional<Aabb> region_;
};

}  // namespace

void build_gltf_level(Draft& draft, double units_per_metre) {
    const std::string& name = *draft.origin().file;
    const std::filesystem::path path = true_path(name);
    try {
        // Its buffers and textures may lie anywhere, as they are about to be copied in.
        const Assets anywhere(path.parent_path(), path.root_path());
        const std::string bytes = read_file(name, model_limits::bytes);
        const std::string_view text = detail::split_gltf(bytes).json;
        const Tree tree = parse_json_tree(text, name);
        detail::GltfFile file(path, anywhere);
        if (tree.items_of("nodes").size() != file.content().nodes.size()) {
            tree.origin.fail("`nodes` is written twice");
        }
        GltfPieces pieces(file, detail::parse_gltf_json(text), draft.job, draft.origin());
        SceneBuilder(draft, file, tree, pieces, units_per_metre).build();
    } catch (const detail::GltfFault& fault) {
        draft.origin().fail("it cannot be used: " + fault.cause);
    }
}

}  // namespace fulcrum::importing

#include <fulcrum/base/diagnostic.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/gltf_meshes.hpp>

#include <algorithm>
#include <set>

namespace fulcrum {
namespace {

using detail::gltf_item;
using detail::GltfFault;
using detail::GltfFile;
using detail::GltfNodes;

/// Hands out names that are printable and that differ.
class NameGiver {
public:
    std::string give(const std::string& wanted, std::string_view kind) {
        const std::string stem =
            wanted.empty() ? fmt::format("{}{}", kind, given_.size()) : printable(wanted);
        const bool is_free = !given_.contains(stem);
        std::string name = is_free ? stem : fmt::format("{}.{}", stem, given_.size());
        while (!given_.insert(name).second) {
            name += '_';
        }
        return name;
    }

private:
    std::set<std::string> given_;
};

Transform rest_of(const tinygltf::Node& node) {
    const auto vector = [](const std::vector<double>& numbers, std::size_t first = 0) {
        return vec3{numbers[first], numbers[first + 1], numbers[first + 2]};
    };
    if (const std::vector<double>& matrix = node.matrix; !matrix.empty()) {
        return to_transform({vec4{vector(matrix, 0), 0}, vec4{vector(matrix, 4), 0},
                             vec4{vector(matrix, 8), 0}, vec4{vector(matrix, 12), 1}});
    }
    Transform rest;
    if (!node.translation.empty()) {
        rest.translation = vector(node.translation);
    }
    if (!node.rotation.empty()) {
        rest.rotation = glm::normalize(quat{static_cast<float>(node.rotation[3]), vector(node.rotation)});
    }
    if (!node.scale.empty()) {
        rest.scale = vector(node.scale);
    }
    return rest;
}

/// Each node's parent, or -1.
std::vector<int> parents_of(const std::vector<tinygltf::Node>& nodes) {
    std::vector<int> parents(nodes.size(), -1);
    for (std::size_t node = 0; node < nodes.size(); ++node) {
        for (const int child : nodes[node].children) {
            if (gltf_item(parents, child, "node") >= 0) {
                throw GltfFault{fmt::format("node {} has two parents, or is in a cycle", child)};
            }
            parents[static_cast<std::size_t>(child)] = static_cast<int>(node);
        }
    }
    return parents;
}

/// The nodes of the default scene; of the first if none is the default; and all of them if there is no scene.
std::vector<int> shown_nodes(const tinygltf::Model& content, const GltfNodes& nodes,
                             const Skeleton& skeleton) {
    std::vector<bool> is_shown(skeleton.bones.size(), content.scenes.empty());
    if (!content.scenes.empty()) {
        for (const int top : gltf_item(content.scenes, std::max(content.defaultScene, 0), "scene").nodes) {
            is_shown[gltf_item(nodes.bone_of_node, top, "node")] = true;
        }
    }
    for (BoneIndex bone = 0; bone < is_shown.size(); ++bone) {
        const std::optional<BoneIndex> parent = skeleton.bones[bone].parent;
        is_shown[bone] = is_shown[bone] || (parent && is_shown[*parent]);
    }
    std::vector<int> shown;
    for (std::size_t node = 0; node < content.nodes.size(); ++node) {
        if (is_shown[nodes.bone_of_node[node]]) {
            shown.push_back(static_cast<int>(node));
        }
    }
    return shown;
}

Channel::Curve curve_of(const std::string& interpolation) {
    if (interpolation == "LINEAR") {
        return Channel::Curve::linear;
    }
    if (interpolation == "STEP") {
        return Channel::Curve::step;
    }
    if (interpolation == "CUBICSPLINE") {
        return Channel::Curve::cubic;
    }
    throw GltfFault{fmt::format("{} is not an interpolation", backticked(interpolation))};
}

std::optional<Channel::Target> target_of(const std::string& path) {
    if (path == "translation") {
        return Channel::Target::translation;
    }
    if (path == "rotation") {
        return Channel::Target::rotation;
    }
    return path == "scale" ? std::optional{Channel::Target::scale} : std::nullopt;
}

void read_keys(GltfFile& file, const tinygltf::AnimationSampler& sampler, Channel& channel) {
    constexpr float greatest = 1e9F;
    for (const vec4& time : file.read(sampler.input, {TINYGLTF_TYPE_SCALAR}, "times")) {
        channel.times.push_back(time.x);
    }
    const bool turns = channel.target == Channel::Target::rotation;
    channel.values = file.read(sampler.output, {turns ? TINYGLTF_TYPE_VEC4 : TINYGLTF_TYPE_VEC3}, "values");
    const std::size_t per_key = channel.curve == Channel::Curve::cubic ? 3 : 1;
    if (channel.times.empty() || channel.values.size() != per_key * channel.times.size()) {
        throw GltfFault{
            fmt::format("a channel has {} times and {} values", channel.times.size(), channel.values.size())};
    }
    if (!std::ranges::is_sorted(channel.times)) {
        throw GltfFault{"a channel's times do not rise"};
    }
    const auto is_huge = [](const vec4& value) { return glm::length(value) > greatest; };
    if (std::max(-channel.times.front(), channel.times.back()) > greatest ||
        std::ranges::any_of(channel.values, is_huge)) {
        throw GltfFault{"a channel has a number beyond ±1e9"};
    }
}

Clip read_clip(GltfFile& file, const tinygltf::Animation& animation, const GltfNodes& nodes) {
    Clip clip;
    for (const tinygltf::AnimationChannel& written : animation.channels) {
        const std::optional<Channel::Target> target = target_of(written.target_path);
        if (!target) {
            file.warn(fmt::format("its animations of {} are not played", backticked(written.target_path)));
            continue;
        }
        const tinygltf::AnimationSampler& sampler = gltf_item(animation.samplers, written.sampler, "sampler");
        Channel channel{gltf_item(nodes.bone_of_node, written.target_node, "node"), *target,
                        curve_of(sampler.interpolation)};
        read_keys(file, sampler, channel);
        clip.duration = std::max(clip.duration, channel.times.back());
        clip.channels.push_back(std::move(channel));
    }
    return clip;
}

/// Numbers that are each in range can still multiply to one that is not.
void check_extent(const Model& model) {
    const ModelPose rest = model.skeleton.to_model(model.skeleton.rest_pose());
    const std::vector<vec3> points = posed_points(model.posed_skin(rest));
    const auto is_near = [](vec3 point) { return glm::length(point) < 1e9F; };
    if (!std::ranges::all_of(points, is_near) ||
        !std::ranges::all_of(rest, [&](const mat4& frame) { return is_near(vec3{frame[3]}); })) {
        throw GltfFault{"a vertex or a node is over 1e9 units from its origin"};
    }
    if (std::ranges::all_of(points,
                            [&](vec3 point) { return glm::distance(point, points.front()) < 1e-9F; })) {
        throw GltfFault{"it has no size: all its vertices are in one place"};
    }
}

Model read_model(GltfFile& file) {
    Model model;
    const GltfNodes nodes = detail::read_gltf_nodes(file.content(), model.skeleton);
    detail::read_gltf_meshes(file, nodes, model);
    check_extent(model);
    NameGiver names;
    for (const tinygltf::Animation& animation : file.content().animations) {
        const std::string name = names.give(animation.name, "clip");
        try {
            model.clips.push_back(read_clip(file, animation, nodes));
        } catch (const GltfFault& fault) {
            throw GltfFault{fmt::format("in animation {}: {}", backticked(name), fault.cause)};
        }
        model.clips.back().name = name;
    }
    model.warnings = file.warnings();
    model.measure();
    return model;
}

}  // namespace

GltfNodes detail::read_gltf_nodes(const tinygltf::Model& content, Skeleton& skeleton) {
    const std::vector<tinygltf::Node>& all = content.nodes;
    if (all.size() > model_limits::nodes) {
        throw GltfFault{fmt::format("the model has over {} nodes", model_limits::nodes)};
    }
    const std::vector<int> parents = parents_of(all);
    std::vector<int> waiting;
    for (int node = static_cast<int>(all.size()) - 1; node >= 0; --node) {
        if (parents[static_cast<std::size_t>(node)] < 0) {
            waiting.push_back(node);
        }
    }
    // What is never reached from a root keeps the index that no bone has.
    GltfNodes nodes{.bone_of_node = std::vector<BoneIndex>(all.size(), all.size())};
    NameGiver names;
    while (!waiting.empty()) {
        const auto index = static_cast<std::size_t>(waiting.back());
        waiting.pop_back();
        const tinygltf::Node& node = all[index];
        Bone bone{.name = names.give(node.name, "node"), .rest = rest_of(node)};
        if (parents[index] >= 0) {
            bone.parent = nodes.bone_of_node[static_cast<std::size_t>(parents[index])];
        }
        nodes.bone_of_node[index] = skeleton.bones.size();
        skeleton.bones.push_back(std::move(bone));
        waiting.insert(waiting.end(), node.children.rbegin(), node.children.rend());
    }
    if (const auto lost = std::ranges::find(nodes.bone_of_node, all.size());
        lost != nodes.bone_of_node.end()) {
        throw GltfFault{
            fmt::format("node {} is in a cycle, or under one", lost - nodes.bone_of_node.begin())};
    }
    nodes.shown = shown_nodes(content, nodes, skeleton);
    return nodes;
}

Model load_gltf(const std::filesystem::path& file, const Assets& assets) {
    try {
        GltfFile opened{file, assets};
        return read_model(opened);
    } catch (const GltfFault& fault) {
        throw FileError(file.string(), {}, fault.cause);
    }
}

}  // namespace fulcrum

#include <fulcrum/rig/skeleton.hpp>

#include <glm/matrix.hpp>

namespace fulcrum {
namespace {

/// Applies a rigid motion to a bone and its descendants.
void move_branch(const Skeleton& skeleton, ModelPose& pose, BoneIndex top, const mat4& motion) {
    for (BoneIndex bone = top; bone < pose.size(); ++bone) {
        if (skeleton.is_within(bone, top)) {
            pose[bone] = motion * pose[bone];
        }
    }
}

}  // namespace

mat4 to_matrix(const Transform& transform) {
    const mat3 turn = glm::mat3_cast(transform.rotation);
    return {vec4{turn[0] * transform.scale.x, 0}, vec4{turn[1] * transform.scale.y, 0},
            vec4{turn[2] * transform.scale.z, 0}, vec4{transform.translation, 1}};
}

mat4 to_matrix(const Pose& pose) {
    return to_matrix(Transform{pose.position, pose.rotation});
}

Transform to_transform(const mat4& matrix) {
    const mat3 axes{matrix};
    // Bones run along y in most rigs, so that is the axis that is kept exactly.
    const vec3 y = direction_or(axes[1], direction_or(glm::cross(axes[2], axes[0]), y_axis));
    const vec3 spare = glm::normalize(across_axis(std::abs(y.z) < 0.9F ? z_axis : x_axis, y));
    const vec3 z = direction_or(across_axis(axes[2], y), direction_or(glm::cross(axes[0], y), spare));
    const vec3 x = glm::cross(y, z);
    return {vec3{matrix[3]},
            glm::normalize(glm::quat_cast(mat3{x, y, z})),
            {glm::dot(axes[0], x), glm::dot(axes[1], y), glm::dot(axes[2], z)}};
}

[[gnu::flatten]] Pose frame_of(const mat4& matrix) {
    const Transform transform = to_transform(matrix);
    return {transform.translation, transform.rotation};
}

std::optional<BoneIndex> Skeleton::find(std::string_view name) const {
    for (BoneIndex bone = 0; bone < bones.size(); ++bone) {
        if (bones[bone].name == name) {
            return bone;
        }
    }
    return std::nullopt;
}

std::vector<BoneIndex> Skeleton::children(BoneIndex bone) const {
    std::vector<BoneIndex> found;
    for (BoneIndex other = bone + 1; other < bones.size(); ++other) {
        if (bones[other].parent == bone) {
            found.push_back(other);
        }
    }
    return found;
}

bool Skeleton::is_within(BoneIndex bone, BoneIndex ancestor) const {
    while (bone > ancestor && bones[bone].parent) {
        bone = *bones[bone].parent;
    }
    return bone == ancestor;
}

LocalPose Skeleton::rest_pose() const {
    LocalPose pose;
    pose.reserve(bones.size());
    for (const Bone& bone : bones) {
        pose.push_back(bone.rest);
    }
    return pose;
}

[[gnu::flatten]] ModelPose Skeleton::to_model(const LocalPose& pose, const mat4& root) const {
    ModelPose model(bones.size());
    for (BoneIndex bone = 0; bone < bones.size(); ++bone) {
        const std::optional<BoneIndex> parent = bones[bone].parent;
        model[bone] = (parent ? model[*parent] : root) * to_matrix(pose[bone]);
    }
    return model;
}

LocalPose Skeleton::to_local(const ModelPose& pose, const mat4& root) const {
    LocalPose local = rest_pose();
    for (BoneIndex bone = 0; bone < bones.size(); ++bone) {
        const std::optional<BoneIndex> parent = bones[bone].parent;
        const mat4& frame = parent ? pose[*parent] : root;
        // Under a parent that is scaled to nothing, any transform gives the same pose.
        if (std::isnormal(glm::determinant(frame))) {
            local[bone] = to_transform(glm::inverse(frame) * pose[bone]);
        }
    }
    return local;
}

void Skeleton::place(ModelPose& pose, BoneIndex bone, const Pose& frame) const {
    move_branch(*this, pose, bone, to_matrix(frame * inverse(frame_of(pose[bone]))));
}

void Skeleton::turn(ModelPose& pose, BoneIndex bone, quat turn) const {
    const vec3 pivot{pose[bone][3]};
    move_branch(*this, pose, bone, to_matrix(Pose{pivot - turn * pivot, turn}));
}

Transform interpolate(const Transform& from, const Transform& to, float fraction) {
    return {glm::mix(from.translation, to.translation, fraction),
            glm::normalize(glm::slerp(from.rotation, to.rotation, fraction)),
            glm::mix(from.scale, to.scale, fraction)};
}

void blend(LocalPose& pose, const LocalPose& other, float fraction) {
    for (BoneIndex bone = 0; bone < pose.size(); ++bone) {
        pose[bone] = interpolate(pose[bone], other[bone], fraction);
    }
}

}  // namespace fulcrum

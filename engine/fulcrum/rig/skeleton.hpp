#pragma once

#include <fulcrum/geometry/math.hpp>

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// Scales, then turns, then moves.
struct Transform {
    vec3 translation{0};
    quat rotation = no_rotation;
    vec3 scale{1};
};

mat4 to_matrix(const Transform& transform);
mat4 to_matrix(const Pose& pose);

/// Any shear is lost. A mirror image gets a negative scale along x.
Transform to_transform(const mat4& matrix);

/// Where a bone is and how it is turned, without its scale.
Pose frame_of(const mat4& matrix);

using BoneIndex = std::size_t;

struct Bone {
    std::string name;
    std::optional<BoneIndex> parent;
    Transform rest;
};

/// Each bone in its parent's frame. Clips are sampled and blended in this form.
using LocalPose = std::vector<Transform>;

/// Each bone in one frame for all, with whatever scale the model has. Limbs are placed in this form.
using ModelPose = std::vector<mat4>;

/// Every node of a model, whether or not a skin follows it.
struct Skeleton {
    std::vector<Bone> bones;  ///< Parents come before their children, and names are unique.

    std::optional<BoneIndex> find(std::string_view name) const;
    std::vector<BoneIndex> children(BoneIndex bone) const;
    /// True also of the bone itself.
    bool is_within(BoneIndex bone, BoneIndex ancestor) const;

    LocalPose rest_pose() const;

    /// `root` is the frame of the bones that have no parent.
    ModelPose to_model(const LocalPose& pose, const mat4& root = mat4{1}) const;
    LocalPose to_local(const ModelPose& pose, const mat4& root = mat4{1}) const;

    /// Makes `frame` the `frame_of` the bone. Its scale is kept, and its descendants go with it.
    void place(ModelPose& pose, BoneIndex bone, const Pose& frame) const;
    /// Turns a bone and its descendants about its own origin. `turn` is in the pose's frame.
    void turn(ModelPose& pose, BoneIndex bone, quat turn) const;
};

Transform interpolate(const Transform& from, const Transform& to, float fraction);

/// Moves `pose` by a fraction of the way to `other`.
void blend(LocalPose& pose, const LocalPose& other, float fraction);

}  // namespace fulcrum

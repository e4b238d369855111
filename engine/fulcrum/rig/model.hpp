#pragma once

#include <fulcrum/look/skin.hpp>
#include <fulcrum/rig/anatomy.hpp>
#include <fulcrum/rig/clip.hpp>

#include <memory>
#include <string>
#include <string_view>
#include <vector>

namespace fulcrum {

/// Ties one of a skin's joints to a bone. Several may share a bone.
struct Binding {
    BoneIndex bone = 0;
    mat4 inverse_bind{1};  ///< From the skin's vertices to the bone's frame.
};

/// A skeleton, its skin and its clips, in the units of its file. As in glTF, it faces +z.
struct Model {
    Skeleton skeleton;
    std::shared_ptr<const Skin> skin;  ///< All of its meshes. A rigid part follows one joint.
    std::vector<Binding> bindings;     ///< One for each of the skin's joints.
    std::vector<Clip> clips;
    std::vector<std::string> warnings;

    Aabb rest_bounds;
    Anatomy anatomy;

    /// Works out `rest_bounds`, `anatomy` and the clips' strides from the rest.
    void measure();

    /// By its exact name, else by that name in any letter case. Null if there is none.
    const Clip* find_clip(std::string_view name) const;

    PosedSkin posed_skin(const ModelPose& pose) const;
};

/// A model at the size at which it is used. Its ModelPoses are in metres.
struct Rig {
    std::shared_ptr<const Model> model;
    mat4 root{1};
    float scale = 1;  ///< Metres to one of the model's units.

    /// `height` tall at rest, with its lowest point at y = 0. It faces +x, so its right is +z. `turn` is in
    /// radians about y, for a model that does not face +z as glTF says that it should.
    static Rig standing(std::shared_ptr<const Model> model, float height, float turn = 0);

    /// With the origin and the axes of its file.
    static Rig as_made(std::shared_ptr<const Model> model, float scale, float turn = 0);

    const Skeleton& skeleton() const { return model->skeleton; }
    const Anatomy& anatomy() const { return model->anatomy; }

    /// The rest pose with a clip applied, if there is one.
    LocalPose sample(const Clip* clip, float time) const;

    ModelPose to_model(const LocalPose& pose) const { return skeleton().to_model(pose, root); }
    LocalPose to_local(const ModelPose& pose) const { return skeleton().to_local(pose, root); }

    /// `place` is where the rig's frame is. `tint` colours the accents of a model that has any.
    PosedSkin posed_skin(const ModelPose& pose, const Pose& place, Color tint) const;
};

}  // namespace fulcrum

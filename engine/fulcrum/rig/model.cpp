#include <fulcrum/base/text.hpp>
#include <fulcrum/rig/model.hpp>
#include <fulcrum/rig/stride.hpp>

#include <algorithm>

namespace fulcrum {

void Model::measure() {
    rest_bounds = bounds(posed_skin(skeleton.to_model(skeleton.rest_pose())));
    anatomy = find_anatomy(*this);
    for (Clip& clip : clips) {
        clip.stride = measure_stride(*this, clip);
    }
}

const Clip* Model::find_clip(std::string_view name) const {
    auto found = std::ranges::find(clips, name, &Clip::name);
    if (found == clips.end()) {
        found = std::ranges::find_if(clips,
                                     [&](const Clip& clip) { return equal_ignoring_case(clip.name, name); });
    }
    return found != clips.end() ? &*found : nullptr;
}

PosedSkin Model::posed_skin(const ModelPose& pose) const {
    PosedSkin posed{.skin = skin};
    posed.joints.reserve(bindings.size());
    for (const Binding& binding : bindings) {
        posed.joints.push_back(pose[binding.bone] * binding.inverse_bind);
    }
    return posed;
}

Rig Rig::standing(std::shared_ptr<const Model> model, float height, float turn) {
    // A model that lies flat has no height to go by.
    const vec3 size = model->rest_bounds.size();
    const float scale = height / (size.y > 1e-4F * glm::length(size) ? size.y : std::max(size.x, size.z));
    const mat4 root = to_matrix(Transform{y_axis * (-model->rest_bounds.low.y * scale),
                                          glm::angleAxis(pi / 2 + turn, y_axis), vec3{scale}});
    return {std::move(model), root, scale};
}

Rig Rig::as_made(std::shared_ptr<const Model> model, float scale, float turn) {
    return {std::move(model), to_matrix(Transform{vec3{0}, glm::angleAxis(turn, y_axis), vec3{scale}}),
            scale};
}

LocalPose Rig::sample(const Clip* clip, float time) const {
    LocalPose pose = skeleton().rest_pose();
    if (clip != nullptr) {
        clip->apply(time, pose);
    }
    return pose;
}

PosedSkin Rig::posed_skin(const ModelPose& pose, const Pose& place, Color tint) const {
    PosedSkin posed = model->posed_skin(pose);
    posed.pose = place;
    posed.tint = tint;
    return posed;
}

}  // namespace fulcrum

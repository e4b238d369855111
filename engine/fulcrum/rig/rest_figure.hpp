#pragma once

#include <fulcrum/rig/model.hpp>
#include <fulcrum/rig/name_words.hpp>

#include <vector>

namespace fulcrum::detail {

/// A model at rest, laid out for finding its parts. Each vector has an item for each bone.
struct RestFigure {
    explicit RestFigure(const Model& model);

    vec3 place(BoneIndex bone) const { return vec3{pose[bone][3]}; }

    const Skeleton& skeleton;
    ModelPose pose;
    std::vector<NameWords> names;
    std::vector<std::vector<vec3>> flesh;  ///< The vertices that follow the bone more than any other.
    /// Whether any vertex follows it or a descendant at all. Controls and markers move nothing.
    std::vector<bool> moves_skin;
    std::vector<std::vector<BoneIndex>> branches;  ///< Its children that move skin.
};

/// The palm and the fingers at the end of an arm.
Arm find_hand(const RestFigure& figure, const Limb& limb, std::size_t side);

}  // namespace fulcrum::detail

#pragma once

#include <fulcrum/physics/world.hpp>

#include <stage/stage.hpp>

#include <algorithm>

namespace fulcrum::test {

/// The bodies of an entity's physical bones, the root first.
inline std::vector<BodyId> limbs_of(Stage& stage, std::string_view name) {
    const World& world = stage.sim().world();
    std::vector<BodyId> limbs;
    for (const JointId joint : world.joints()) {
        const JointView view = world.view(joint);
        if (view.type == JointType::ball && stage.sim().owner(view.body) == stage.sim().find(name)) {
            if (limbs.empty()) {
                limbs.push_back(view.base);
            }
            limbs.push_back(view.body);
        }
    }
    return limbs;
}

inline vec3 hips_of(Stage& stage, std::string_view name) {
    return stage.sim().world().pose(limbs_of(stage, name).at(0)).position;
}

/// Of the bones' centres.
inline Aabb bone_bounds(Stage& stage, std::string_view name) {
    std::vector<vec3> centres;
    for (const BodyId limb : limbs_of(stage, name)) {
        centres.push_back(stage.sim().world().pose(limb).position);
    }
    return extent(centres);
}

inline DrawList drawing_of(Stage& stage) {
    DrawList list;
    stage.sim().draw(list, 1);
    return list;
}

}  // namespace fulcrum::test

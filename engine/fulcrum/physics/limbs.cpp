#include <fulcrum/physics/limbs.hpp>

#include <algorithm>

namespace fulcrum {

std::vector<BodyId> with_fellow_limbs(const World& world, BodyId body) {
    std::vector<BodyId> limbs{body};
    const Filter own = world.filter(body);
    if (!own.limb) {
        return limbs;
    }
    for (const JointId joint : world.joints()) {
        const auto [limb, base] = world.ends(joint);
        for (const BodyId end : {base, limb}) {
            if (end && world.filter(end).limb && world.filter(end).figure == own.figure &&
                std::ranges::find(limbs, end) == limbs.end()) {
                limbs.push_back(end);
            }
        }
    }
    return limbs;
}

float whole_mass(const World& world, BodyId body) {
    if (!world.filter(body).limb) {
        return world.mass(body);
    }
    float mass = 0;
    for (const BodyId limb : with_fellow_limbs(world, body)) {
        mass += world.mass(limb);
    }
    return mass;
}

}  // namespace fulcrum

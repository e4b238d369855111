#include <fulcrum/level/world_pose.hpp>
#include <fulcrum/props/family.hpp>

#include <map>

namespace fulcrum {

std::vector<EntityId> family_of(const Simulation& sim, EntityId root,
                                const std::function<bool(EntityId)>& belongs) {
    if (!belongs(root)) {
        return {};
    }
    std::map<std::string_view, std::vector<EntityId>> children;
    for (const EntityId entity : sim.entities()) {
        if (const std::string_view parent = parent_of(sim.description(entity));
            !parent.empty() && belongs(entity)) {
            children[parent].push_back(entity);
        }
    }
    std::vector<EntityId> family{root};
    for (std::size_t next = 0; next < family.size(); ++next) {
        const std::vector<EntityId>& own = children[sim.name(family[next])];
        family.insert(family.end(), own.begin(), own.end());
    }
    return family;
}

}  // namespace fulcrum

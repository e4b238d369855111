#include <fulcrum/level/fields.hpp>
#include <fulcrum/level/validate.hpp>
#include <fulcrum/level/world_pose.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

const Entity* find_parent(const Level& level, const Entity& entity) {
    const std::string_view name = parent_of(entity);
    return name.empty() ? nullptr : level.find(name);
}

}  // namespace

std::string_view parent_of(const Entity& entity) {
    const Value* parent = entity.find("parent");
    const auto* name = parent != nullptr ? parent->get_if<std::string>() : nullptr;
    return name != nullptr ? std::string_view(*name) : std::string_view();
}

Pose local_pose(const Entity& entity, Space space) {
    Pose pose;
    if (const Value* at = entity.find("at")) {
        pose.position = to_vector(*at);
    }
    const Value* rotation = entity.find("rotation");
    const bool flat = space == Space::two_d;
    if (rotation != nullptr && flat == (rotation->get_if<double>() != nullptr)) {
        pose.rotation = to_rotation(*rotation);
    }
    if (flat) {
        pose.position.z = 0;
    }
    return pose;
}

Pose parent_pose(const Level& level, const Entity& entity) {
    Pose pose;
    std::vector<std::string_view> seen{entity.name};
    for (const Entity* parent = find_parent(level, entity); parent != nullptr;
         parent = find_parent(level, *parent)) {
        if (seen.size() > max_parent_depth ||
            std::find(seen.begin(), seen.end(), parent->name) != seen.end()) {
            break;
        }
        seen.emplace_back(parent->name);
        pose = local_pose(*parent, level.space) * pose;
    }
    return pose;
}

Pose world_pose(const Level& level, const Entity& entity) {
    return parent_pose(level, entity) * local_pose(entity, level.space);
}

}  // namespace fulcrum

// A Simulation as it is seen: drawn between two steps, and through a player's eyes.

#include <fulcrum/sim/costume.hpp>
#include <fulcrum/sim/scene.hpp>

#include <algorithm>
#include <stdexcept>

namespace fulcrum {
namespace {

using detail::Record;

/// What has gone this much further than its speed explains was put there, and is not shown on its way.
constexpr float longest_surprise = 1;

Pose blended_pose(const Simulation& sim, const Record& record, float blend) {
    const Pose now = sim.pose(record.id);
    if (!record.moves() || now == record.pose_before) {
        return now;
    }
    const float travel = glm::distance(now.position, record.pose_before.position);
    if (travel > longest_surprise &&
        travel > glm::length(sim.velocity(record.id)) * sim.dt() + longest_surprise) {
        return now;
    }
    return interpolate(record.pose_before, now, blend);
}

bool is_in_costume(const detail::Scene& scene, const Record& record) {
    return std::ranges::any_of(record.children, [&scene](EntityId child) {
        const auto* costume = dynamic_cast<const Costume*>(scene.at(child).prop.get());
        return costume != nullptr && costume->hides_parent();
    });
}

const Avatar& avatar_of(const Record& record) {
    if (record.avatar == nullptr) {
        throw std::out_of_range("`" + record.entity->name + "` is not a player");
    }
    return *record.avatar;
}

}  // namespace

void Simulation::draw(DrawList& list, float blend, EntityId unseen) const {
    for (const EntityId entity : scene_->listed) {
        const Record& record = scene_->at(entity);
        if (entity == unseen && record.avatar != nullptr) {
            record.avatar->draw_own_view(list, blended_pose(*this, record, blend), blend);
        }
        const bool is_worn_by_unseen =
            unseen && record.parent == unseen && record.table->category == art_category;
        if (entity != unseen && !is_worn_by_unseen) {
            draw_entity(list, entity, blend);
        }
    }
}

void Simulation::draw_entity(DrawList& list, EntityId entity, float blend) const {
    const Record& record = scene_->at(entity);
    if (!record.figure) {
        record.figure = std::make_unique<const Figure>(scene_->kinds.figure(*record.entity, setting()));
        record.is_drawn = is_drawn_in_play(Fields{*record.entity, *record.table, setting()});
    }
    if (!record.is_drawn || is_in_costume(*scene_, record)) {
        return;
    }
    const Pose base = scene_->base_pose(record);
    list.append(record.figure->base, record.carrier ? interpolate(record.base_before, base, blend) : base);

    const Pose pose = blended_pose(*this, record, blend);
    if (record.prop) {
        record.prop->draw(list, *record.figure, pose, blend);
    } else {
        list.append(record.figure->moving, pose);
    }
}

PlayerView Simulation::view_of(EntityId player, float blend) const {
    const Record& record = scene_->at(player);
    return avatar_of(record).view(blended_pose(*this, record, blend).position);
}

std::optional<EntityId> Simulation::grab_target(EntityId player, vec3 aim) const {
    return avatar_of(scene_->at(player)).grab_target(aim);
}

std::optional<EntityId> Simulation::carry_target(EntityId player) const {
    return avatar_of(scene_->at(player)).carry_target();
}

}  // namespace fulcrum

#include <editor/core/play_picking.hpp>
#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/physics/world.hpp>

namespace fulcrum::editor {
namespace {

struct PlayBox {
    Aabb box;
    Pose pose;
};

/// Round its solid parts, or round its look if it has none.
PlayBox box_in_play(const Simulation& sim, EntityId entity, const StageItem& item) {
    if (const BodyId body = sim.body(entity)) {
        std::vector<Part> parts(sim.world().parts(body).begin(), sim.world().parts(body).end());
        std::erase_if(parts, [&](const Part& part) { return part.tag != tag_of(entity); });
        if (!parts.empty()) {
            return {bounds_of(parts, Pose{}), sim.world().pose(body)};
        }
    }
    return {item.look->extent, sim.pose(entity)};
}

struct Candidate {
    EntityId entity;
    float distance = 0;
};

std::vector<Candidate> solids_along(const Simulation& sim, const Ray& ray) {
    if (sim.space() == Space::three_d) {
        const std::optional<WorldHit> hit = sim.world().raycast(ray);
        return hit ? std::vector<Candidate>{{sim.tagged(hit->tag), hit->distance}} : std::vector<Candidate>{};
    }
    constexpr float leeway = 0.05F;
    const UprightCapsule point{{ray.origin.x, ray.origin.y, 0}, 0, 0};
    std::vector<Obstacle> pieces;
    sim.world().gather(point.bounds().grown(leeway), {}, pieces);
    std::vector<Candidate> found;
    for (const Obstacle& piece : pieces) {
        if (separation(point, piece.solid, Space::two_d).distance < leeway) {
            found.push_back({sim.tagged(piece.tag), ray.length});
        }
    }
    return found;
}

}  // namespace

std::optional<std::string> pick_in_play(const Simulation& sim, const Stage& stage, const Ray& ray) {
    std::vector<Candidate> candidates = solids_along(sim, ray);
    const Ray seen{ray.origin, ray.direction, candidates.empty() ? ray.length : candidates.front().distance};
    for (const StageItem& item : stage.items()) {
        if (const auto entity = sim.try_find(item.name()); entity && !sim.body(*entity)) {
            const auto [box, pose] = box_in_play(sim, *entity, item);
            const Convex solid = place(Box{glm::max(box.size(), vec3{0.05F})}, pose * Pose{box.centre()});
            if (const auto hit = raycast(seen, solid); hit && hit->distance > 0) {
                candidates.push_back({*entity, hit->distance});
            }
        }
    }

    // What has no body can be seen through, so of all that is under the cursor the smallest is meant.
    std::optional<std::string> best;
    float least = unlimited;
    for (const Candidate& candidate : candidates) {
        const StageItem* item = candidate.entity ? stage.find(sim.name(candidate.entity)) : nullptr;
        const float size = item != nullptr ? glm::length(item->look->extent.size()) : unlimited;
        if (size < least) {
            least = size;
            best = item->name();
        }
    }
    return best;
}

void sketch_selection_in_play(const Simulation& sim, const Workspace& workspace, Sketch& sketch) {
    for (const std::string& name : workspace.document.selection()) {
        const StageItem* item = workspace.stage().find(name);
        if (const std::optional<EntityId> entity = sim.try_find(name); entity && item != nullptr) {
            const auto [box, pose] = box_in_play(sim, *entity, *item);
            sketch.outline(box, pose, {colors::selected});
        }
    }
}

}  // namespace fulcrum::editor

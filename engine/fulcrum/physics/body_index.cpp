#include <fulcrum/geometry/mesh.hpp>
#include <fulcrum/geometry/raycast.hpp>
#include <fulcrum/physics/body_index.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// A body moves this far before the index has to hear of it.
constexpr float roaming_margin = 0.5F;

/// Covers the gap at which a back end keeps a contact, and rounding.
constexpr float touching_margin = 0.05F;

bool has_mesh(std::span<const Part> parts) {
    return std::any_of(parts.begin(), parts.end(),
                       [](const Part& part) { return std::holds_alternative<MeshPtr>(part.shape); });
}

bool sees(const QueryFilter& query, BodyId body, const Filter& filter) {
    return body != query.self && body != query.held && collide(query.filter, filter);
}

Aabb transformed(const Aabb& box, const Pose& pose) {
    if (pose.rotation == no_rotation) {
        return box.moved(pose.position);
    }
    const mat3 axes = glm::mat3_cast(pose.rotation);
    const vec3 centre = pose.position + axes * box.centre();
    const vec3 reach = mat3{glm::abs(axes[0]), glm::abs(axes[1]), glm::abs(axes[2])} * (box.size() / 2.0F);
    return {centre - reach, centre + reach};
}

/// `pose` is the part's, in the world.
Surface placed_surface(const Part& part, const Pose& pose) {
    Surface surface = part.surface;
    surface.conveyor = pose.rotation * surface.conveyor;
    return surface;
}

Obstacle convex_obstacle(BodyId body, BodyType type, const Part& part, const Pose& pose) {
    const Convex solid = place(part.shape, pose);
    return {solid, bounds(solid), placed_surface(part, pose), body, part.tag, type};
}

}  // namespace

void gather_part(BodyId body, BodyType type, const Part& part, const Pose& pose, const Aabb& region,
                 std::vector<Obstacle>& found) {
    const auto* mesh = std::get_if<MeshPtr>(&part.shape);
    if (mesh == nullptr) {
        if (const Obstacle piece = convex_obstacle(body, type, part, pose); overlaps(piece.bounds, region)) {
            found.push_back(piece);
        }
        return;
    }
    const Surface surface = placed_surface(part, pose);
    const mat3 axes = glm::mat3_cast(pose.rotation);
    (*mesh)->query(transformed(region, inverse(pose)), [&](const Triangle& local) {
        const vec3 a = pose.position + axes * local.a;
        const vec3 b = pose.position + axes * local.b;
        const vec3 c = pose.position + axes * local.c;
        const Aabb box{glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c))};
        if (overlaps(box, region)) {
            found.push_back({Triangle{a, b, c}, box, surface, body, part.tag, type});
        }
    });
}

void BodyIndex::add(BodyId body, const BodyDef& def) {
    const bool is_fixed = def.type == BodyType::fixed;
    Entry& entry = entries_.put(body, {.local_bounds = bounds_of(def.parts, {}), .is_fixed = is_fixed});
    fixed_revision_ += is_fixed ? 1 : 0;
    if (!is_fixed || has_mesh(def.parts)) {
        const Aabb box = transformed(entry.local_bounds, def.pose).grown(roaming_margin);
        entry.whole =
            (is_fixed ? meshes_ : movers_).add(box, {body, def.type, def.filter, def.pose, def.parts});
        return;
    }
    for (const Part& part : def.parts) {
        const Obstacle obstacle = convex_obstacle(body, def.type, part, def.pose * part.pose);
        entry.pieces.push_back(pieces_.add(obstacle.bounds, {def.filter, obstacle}));
    }
}

void BodyIndex::remove(BodyId body) {
    const Entry entry = std::exchange(entries_[body], {});
    fixed_revision_ += entry.is_fixed ? 1 : 0;
    if (entry.whole != in_pieces) {
        (entry.is_fixed ? meshes_ : movers_).remove(entry.whole);
    }
    for (const std::uint32_t piece : entry.pieces) {
        pieces_.remove(piece);
    }
}

[[gnu::flatten]] void BodyIndex::move(BodyId body, const Pose& pose, vec3 travel) {
    const Entry& entry = entries_[body];
    const std::uint32_t key = entry.whole;
    movers_[key].pose = pose;
    movers_[key].travel = travel;
    const Aabb now = transformed(entry.local_bounds, pose);
    const Aabb box = merged(now, now.moved(-travel));
    if (!encloses(movers_.bounds(key), box.grown(touching_margin))) {
        movers_.move(key, box.grown(roaming_margin));
    }
}

void BodyIndex::refresh() {
    fixed_revision_ += pieces_.refresh() ? 1 : 0;
    fixed_revision_ += meshes_.refresh() ? 1 : 0;
    movers_.refresh();
}

void BodyIndex::gather_fixed(const Aabb& region, const QueryFilter& filter,
                             std::vector<Obstacle>& found) const {
    pieces_.query(region, [&](const Piece& piece) {
        if (sees(filter, piece.obstacle.body, piece.filter)) {
            found.push_back(piece.obstacle);
        }
    });
    gather_wholes(meshes_, region, filter, found);
}

void BodyIndex::gather_moving(const Aabb& region, const QueryFilter& filter,
                              std::vector<Obstacle>& found) const {
    gather_wholes(movers_, region, filter, found);
}

void BodyIndex::gather_wholes(const BoundsIndex<Whole>& wholes, const Aabb& region, const QueryFilter& filter,
                              std::vector<Obstacle>& found) {
    wholes.query(region, [&](const Whole& whole) {
        if (!sees(filter, whole.body, whole.filter)) {
            return;
        }
        const Aabb passed = merged(region, region.moved(whole.travel));
        for (const Part& part : whole.parts) {
            gather_part(whole.body, whole.type, part, whole.pose * part.pose, passed, found);
        }
    });
}

std::optional<WorldHit> BodyIndex::raycast(Ray ray, const QueryFilter& filter) const {
    std::optional<WorldHit> nearest;
    const auto consider = [&](const std::optional<RayHit>& hit, BodyId body, std::uint32_t tag) {
        if (hit) {
            nearest = WorldHit{body, tag, hit->distance, ray.at(hit->distance), hit->normal};
            ray.length = hit->distance;
        }
    };
    pieces_.query_along(ray, [&](const Piece& piece) {
        if (const Obstacle& obstacle = piece.obstacle; sees(filter, obstacle.body, piece.filter)) {
            consider(fulcrum::raycast(ray, obstacle.solid), obstacle.body, obstacle.tag);
        }
        return ray.length;
    });
    const auto consider_whole = [&](const Whole& whole) {
        if (sees(filter, whole.body, whole.filter)) {
            for (const Part& part : whole.parts) {
                consider(fulcrum::raycast(ray, part.shape, whole.pose * part.pose), whole.body, part.tag);
            }
        }
        return ray.length;
    };
    meshes_.query_along(ray, consider_whole);
    movers_.query_along(ray, consider_whole);
    return nearest;
}

std::vector<BodyId> BodyIndex::dynamic_neighbours(BodyId body, const Pose& pose) const {
    const Aabb region = transformed(entries_[body].local_bounds, pose).grown(touching_margin);
    std::vector<BodyId> found;
    movers_.query(region, [&](const Whole& whole) {
        if (whole.type == BodyType::dynamic && whole.body != body &&
            overlaps(transformed(entries_[whole.body].local_bounds, whole.pose), region)) {
            found.push_back(whole.body);
        }
    });
    return found;
}

}  // namespace fulcrum

#include <fulcrum/geometry/sweep.hpp>
#include <fulcrum/hand/edge_grip.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

/// Whether the edge is only where two pieces of one body meet, so that there is nothing to curl a finger
/// round.
bool is_seam_of(const Handhold& hold, std::span<const Convex> pieces, Space space) {
    constexpr float step = 0.005F;
    const vec3 across = (hold.faces[0] - hold.faces[1]) * step;
    const vec3 middle = (hold.from + hold.to) / 2.0F;
    return hold.radius == 0 && std::any_of(pieces.begin(), pieces.end(), [&](const Convex& piece) {
               return separation({middle + across, 0, 0}, piece, space).distance < 0 ||
                      separation({middle - across, 0, 0}, piece, space).distance < 0;
           });
}

}  // namespace

std::optional<Handhold> handhold_near(const World& world, const Pick& pick, vec3 from, float range) {
    std::vector<Convex> pieces;
    for (const Part& part : world.parts(pick.body)) {
        if (!std::holds_alternative<MeshPtr>(part.shape)) {
            pieces.push_back(place(part.shape, world.pose(pick.body) * part.pose));
        }
    }
    const vec3 back = direction_or(from - pick.point, y_axis);
    std::optional<Handhold> best;
    for (const Convex& piece : pieces) {
        const vec3 axis = world.space() == Space::two_d ? z_axis : nearest_edge_axis(piece, pick.point);
        const auto found = find_handhold(piece, {pick.point, hand_rotation(axis, back)}, {.range = range});
        if (found && (!best || found->distance < best->distance) &&
            !is_seam_of(*found, pieces, world.space())) {
            best = found;
        }
    }
    if (best && glm::dot(best->hand.rotation * x_axis, best->faces[1] - best->faces[0]) < 0) {
        best->hand.rotation = hand_rotation(-grip_axis(best->hand), best->faces[0]);
        std::swap(best->from, best->to);
    }
    return best;
}

}  // namespace fulcrum

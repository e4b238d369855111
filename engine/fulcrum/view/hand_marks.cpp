#include <fulcrum/physics/world.hpp>
#include <fulcrum/view/hand_marks.hpp>

namespace fulcrum {

namespace {

constexpr Color grab_glow = Color::hex(0xffe27a, 0.42F);
constexpr Color edge_glow = Color::hex(0x1fd8ff);
constexpr Color carry_glow = Color::hex(0xffffff, 0.34F);
constexpr float glow_margin = 0.03F;  // m

struct Swell {
    Shape operator()(const Box& box) const { return Box{box.size + 2 * glow_margin}; }
    Shape operator()(const Ball& ball) const { return Ball{ball.radius + glow_margin}; }
    Shape operator()(const Capsule& shape) const {
        return Capsule{shape.radius + glow_margin, shape.height + 2 * glow_margin};
    }
    Shape operator()(const Cylinder& shape) const {
        return Cylinder{shape.radius + glow_margin, shape.height + 2 * glow_margin};
    }
    Shape operator()(const HullPtr& hull) const { return hull; }
    Shape operator()(const MeshPtr& mesh) const { return mesh; }
};

/// How far back from where it is now an entity is drawn.
vec3 drawing_lag(const Simulation& sim, EntityId entity, float blend) {
    return sim.velocity(entity) * ((1 - blend) * sim.dt());
}

void add_glow(DrawList& list, const Simulation& sim, BodyId body, Color color, vec3 shift) {
    Pose pose = sim.world().pose(body);
    pose.position += shift;
    for (const Part& part : sim.world().parts(body)) {
        list.solids.push_back({std::visit(Swell{}, part.shape), pose * part.pose, {color, Pattern::glow}});
    }
}

/// Seen end on, in 2D, an edge is a dot on a corner. What is round gets a band where the hand would be.
void add_edge_glow(DrawList& list, const Handhold& edge, Space space, vec3 shift) {
    constexpr float half_band = 0.08F;
    const float thickness = space == Space::two_d ? 0.09F : 0.04F;
    const vec3 axis = grip_axis(edge.hand);
    const quat along{y_axis, axis};
    const Material glow{edge_glow, Pattern::glow};
    if (edge.radius > 0) {
        const vec3 centre = edge.hand.position - edge.faces[0] * edge.radius;
        list.solids.push_back(
            {Cylinder{edge.radius + glow_margin, 2 * half_band}, {centre + shift, along}, glow});
    } else {
        const Capsule rod{thickness, glm::distance(edge.from, edge.to) + 2 * thickness};
        list.solids.push_back({rod, {(edge.from + edge.to) / 2.0F + shift, along}, glow});
    }
}

}  // namespace

void add_hand_marks(DrawList& list, const Simulation& sim, const Targets& targets, const CameraRig& rig,
                    float blend) {
    // A hull is not swollen, so it shows by being a little nearer to the camera.
    const vec3 nearer = rig.camera().forward() * (-glow_margin / 3);
    const EntityId to_grab =
        targets.grab && sim.world().contains(targets.grab->body) ? sim.owner(targets.grab->body) : EntityId{};
    if (to_grab && targets.grab->edge) {
        add_edge_glow(list, *targets.grab->edge, sim.space(), -drawing_lag(sim, to_grab, blend));
    } else if (to_grab) {
        add_glow(list, sim, targets.grab->body, grab_glow, nearer - drawing_lag(sim, to_grab, blend));
    }
    if (targets.carry && targets.carry != to_grab && sim.contains(*targets.carry)) {
        add_glow(list, sim, sim.body(*targets.carry), carry_glow,
                 nearer - drawing_lag(sim, *targets.carry, blend));
    }
}

}  // namespace fulcrum

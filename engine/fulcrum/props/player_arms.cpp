#include <fulcrum/physics/world.hpp>
#include <fulcrum/props/player_arms.hpp>
#include <fulcrum/rig/mannequin.hpp>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

constexpr float reaching_time = 0.14F;  // s
constexpr float turning_time = 0.09F;
constexpr float comfortable_bearing = radians(25);
constexpr float most_chest_twist = radians(40);
constexpr float open_hand = 0.2F;  // Of a fist.

constexpr Color hand_of_light = Color::hex(0x8ff4ff);
constexpr float giants_height = 3.4F;  // Of the figure whose hand that is, so that it shows from afar.

float bearing_of(vec3 way) {
    return std::atan2(-way.z, way.x);
}

/// The pose is in `frame`.
void close_on(const Rig& rig, ModelPose& pose, std::size_t side, const HandPlace& place, const Pose& frame) {
    std::vector<Convex> solids;
    for (const Part& part : place.touched) {
        solids.push_back(fulcrum::place(part.shape, inverse(frame) * part.pose));
    }
    close_fingers(rig, pose, side, solids);
}

/// It is the mannequin's, as another model's hand may have no fingers, or a sword in it. Returns where its
/// wrist is.
vec3 add_hand_of_light(DrawList& list, std::size_t side, const HandPlace& place, float strength) {
    const Rig rig = Rig::standing(mannequin(), giants_height);
    ModelPose pose = rig.to_model(rig.skeleton().rest_pose());
    place_palm(rig, pose, side, palm_for(rig, side, Pose{}, place.purchase));
    close_on(rig, pose, side, place, place.hold);

    const BoneIndex hand = rig.anatomy().arms.at(side).value().limb.end;
    PosedSkin skin = rig.posed_skin(pose, place.hold, hand_of_light.faded(0.92F * strength));
    skin.ghost = true;
    keep_only(skin, rig, pose, hand);
    list.skins.push_back(std::move(skin));
    return place.hold.to_world(frame_of(pose[hand]).position);
}

// In 2D it mostly crosses the pale sky, and in 3D the ground.
void add_lead(DrawList& list, vec3 from, vec3 to, Space space) {
    const bool side_on = space == Space::two_d;
    list.lines.push_back({from, to, Color::hex(side_on ? 0x5a4656 : 0xfff4e0), side_on});
}

}  // namespace

void PlayerArms::advance(const Handful& handful, const Pose& frame, bool stands_still) {
    const bool is_new_grab = handful.grabbed && handful.grabbed != handful_.grabbed;
    handful_ = handful;
    const vec3 carried_at = handful.carried ? sim_.world().state(handful.carried).centre_of_mass : vec3{0};
    const vec3 focus = handful.grabbed ? handful.point : carried_at;
    const float bearing = bearing_of(frame.to_local(focus));
    if (is_new_grab) {
        // Seen from the side, the hand that shows is the one nearer to the viewer.
        const bool prefers_left = sim_.space() == Space::two_d && focus.x < frame.position.x;
        grabbing_side_ = prefers_left ? left_side : right_side;
    }

    const bool turns = stands_still && !handful.cling && (handful.grabbed || handful.carried);
    float wanted = turns ? bearing - std::clamp(bearing, -comfortable_bearing, comfortable_bearing) : 0;
    if (turns && sim_.space() == Space::two_d) {
        // It faces the other way by its mirror image, so that it still leans toward the viewer.
        const float facing = bearing_of(frame.rotation * x_axis);
        wanted = std::abs(bearing) > pi / 2 ? wrap_angle(-pi - 2 * facing) : 0;
    }
    turn_before_ = turn_;
    turn_ = wrap_angle(turn_ + wrap_angle(wanted - turn_) * (1 - std::exp(-sim_.dt() / turning_time)));

    for (const std::size_t side : {left_side, right_side}) {
        Effort& effort = efforts_[side];
        effort.task = task_of(side);
        weights_before_[side] = effort.weight;
        const float change = (effort.task == Task::none ? -sim_.dt() : sim_.dt()) / reaching_time;
        effort.weight = std::clamp(effort.weight + change, 0.0F, 1.0F);
        if (handful.cling && effort.task == Task::cling) {
            effort.last_way = handful.cling->point - frame.position;
        } else if (effort.task != Task::none) {
            effort.last_way = (effort.task == Task::grab ? handful.point : carried_at) - frame.position;
        }
    }
}

PlayerArms::Task PlayerArms::task_of(std::size_t side) const {
    constexpr float lets_go_at = 0.5F;  // Of the feet below the edge, in a mantle. In metres.
    if (handful_.grabbed && side == grabbing_side_) {
        return Task::grab;
    }
    if (handful_.cling && handful_.cling->drop > lets_go_at) {
        return Task::cling;
    }
    return handful_.carried ? Task::carry : Task::none;
}

float PlayerArms::weight_of(std::size_t side, float blend) const {
    return glm::smoothstep(0.0F, 1.0F, glm::mix(weights_before_[side], efforts_[side].weight, blend));
}

std::optional<HandPlace> PlayerArms::place_of(std::size_t side, const Pose& frame, vec3 shoulder,
                                              float blend) const {
    const World& world = sim_.world();
    const Task task = efforts_[side].task;
    if (handful_.cling && task == Task::cling) {
        return place_on_cling(*handful_.cling, side, frame.position);
    }
    const BodyId body = task == Task::grab ? handful_.grabbed : handful_.carried;
    if (task == Task::none || !world.contains(body)) {
        return std::nullopt;
    }
    const vec3 way = direction_or(horizontal(efforts_[side].last_way), frame.rotation * x_axis);
    const vec3 outward = glm::cross(way, side == right_side ? y_axis : -y_axis);
    HandPlace place = task == Task::grab ? place_on_grabbed(sim_, body, handful_.point, shoulder)
                                         : place_on_carried(world, body, outward, shoulder);
    rewind(place, world.state(body), (1 - blend) * sim_.dt());
    return place;
}

void PlayerArms::pose_arm(DrawList& list, const Rig& rig, ModelPose& pose, const Pose& frame,
                          std::size_t side, float blend) const {
    constexpr float near_enough = 0.03F;  // m
    constexpr float fading_distance = 0.15F;
    const float weight = weight_of(side, blend);
    const vec3 shoulder =
        frame.to_world(frame_of(pose[rig.anatomy().arms.at(side).value().limb.upper]).position);
    const std::optional<HandPlace> place = place_of(side, frame, shoulder, blend);
    if (!place) {
        const vec3 left_behind = frame.to_local(frame.position + efforts_[side].last_way);
        reach_for(rig, pose, side, {left_behind, palm_of(rig, pose, side).rotation}, weight);
        return;
    }
    const Pose palm = palm_for(rig, side, inverse(frame) * place->hold, place->purchase);
    const float beyond = reach_for(rig, pose, side, palm, weight);
    if (beyond < near_enough && weight == 1) {
        close_on(rig, pose, side, *place, frame);
        return;
    }
    close_fingers(rig, pose, side, {}, open_hand);
    if (beyond >= near_enough && efforts_[side].task != Task::cling) {
        const float strength = weight * std::min(beyond / fading_distance, 1.0F);
        const vec3 wrist = add_hand_of_light(list, side, *place, strength);
        add_lead(list, frame.to_world(palm_of(rig, pose, side).position), wrist, sim_.space());
    }
}

void PlayerArms::reach(DrawList& list, const Rig& rig, ModelPose& pose, Pose& frame, float blend) const {
    frame.rotation =
        glm::angleAxis(turn_before_ + wrap_angle(turn_ - turn_before_) * blend, y_axis) * frame.rotation;
    if (const std::optional<BoneIndex> chest = rig.anatomy().chest; chest && !handful_.carried) {
        // By the sine, the twist passes smoothly through nothing as what is held goes round behind.
        const vec3 way = glm::conjugate(frame.rotation) * efforts_[grabbing_side_].last_way;
        const float twist = most_chest_twist * std::sin(bearing_of(way)) * weight_of(grabbing_side_, blend);
        rig.skeleton().turn(pose, *chest, glm::angleAxis(twist, y_axis));
    }
    for (const std::size_t side : {left_side, right_side}) {
        if (rig.anatomy().arms.at(side) && weight_of(side, blend) > 0) {
            pose_arm(list, rig, pose, frame, side, blend);
        } else if (efforts_[side].task == Task::grab || efforts_[side].task == Task::carry) {
            const vec3 middle = frame.to_world(vec3{pose[rig.anatomy().hips.value_or(0)][3]});
            add_lead(list, middle, frame.position + efforts_[side].last_way, sim_.space());
        }
    }
}

void PlayerArms::draw_own_view(DrawList& list, const Rig& rig, ModelPose pose, vec3 feet, Color tint,
                               float blend) const {
    const vec3 way = efforts_[grabbing_side_].last_way;
    const Pose frame{feet, glm::angleAxis(bearing_of(way), y_axis)};
    for (const std::size_t side : {left_side, right_side}) {
        if (const std::optional<Arm>& arm = rig.anatomy().arms.at(side); arm && weight_of(side, blend) > 0) {
            pose_arm(list, rig, pose, frame, side, blend);
            keep_only(list.skins.emplace_back(rig.posed_skin(pose, frame, tint)), rig, pose, arm->limb.upper);
        }
    }
}

}  // namespace fulcrum

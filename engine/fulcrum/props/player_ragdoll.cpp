#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/player_ragdoll.hpp>
#include <fulcrum/props/ragdoll_look.hpp>
#include <fulcrum/ragdoll/capsule_fit.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace fulcrum {
namespace {

/// How long, past its `down_time`, a player that has the strength to get up may be unable to.
constexpr float longest_stranding = 8;

}  // namespace

void PlayerRagdoll::add_fields(KindTable& table) {
    rows::add(
        table, "Ragdoll",
        {rows::flag("ragdoll", false, "Gives its model jointed bodies, which give to blows and fall limp.")});
    ragdoll_fields::add(table, FieldSpec::Condition{"ragdoll", {"true"}});
}

std::vector<FieldFault> PlayerRagdoll::faults(const Fields& fields) {
    return fields.flag("ragdoll") ? ragdoll_fields::faults(fields) : std::vector<FieldFault>{};
}

void PlayerRagdoll::add_guides(const Fields& fields, Figure& figure) {
    if (fields.flag("ragdoll")) {
        figure.guides.append(
            physique_guides(ragdoll_fields::physique_of(fields), PlayerAnimation{fields}.pose()),
            figure.start);
    }
}

std::unique_ptr<PlayerRagdoll> PlayerRagdoll::make(Setup& setup, const PlayerAnimation& animation) {
    return setup.fields().flag("ragdoll") ? std::make_unique<PlayerRagdoll>(setup, animation) : nullptr;
}

bool PlayerRagdoll::needs_rebuilding(const Fields& fields, std::string_view field) {
    constexpr std::array<std::string_view, 7> shaping{"bones", "model", "model_turn", "height",
                                                      "mass",  "layer", "ignores"};
    return field == "ragdoll" ||
           (fields.flag("ragdoll") && std::ranges::find(shaping, field) != shaping.end());
}

PlayerRagdoll::PlayerRagdoll(Setup& setup, const PlayerAnimation& animation)
    : sim_(setup.sim()), id_(setup.id()), animation_(animation), controls_(setup),
      ragdoll_(
          setup.world(), animation.rig(), ragdoll_fields::physique_of(setup.fields()), {},
          figure_filter(setup), [&](BodyDef def) { return setup.add_limb(std::move(def)); }, animation.pose(),
          place_of(setup.pose().position, facing_of(setup.pose().rotation, sim_.space()))) {
    retune(setup.fields());
}

PlayerRagdoll::~PlayerRagdoll() {
    const Puppet& puppet = ragdoll_.puppet();
    for (std::size_t bone = puppet.size(); bone-- > 0;) {
        puppet.world().remove(puppet.body(bone));
    }
}

void PlayerRagdoll::retune(const Fields& fields) {
    controls_.retune(fields);
    RagdollTuning& tuning = ragdoll_.tuning();
    tuning = ragdoll_fields::tuning_of(fields);
    tuning.is_led = true;
    tuning.radius = fields.number("radius");
}

Pose PlayerRagdoll::place_of(vec3 feet, float facing) const {
    const float side_on = std::cos(facing) < 0 ? pi : 0;
    return {feet, glm::angleAxis(sim_.space() == Space::two_d ? side_on : facing, y_axis)};
}

void PlayerRagdoll::restart(const CharacterState& state) {
    dead_ = false;
    stranded_for_ = 0;
    ragdoll_.restart(animation_.pose(), place_of(state.feet, state.facing), state.velocity());
}

void PlayerRagdoll::drive(const CharacterState& state) {
    ragdoll_.drive(animation_.pose(), place_of(state.feet, state.facing), controls_.strength(sim_),
                   sim_.dt());
}

void PlayerRagdoll::feel(const StepReport& report) {
    for (const Touch& touch : report.touches) {
        if (touch.type == BodyType::dynamic) {
            ragdoll_.feel(touch.body, touch.point, -touch.normal);
        }
    }
}

PlayerRagdoll::Order PlayerRagdoll::sense() {
    const bool was_standing = is_standing();
    if (const std::optional<Blow> blow = ragdoll_.sense(dead_, sim_.dt())) {
        sim_.emit({"slammed", id_, blow->point, blow->closing_speed});
    }
    if (is_standing()) {
        return was_standing ? Order::move : Order::stand;
    }
    const float down_time = ragdoll_.tuning().down_time;
    const bool is_lost = feet().y < sim_.fall_limit();
    if (dead_) {
        return is_lost || ragdoll_.time_in_state() >= down_time ? Order::respawn : Order::follow;
    }
    const bool could_stand = controls_.strength(sim_).whole >= Ragdoll::least_rising_strength;
    stranded_for_ = could_stand && ragdoll_.state() == Ragdoll::State::down ? stranded_for_ + sim_.dt() : 0;
    return is_lost || stranded_for_ > down_time + longest_stranding ? Order::give_up : Order::follow;
}

void PlayerRagdoll::die() {
    dead_ = true;
    ragdoll_.knock_down();
}

vec3 PlayerRagdoll::feet() const {
    if (ragdoll_.state() != Ragdoll::State::down) {
        return ragdoll_.place().position;
    }
    const std::vector<Pose> poses = ragdoll_.puppet().poses();
    vec3 under = poses.front().position;
    for (std::size_t bone = 0; bone < poses.size(); ++bone) {
        under.y = std::min(under.y, lowest_of(ragdoll_.puppet().physique().bones[bone].shape, poses[bone]));
    }
    return under;
}

float PlayerRagdoll::facing() const {
    return facing_of(ragdoll_.place().rotation, sim_.space());
}

void PlayerRagdoll::pose(ModelPose& pose, Pose& frame, float blend, DrawList& list) const {
    const ModelPose target = ragdoll_.target_pose(pose, blend);
    pose =
        ragdoll_.drawn_pose(pose, std::lerp(controls_.physics_weight(sim_), 1.0F, ragdoll_.slack()), blend);

    // The bodies are a step behind the character, so while it stands they are drawn where it is.
    Pose target_frame = frame;
    if (!is_standing()) {
        target_frame = ragdoll_.drawn_place(blend);
        const vec3 hips{pose[ragdoll_.puppet().physique().bones.front().bone][3]};
        const quat turn = sim_.space() == Space::two_d ? frame.rotation : target_frame.rotation;
        frame = {target_frame.to_world(hips) - turn * hips, turn};
    }
    if (controls_.shows_ghost()) {
        list.skins.push_back(ghost_skin(ragdoll_.rig(), target, target_frame));
    }
}

void PlayerRagdoll::hash(Hasher& hasher) const {
    ragdoll_.hash(hasher);
    hasher.add(dead_);
    hasher.add(stranded_for_);
}

}  // namespace fulcrum

#include <fulcrum/base/text.hpp>
#include <fulcrum/props/character_look.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/model_placeholder.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/player_animation.hpp>
#include <fulcrum/props/sprite_sheet.hpp>
#include <fulcrum/rig/mannequin.hpp>
#include <fulcrum/rig/model_fields.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace fulcrum {
namespace {

/// How far a player in 2D is turned from its way toward the viewer.
constexpr float side_view_turn = radians(24);

/// One row of the field `clips`.
struct ClipChoice {
    std::string role;
    std::string clip;
    float stride = 0;
};

std::vector<ClipChoice> clip_choices(const Fields& fields) {
    std::vector<ClipChoice> choices;
    const Value table = fields.value("clips");
    if (table.is_none()) {
        return choices;
    }
    for (const auto& [role, cells] : std::get<Value::Map>(table.data)) {
        ClipChoice& choice = choices.emplace_back(ClipChoice{lower_case(role)});
        for (const auto& [column, cell] : std::get<Value::Map>(cells.data)) {
            if (const auto* name = cell.get_if<std::string>()) {
                choice.clip = *name;
            } else if (const auto* stride = cell.get_if<double>()) {
                choice.stride = static_cast<float>(*stride);
            }
        }
    }
    return choices;
}

std::size_t role_slot(std::string_view name) {
    return static_cast<std::size_t>(std::ranges::find(clip_role_names, name) - clip_role_names.begin());
}

Animator animator_of(const Fields& fields) {
    if (unusable_model(fields)) {
        const Rig stand_in = Rig::standing(mannequin(), fields.number("height"), 0);
        return {stand_in, cast_clips(stand_in)};
    }
    const Rig rig = rig_of(fields);
    RoleClips chosen;
    for (const ClipChoice& choice : clip_choices(fields)) {
        chosen.at(role_slot(choice.role)) = {.clip = rig.model->find_clip(choice.clip),
                                             .stride = choice.stride};
    }
    return {rig, cast_clips(rig, chosen)};
}

Value::Map matched_clip_rows(const Fields& fields) {
    const RoleClips cast = cast_clips(rig_of(fields));
    Value::Map table;
    for (std::size_t slot = 0; slot < cast.size(); ++slot) {
        const Clip* clip = cast[slot].clip;
        table.emplace_back(clip_role_names[slot], Value::Map{{"clip", clip != nullptr ? clip->name : ""}});
    }
    return table;
}

Activity activity_of(const CharacterState& state, const CharacterTuning& tuning) {
    const float rise = state.own_velocity.y;
    if (const std::optional<Cling>& cling = state.cling; cling && cling->type == Cling::Type::mantle) {
        return {.role = ClipRole::mantle,
                .progress = std::clamp(1 - cling->drop / tuning.height, 0.0F, 1.0F)};
    }
    if (is_climbing(state)) {
        return {ClipRole::climb, rise};
    }
    if (state.cling || state.wall_sliding) {
        return {ClipRole::hang};
    }
    const float speed = glm::length(horizontal(state.own_velocity));
    if (state.crouching) {
        return {ClipRole::crouch, state.ground ? speed : 0};
    }
    if (state.ground || is_skipping(state)) {
        return {ClipRole::idle, speed};
    }
    return {rise > 0 ? ClipRole::jump : ClipRole::fall};
}

float side_view_facing(float facing) {
    return std::clamp(facing, side_view_turn - pi, -side_view_turn);
}

}  // namespace

std::vector<FieldSpec> PlayerAnimation::rows() {
    std::vector<FieldSpec> made = model_rows();
    made.push_back(
        {.name = "clips",
         .type = FieldType::table,
         .help = "For a role such as `run`, a clip in place of the one that was matched by its name.",
         .columns = {{.name = "clip",
                      .type = FieldType::text,
                      .fallback = "",
                      .help = "One of the model's.",
                      .suggestions = clip_names},
                     rows::number("stride", 0, {0, 100, "m"},
                                  "How far one cycle goes. With 0 it is measured.")},
         .inherited_rows = matched_clip_rows});
    return made;
}

std::vector<FieldFault> PlayerAnimation::faults(const Fields& fields) {
    // A ragdoll's bodies are fitted to the model, so with that it is more than a look.
    if (const auto fault = unusable_model(fields); fault && !fields.flag("ragdoll")) {
        return {*fault};
    }
    std::vector<FieldFault> found = model_faults(fields);
    if (std::ranges::any_of(found,
                            [](const FieldFault& fault) { return fault.severity == Severity::error; })) {
        return found;
    }
    for (const ClipChoice& choice : clip_choices(fields)) {
        if (role_slot(choice.role) == clip_role_names.size()) {
            const std::vector<std::string> roles{clip_role_names.begin(), clip_role_names.end()};
            found.push_back(
                {"clips", fmt::format("in `clips`, {} must be {}", backticked(choice.role), one_of(roles))});
        } else if (const auto cause = missing_clip(*model_of(fields), choice.clip)) {
            found.push_back({"clips", fmt::format("in `clips`, at `{}`: {}", choice.role, *cause)});
        }
    }
    return found;
}

Figure PlayerAnimation::figure(const Fields& fields) {
    const PlayerAnimation animation{fields};
    const quat rotation = fields.rotation("rotation");
    const float facing = animation.facing_to_show({.facing = facing_of(rotation, fields.space())});
    Figure made{.start = {vec3{0}, glm::conjugate(rotation) * glm::angleAxis(facing, y_axis)}};
    made.moving.skins.push_back(animation.skin(animation.pose(), {}));
    if (const auto fault = unusable_model(fields)) {
        made.base.labels.push_back(
            art::fault_label(fields, *fault, y_axis * (fields.number("height") + 0.3F)));
    }
    return made;
}

PlayerAnimation::PlayerAnimation(const Fields& fields)
    : space_(fields.space()),
      color_(unusable_model(fields) ? placeholder_color : fields.color("color").value_or(palette::hero)),
      animator_(animator_of(fields)) {}

float PlayerAnimation::facing_to_show(const CharacterState& state) const {
    if (space_ == Space::three_d) {
        return state.facing;
    }
    const float side_on = side_view_facing(state.facing);
    return side_on + wrap_angle(pi / 2 - side_on) * on_ladder_;
}

void PlayerAnimation::restart(const CharacterState& state, const CharacterTuning& tuning) {
    animator_.restart(activity_of(state, tuning));
    on_ladder_ = 0;
    feet_ = state.feet;
    now_ = {facing_to_show(state)};
    before_ = now_;
}

void PlayerAnimation::advance(const CharacterState& state, const CharacterTuning& tuning,
                              const StepReport& report, bool carrying, float dt) {
    Activity activity = activity_of(state, tuning);
    if (state.ground) {
        // Against a heavy body, the state holds the speed that the character hopes for.
        const vec3 made = (state.feet - feet_) / dt - state.frame_velocity;
        activity.speed = std::min(activity.speed, glm::length(horizontal(made)));
    }
    feet_ = state.feet;
    activity.landing = report.landing_speed.value_or(0);
    activity.carrying = carrying;
    animator_.advance(activity, dt);

    constexpr float settling_time = 0.05F;
    const float gain = 1 - std::exp(-dt / settling_time);
    const bool squashed = animator_.clip(ClipRole::crouch).stands_in;
    on_ladder_ = glm::mix(on_ladder_, state.climbing ? 1.0F : 0.0F, gain);
    before_ = now_;
    now_ = {facing_to_show(state),
            glm::mix(now_.squash, squashed ? capsule_of(state, tuning).height / tuning.height : 1, gain)};
}

ModelPose PlayerAnimation::pose(float blend) const {
    const vec3 squash{1, glm::mix(before_.squash, now_.squash, blend), 1};
    return rig().skeleton().to_model(animator_.pose(blend),
                                     to_matrix(Transform{.scale = squash}) * rig().root);
}

Pose PlayerAnimation::frame(vec3 feet, float blend) const {
    return {feet, glm::angleAxis(before_.facing + wrap_angle(now_.facing - before_.facing) * blend, y_axis)};
}

PosedSkin PlayerAnimation::skin(const ModelPose& pose, const Pose& frame) const {
    return rig().posed_skin(pose, frame, color_);
}

}  // namespace fulcrum

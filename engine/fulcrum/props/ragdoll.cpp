#include <fulcrum/geometry/hashing.hpp>
#include <fulcrum/props/actor.hpp>
#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/props/ragdoll_fields.hpp>
#include <fulcrum/props/ragdoll_look.hpp>
#include <fulcrum/props/roles.hpp>
#include <fulcrum/rig/model_fields.hpp>
#include <fulcrum/sim/gauges.hpp>
#include <fulcrum/sim/handles.hpp>
#include <fulcrum/sim/tunable.hpp>

#include <algorithm>
#include <utility>

namespace fulcrum {
namespace {

enum class RagdollOutput : std::size_t { pose_error, bones, limp };

const Clip* chosen_clip(const Model& model, const Fields& fields) {
    if (const std::string name = fields.text("clip"); !name.empty()) {
        return model.find_clip(name);
    }
    return model.clips.empty() ? nullptr : &model.clips.front();
}

Pose facing_turn(const Fields& fields) {
    return {.rotation = fields.flag("turned") ? glm::angleAxis(pi, y_axis) : no_rotation};
}

Color dummy_color(const Fields& fields) {
    return fields.color("color").value_or(palette::handle);
}

class Dummy final : public Prop, public Grabbable, public Perishable, public Tunable, public Gauged {
public:
    explicit Dummy(Setup& setup)
        : sim_(setup.sim()), id_(setup.id()), controls_(setup), rig_(rig_of(setup.fields())),
          turn_(facing_turn(setup.fields())), clip_(chosen_clip(*rig_.model, setup.fields())),
          ragdoll_(
              setup.world(), rig_, ragdoll_fields::physique_of(setup.fields()), {}, figure_filter(setup),
              [&](BodyDef def) { return setup.add_limb(std::move(def)); }, animated(1),
              setup.pose() * turn_) {
        read_tuning(setup.fields());
    }

    bool retune(Setup& setup, std::string_view field) override {
        read_tuning(setup.fields());
        return ragdoll_fields::is_tuning(field) || field == "clip" || field == "clip_speed" ||
               field == "gets_up" || field == "color";
    }

    void drive() override {
        clip_time_ += double{clip_speed_} * sim_.dt();
        ragdoll_.drive(animated(1), place(), controls_.strength(sim_), sim_.dt());
    }

    void on_contact(const PropContact& contact) override {
        ragdoll_.feel(contact.other_body, contact.point, contact.normal);
    }

    void sense() override {
        const bool held = ragdoll_.state() == Ragdoll::State::down && ragdoll_fields::is_grabbed(sim_, id_);
        if (const std::optional<Blow> blow = ragdoll_.sense(held, sim_.dt())) {
            sim_.emit({"slammed", id_, blow->point, blow->closing_speed});
        }
        if (ragdoll_.state() == Ragdoll::State::rising) {
            const BodyId ground = sim_.world().contains(ragdoll_.ground()) ? ragdoll_.ground() : BodyId{};
            spot_ = {ground,
                     ground ? inverse(sim_.world().pose(ground)) * ragdoll_.place() : ragdoll_.place()};
        }
        if (sim_.world().pose(ragdoll_.puppet().body(0)).position.y < sim_.fall_limit()) {
            reset();
        }
    }

    void reset() override {
        spot_.reset();
        ragdoll_.restart(animated(1), place());
        sent_home_at_ = sim_.tick();
    }

    void perish() override { ragdoll_.knock_down(); }

    Grip grip() const override { return FreeGrip{}; }
    bool can_be_held() const override { return sent_home_at_ != sim_.tick(); }

    OutputValue output(std::size_t row) const override {
        switch (static_cast<RagdollOutput>(row)) {
        case RagdollOutput::pose_error:
            return double{degrees(ragdoll_.pose_error())};
        case RagdollOutput::limp:
            return ragdoll_.state() == Ragdoll::State::down;
        case RagdollOutput::bones:
            break;
        }
        std::vector<vec3> centres;
        for (const Pose& pose : ragdoll_.puppet().poses()) {
            centres.push_back(pose.position);
        }
        return centres;
    }

    void add_gauges(std::vector<Gauge>& gauges) const override {
        gauges.push_back({.name = "pose", .unit = "°", .value = degrees(ragdoll_.pose_error())});
    }

    void hash(Hasher& hasher) const override {
        ragdoll_.hash(hasher);
        hasher.add(static_cast<float>(clip_time_));
    }

    void draw(DrawList& list, const Figure& /*figure*/, const Pose& /*pose*/, float blend) const override {
        const ModelPose pose = animated(blend);
        const Pose place = ragdoll_.drawn_place(blend);
        list.skins.push_back(
            rig_.posed_skin(ragdoll_.drawn_pose(pose, controls_.physics_weight(sim_), blend), place, color_));
        if (controls_.shows_ghost()) {
            list.skins.push_back(ghost_skin(rig_, ragdoll_.target_pose(pose, blend), place));
        }
    }

private:
    /// Where it got up.
    struct Spot {
        BodyId ground;
        Pose on_ground;
    };

    void read_tuning(const Fields& fields) {
        controls_.retune(fields);
        ragdoll_.tuning() = ragdoll_fields::tuning_of(fields);
        ragdoll_.tuning().gets_up = fields.flag("gets_up");
        clip_ = chosen_clip(*rig_.model, fields);
        clip_speed_ = fields.number("clip_speed");
        color_ = dummy_color(fields);
    }

    ModelPose animated(float blend) const {
        const double time = std::max(clip_time_ - double{(1 - blend) * clip_speed_} * sim_.dt(), 0.0);
        LocalPose pose = rig_.skeleton().rest_pose();
        if (clip_ != nullptr) {
            // A clip that travels would snatch the figure off its feet each time that it began again.
            clip_->apply_in_place(clip_->looped(time), pose);
        }
        return rig_.to_model(pose);
    }

    Pose place() {
        if (!spot_) {
            return sim_.pose(id_) * turn_;
        }
        if (sim_.world().contains(spot_->ground)) {
            return sim_.world().pose(spot_->ground) * spot_->on_ground;
        }
        if (std::exchange(spot_->ground, {})) {
            ragdoll_.knock_down();  // Its ground has gone from under it.
        }
        return ragdoll_.place();
    }

    Simulation& sim_;
    EntityId id_;
    ragdoll_fields::Controls controls_;
    Rig rig_;
    Pose turn_;
    const Clip* clip_;
    double clip_time_ = 0;
    float clip_speed_ = 1;
    Color color_;
    Ragdoll ragdoll_;
    std::optional<Spot> spot_;
    std::int64_t sent_home_at_ = -1;
};

Figure dummy_figure(const Fields& fields) {
    const Rig rig = rig_of(fields);
    const ModelPose pose = rig.to_model(rig.sample(chosen_clip(*rig.model, fields), 0));
    Figure made;
    made.moving.skins.push_back(rig.posed_skin(pose, facing_turn(fields), dummy_color(fields)));
    made.guides.append(physique_guides(ragdoll_fields::physique_of(fields), pose), facing_turn(fields));
    return made;
}

std::vector<FieldFault> dummy_faults(const Fields& fields) {
    std::vector<FieldFault> faults = model_faults(fields);
    for (const std::vector<FieldFault>& more : {clip_faults(fields), ragdoll_fields::faults(fields)}) {
        faults.insert(faults.end(), more.begin(), more.end());
    }
    return faults;
}

}  // namespace

Kind kinds::ragdoll() {
    KindTable table{
        .name = "ragdoll",
        .category = "Characters",
        .help = "A figure of jointed bodies whose muscles follow a clip. It is placed between its feet.",
        .outputs = {{"pose_error", OutputType::number,
                     "How far its bones are turned from the clip, in degrees RMS."},
                    {"bones", OutputType::points, "The centre of each physical bone."},
                    {"limp", OutputType::flag, "On while it is down."}},
        .check = dummy_faults};
    rows::add(table, "Look", model_rows());
    rows::add(table, "Look",
              {{.name = "clip",
                .type = FieldType::text,
                .fallback = "",
                .help = "What it plays, over and over. With none, the model's first.",
                .suggestions = clip_names},
               rows::number("clip_speed", 1, {0, 10}, "Scales the clip's pace."),
               rows::flag("turned", false, "Turns it half round, to face left in 2D."),
               rows::color()});
    rows::add(table, "Body",
              {rows::number("height", 1.8, {0.05, 50, "m"}, "The model is scaled to it."),
               rows::number("mass", 70, {0.01, 1e5, "kg"}, "It is shared out among the bones.")});
    ragdoll_fields::add(table);
    rows::add(table, "Ragdoll",
              {rows::flag("gets_up", true, "Whether it gets up after being knocked down.")});
    rows::add(table, "Collision", rows::layers("crate"));
    return {std::move(table), dummy_figure, [](Setup& setup) { return std::make_unique<Dummy>(setup); },
            [](const Fields& /*fields*/, Handles& handles) { handles.measures.push_back({"height"}); }};
}

}  // namespace fulcrum

#include <fulcrum/props/field_rows.hpp>
#include <fulcrum/props/kind_list.hpp>
#include <fulcrum/props/model_placeholder.hpp>
#include <fulcrum/props/palette.hpp>
#include <fulcrum/rig/model_fields.hpp>
#include <fulcrum/sim/prop.hpp>
#include <fulcrum/sim/setup.hpp>

#include <algorithm>

namespace fulcrum {
namespace {

/// A model that is there to be seen, and the clip that it plays.
class Exhibit {
public:
    explicit Exhibit(const Fields& fields)
        : rig_(Rig::as_made(model_of(fields), fields.number("scale"), radians(fields.number("model_turn")))),
          clip_(rig_.model->find_clip(fields.text("clip"))), loops_(fields.flag("loop")),
          color_(fields.color("color").value_or(palette::hero)) {
        if (clip_ == nullptr && !rig_.model->clips.empty()) {
            clip_ = &rig_.model->clips.front();
        }
    }

    bool is_animated() const { return clip_ != nullptr; }

    PosedSkin skin(double time, const Pose& pose) const {
        const float within = is_animated() && loops_ ? clip_->looped(time) : static_cast<float>(time);
        return rig_.posed_skin(rig_.to_model(rig_.sample(clip_, within)), pose, color_);
    }

private:
    Rig rig_;
    const Clip* clip_;
    bool loops_;
    Color color_;
};

class PlayingModel final : public Prop {
public:
    PlayingModel(Setup& setup, Exhibit exhibit)
        : sim_(setup.sim()), exhibit_(std::move(exhibit)), play_(setup.input("play")),
          speed_(setup.fields().number("speed")) {}

    void drive() override {
        before_ = time_;
        time_ += sim_.read(play_) >= on_threshold ? speed_ * sim_.dt() : 0;
    }

    void reset() override {
        before_ = 0;
        time_ = 0;
    }

    void hash(Hasher& hasher) const override { hasher.add(time_); }

    void draw(DrawList& list, const Figure& /*figure*/, const Pose& pose, float blend) const override {
        list.skins.push_back(exhibit_.skin(glm::mix(before_, time_, double{blend}), pose));
    }

private:
    Simulation& sim_;
    Exhibit exhibit_;
    InputPort play_;
    double speed_;
    double before_ = 0;
    double time_ = 0;
};

Figure model_figure(const Fields& fields) {
    if (const auto fault = unusable_model(fields)) {
        return {.moving = model_placeholder(fields, *fault)};
    }
    Figure made;
    made.moving.skins.push_back(Exhibit{fields}.skin(0, {}));
    return made;
}

std::unique_ptr<Prop> create_model(Setup& setup) {
    if (unusable_model(setup.fields())) {
        return nullptr;
    }
    Exhibit exhibit{setup.fields()};
    return exhibit.is_animated() ? std::make_unique<PlayingModel>(setup, std::move(exhibit)) : nullptr;
}

std::vector<FieldFault> exhibit_faults(const Fields& fields) {
    if (const auto fault = unusable_model(fields)) {
        return {*fault};
    }
    std::vector<FieldFault> faults = model_faults(fields);
    std::ranges::move(clip_faults(fields), std::back_inserter(faults));
    return faults;
}

}  // namespace

Kind kinds::model() {
    KindTable table{.name = "model",
                    .category = "Terrain",
                    .help = "Scenery from a glTF file, which can play a clip. Nothing collides with it.",
                    .check = exhibit_faults};
    rows::add(table, "Look", model_rows());
    rows::add(table, "Look",
              {rows::number("scale", 1, {1e-4, 1000}, "Metres to one of the file's units."), rows::color()});
    rows::add(table, "Animation",
              {{.name = "clip",
                .type = FieldType::text,
                .fallback = "",
                .help = "One of the model's. With none it is the first.",
                .suggestions = clip_names},
               rows::input("play", true, "The clip goes on while this is on."),
               rows::number("speed", 1, {0, 100}, "1 is as the clip was made."),
               rows::flag("loop", true, "Otherwise it stays at its end.")});
    return {std::move(table), model_figure, create_model};
}

}  // namespace fulcrum
